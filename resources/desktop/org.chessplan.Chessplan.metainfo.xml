<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.chessplan.Chessplan</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Chessplan</name>
  <summary>Provably optimal plans for chessboard puzzles</summary>
  <description>
    <p>
      Click pawns and chess pieces onto a board, and Chessplan finds the fewest moves that capture every pawn. It
      plays the plan step by step, and says why no plan is shorter.
    </p>
    <ul>
      <li>Six more puzzles as well: hop, swap, tour, placement, survival and a two-player game</li>
      <li>Try any puzzle yourself, with hints and a verdict on every move</li>
      <li>Pictures, animations and worksheets to hand out</li>
      <li>Finds a smallest board on which your own contest solution fails</li>
    </ul>
  </description>
  <launchable type="desktop-id">chessplan.desktop</launchable>
  <provides>
    <binary>chessplan</binary>
    <binary>chessplan-cli</binary>
    <binary>chessplan-verify</binary>
    <mediatype>application/x-chessplan</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
