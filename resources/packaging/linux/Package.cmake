# What a Linux desktop and shell look for, and the Debian package.
foreach(program IN LISTS programs)
    install(FILES man/${program}.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES completion/chessplan.bash DESTINATION ${data}/bash-completion/completions RENAME ${program})
endforeach()
if(TARGET chessplan)
    install(FILES desktop/chessplan.desktop DESTINATION ${data}/applications)
    install(FILES desktop/chessplan.xml DESTINATION ${data}/mime/packages)
    install(FILES desktop/org.chessplan.Chessplan.metainfo.xml DESTINATION ${data}/metainfo)
    install(FILES icons/chessplan.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
    install(FILES icons/chessplan.png DESTINATION ${data}/icons/hicolor/128x128/apps)
endif()

# The licences of what is compiled into the programs, from the packages that supplied it.
foreach(package IN ITEMS libcadical-dev libcli11-dev libfmt-dev libicu-dev nlohmann-json3-dev)
    file(REAL_PATH /usr/share/doc/${package}/copyright notice)
    if(EXISTS ${notice})
        install(FILES ${notice} DESTINATION ${docs}/third-party RENAME ${package}.txt)
    else()
        message(STATUS "No licence text found for ${package}: add it before you distribute this build")
    endif()
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Chessplan maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Chessplan solves capture, hop, swap, tour, placement, survival and game
puzzles, animates the plan, and explains why nothing is better.")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/FinishDeb.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Programs of the section "games" belong in /usr/games, which is not in every PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, so the scan of linked libraries misses them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, qt6-gtk-platformtheme, bash-completion")
