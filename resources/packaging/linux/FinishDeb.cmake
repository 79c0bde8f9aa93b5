# CPack runs this on the files that it is about to pack, for what Debian's policy asks beyond `cmake --install`.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/chessplan/changelog "chessplan (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Built from the source of this version.

 -- ${CPACK_PACKAGE_CONTACT} <>  ${now}
")
file(GLOB pages ${share}/man/man1/*.1)
execute_process(COMMAND gzip -9n ${pages} ${share}/doc/chessplan/changelog COMMAND_ERROR_IS_FATAL ANY)
