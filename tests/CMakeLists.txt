option(CHESSPLAN_FUZZ "Build the readers' fuzz target, which needs Clang, in place of the tests" OFF)
if(CHESSPLAN_FUZZ)
    add_subdirectory(fuzz)
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
# Scratch files and test programs stay out of bin/, which holds only what ships.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

chessplan_sources(sources oracles)
add_library(chessplan_oracles STATIC ${sources})
target_link_libraries(chessplan_oracles PUBLIC Chessplan::core)

# One program for a folder of tests. Each NAME_test.cpp in it becomes the CTest test FOLDER.NAME.
function(chessplan_test_folder folder)
    chessplan_sources(sources ${folder})
    set(target ${folder}_tests)
    add_executable(${target} ${sources} support/test_registry.cpp)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    # CMake 3.25 does not run moc again when a glob finds a new file.
    file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp)
    target_link_libraries(${target} PRIVATE chessplan_oracles Qt6::Test ${ARGN})
    target_compile_definitions(${target} PRIVATE CHESSPLAN_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                 CHESSPLAN_BIN_DIR="${PROJECT_BINARY_DIR}/bin"
                                                 CHESSPLAN_SOLUTIONS_DIR="${CMAKE_CURRENT_BINARY_DIR}/solutions")
    target_compile_options(${target} PRIVATE -O1)
    target_precompile_headers(${target} PRIVATE <QTest> <algorithm> <fmt/format.h>)
    foreach(source IN LISTS sources)
        if(source MATCHES "([a-z0-9_]+)_test\\.cpp$")
            add_test(NAME ${folder}.${CMAKE_MATCH_1} COMMAND ${target} ${CMAKE_MATCH_1})
            set_tests_properties(${folder}.${CMAKE_MATCH_1} PROPERTIES TIMEOUT 900 ENVIRONMENT QT_QPA_PLATFORM=offscreen)
        endif()
    endforeach()
endfunction()

add_subdirectory(solutions)
chessplan_test_folder(core)
add_dependencies(core_tests sample_solutions)
if(CHESSPLAN_CLI)
    chessplan_test_folder(cli)
    add_dependencies(cli_tests chessplan-cli sample_solutions)
endif()
add_subdirectory(bench EXCLUDE_FROM_ALL)
