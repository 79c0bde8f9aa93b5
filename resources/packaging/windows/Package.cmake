# The zip: the programs, with every DLL that they load and that Windows lacks.
list(GET CMAKE_FIND_ROOT_PATH 0 common)
file(GLOB dlls ${common}/bin/libgmp-*.dll)
foreach(name IN ITEMS libgcc_s_seh-1 libstdc++-6 libwinpthread-1)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${name}.dll OUTPUT_VARIABLE dll
                    OUTPUT_STRIP_TRAILING_WHITESPACE)
    list(APPEND dlls ${dll})
endforeach()
install(FILES ${dlls} DESTINATION .)
# Debian ships the compiler's with 20 MB of debugging information.
install(CODE "file(GLOB dlls \$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/lib*.dll)
              execute_process(COMMAND ${CMAKE_STRIP} \${dlls} COMMAND_ERROR_IS_FATAL ANY)")
if(TARGET chessplan)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets PrintSupport)
    install(IMPORTED_RUNTIME_ARTIFACTS Qt6::Core Qt6::Gui Qt6::Widgets Qt6::PrintSupport RUNTIME DESTINATION .)
    list(GET CMAKE_FIND_ROOT_PATH 1 qt)
    install(FILES ${qt}/plugins/platforms/qwindows.dll DESTINATION platforms)
endif()

install(DIRECTORY ${common}/notices/ DESTINATION ${docs}/third-party)
foreach(package IN ITEMS gcc-mingw-w64-base gcc-12-base mingw-w64-common)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${docs}/third-party RENAME ${package}.txt OPTIONAL)
endforeach()
# Debian's notices refer to these.
install(DIRECTORY /usr/share/common-licenses DESTINATION ${docs}/third-party REGEX "/(GFDL|GPL|LGPL)$" EXCLUDE)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME chessplan-${PROJECT_VERSION}-windows-x86_64)
