option(CHESSPLAN_FUZZ "Build the fuzz targets, which need Clang, in place of the tests" OFF)
if(CHESSPLAN_FUZZ)
    add_subdirectory(fuzz)
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
# Scratch files and test programs stay out of bin/, which holds only what ships.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_library(chessplan_oracles STATIC)
chessplan_add_folders(chessplan_oracles oracles)
target_link_libraries(chessplan_oracles PUBLIC chessplan_contest chessplan_checking)

# Objects, since each species registers itself.
add_library(chessplan_breeding OBJECT)
chessplan_add_folders(chessplan_breeding breeding)
target_link_libraries(chessplan_breeding PUBLIC chessplan_oracles)

find_package(CLI11 REQUIRED)
add_executable(soak EXCLUDE_FROM_ALL soak/main.cpp)
target_link_libraries(soak PRIVATE chessplan_breeding chessplan_oracles CLI11::CLI11)
target_compile_options(soak PRIVATE -O0)

# One program for a folder of tests. Each NAME_test.cpp in it becomes the CTest test FOLDER.NAME.
function(chessplan_test_folder folder)
    set(target ${folder}_tests)
    add_executable(${target} support/test_registry.cpp ${CHESSPLAN_WINDOWS_RESOURCES})
    chessplan_add_folders(${target} ${folder})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PRIVATE chessplan_oracles Qt6::Test ${ARGN})
    target_compile_definitions(${target} PRIVATE CHESSPLAN_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                 CHESSPLAN_BIN_DIR="${PROJECT_BINARY_DIR}/bin"
                                                 CHESSPLAN_SOLUTIONS_DIR="${CMAKE_CURRENT_BINARY_DIR}/solutions"
                                                 CHESSPLAN_LIARS_DIR="${CMAKE_CURRENT_BINARY_DIR}")
    # Optimising instrumented tests takes far longer than it saves.
    if(CHESSPLAN_SANITIZE)
        target_compile_options(${target} PRIVATE -O0)
    else()
        target_compile_options(${target} PRIVATE -O1)
    endif()
    target_precompile_headers(${target} PRIVATE <QTest> <algorithm> <fmt/format.h>)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        if(source MATCHES "([a-z0-9_]+)_test\\.cpp$")
            add_test(NAME ${folder}.${CMAKE_MATCH_1} COMMAND ${target} ${CMAKE_MATCH_1})
            set_tests_properties(${folder}.${CMAKE_MATCH_1} PROPERTIES TIMEOUT 900 ENVIRONMENT QT_QPA_PLATFORM=offscreen)
        endif()
    endforeach()
endfunction()

add_subdirectory(solutions)
add_subdirectory(liar)
chessplan_test_folder(core chessplan_breeding chessplan_liar)
target_sources(core_tests PRIVATE support/heap_meter.cpp support/threads.cpp)
add_dependencies(core_tests sample_solutions)
if(WIN32)
    # The library's own allocations must pass the heap meter too, which they would not in a DLL.
    target_link_options(core_tests PRIVATE -static-libstdc++)
    add_test(NAME wine.programs COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/wine/programs_test.py ${PROJECT_BINARY_DIR}/bin)
    # For tools that take one program's name.
    file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/chessplan-cli
         CONTENT "#!/bin/sh\nexec '${CMAKE_CROSSCOMPILING_EMULATOR}' '$<TARGET_FILE:chessplan-cli>' \"$@\"\n"
         FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
elseif(CHESSPLAN_CLI)
    chessplan_test_folder(cli)
    add_dependencies(cli_tests chessplan-cli chessplan-verify lying-chessplan-cli sample_solutions)
endif()
if(CHESSPLAN_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Svg Widgets)
    chessplan_test_folder(ui chessplan_ui chessplan_liar Qt6::Svg)
    target_precompile_headers(ui_tests PRIVATE <QApplication> <QComboBox> <QDialog> <QMainWindow>)
    add_dependencies(ui_tests chessplan lying-chessplan)
    # The system's Python, which has the bindings for AT-SPI.
    find_program(CHESSPLAN_SYSTEM_PYTHON python3 HINTS /usr/bin)
    add_test(NAME desktop.screen_reader
             COMMAND ${CHESSPLAN_SYSTEM_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/desktop/screen_reader_test.py $<TARGET_FILE:chessplan>)
    # The Qt of conda-forge cannot speak to a screen reader.
    set_tests_properties(desktop.screen_reader PROPERTIES TIMEOUT 900
                         DISABLED $<NOT:$<BOOL:${QT_FEATURE_accessibility_atspi_bridge}>>)
endif()

# The threaded tests alone, so that a TSan build need not compile the rest.
add_executable(worker_tests EXCLUDE_FROM_ALL core/worker_test.cpp support/test_registry.cpp support/threads.cpp)
set_target_properties(worker_tests PROPERTIES AUTOMOC ON)
target_link_libraries(worker_tests PRIVATE chessplan_oracles Qt6::Test)

add_subdirectory(bench EXCLUDE_FROM_ALL)
