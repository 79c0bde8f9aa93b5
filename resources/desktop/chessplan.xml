<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-chessplan">
    <comment>Chessplan puzzle</comment>
    <sub-class-of type="text/plain"/>
    <icon name="chessplan"/>
    <glob pattern="*.chessplan"/>
    <magic priority="50">
      <match type="string" offset="0" value="chessplan "/>
    </magic>
  </mime-type>
</mime-info>
