cmake_minimum_required(VERSION 3.25)
project(Chessplan VERSION 1.0.0 DESCRIPTION "Provably optimal plans for chessboard puzzles" LANGUAGES CXX)

option(CHESSPLAN_CLI "Build chessplan-cli" ${PROJECT_IS_TOP_LEVEL})
option(CHESSPLAN_WINDOW "Build the Qt window" ${PROJECT_IS_TOP_LEVEL})
option(CHESSPLAN_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(CHESSPLAN_PORTABLE "Build in fmt and ICU, whose shared libraries change their names with each Debian" OFF)
option(CHESSPLAN_WERROR "Treat warnings as errors" OFF)
set(CHESSPLAN_SANITIZE "" CACHE STRING "The value for -fsanitize=, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
    endif()
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endif()
if(NOT DEFINED CMAKE_UNITY_BUILD)
    set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# The moc of Qt 6.4 cannot parse <concepts>; defining its include guard hides it.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

# g++ 12 reports -Wrestrict falsely inside std::string, and designated initialisers omit fields on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wold-style-cast -Wnon-virtual-dtor
                    -Woverloaded-virtual -Wno-sign-conversion -Wno-missing-field-initializers
                    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict> $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>
                    $<$<BOOL:${CHESSPLAN_WERROR}>:-Werror>)
if(CHESSPLAN_SANITIZE)
    add_compile_options(-fsanitize=${CHESSPLAN_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${CHESSPLAN_SANITIZE})
endif()

set(CHESSPLAN_FMT $<IF:$<BOOL:${CHESSPLAN_PORTABLE}>,fmt::fmt-header-only,fmt::fmt>)
if(WIN32)
    set(other_system posix)
    enable_language(RC)
    # The semaphore of g++ 12.2 can miss its wake-up on Windows, and then a stop_callback waits for ever.
    add_compile_definitions(_FILE_OFFSET_BITS=64 _GLIBCXX_USE_POSIX_SEMAPHORE)
    set(CHESSPLAN_WINDOWS_RESOURCES ${PROJECT_SOURCE_DIR}/resources/desktop/chessplan.rc)
else()
    set(other_system windows)
endif()

# Lists the sources in the given folders or with the given stems, so that adding a file needs no edit to the build.
# A folder named posix or windows counts only on that system.
function(chessplan_sources result)
    list(TRANSFORM ARGN APPEND "/*.[ch]pp" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    list(TRANSFORM ARGN APPEND ".[ch]pp" OUTPUT_VARIABLE patterns)
    file(GLOB stems CONFIGURE_DEPENDS ${patterns})
    list(APPEND files ${stems})
    list(FILTER files EXCLUDE REGEX "/${other_system}/[^/]*$")
    set(${result} ${files} PARENT_SCOPE)
endfunction()

# Adds those that no layer has yet to a target. In a unity build each folder is one unit.
function(chessplan_add_folders target)
    chessplan_sources(sources ${ARGN})
    get_property(taken GLOBAL PROPERTY CHESSPLAN_LAYERED_SOURCES)
    list(REMOVE_ITEM sources ${taken})
    target_sources(${target} PRIVATE ${sources})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    # CMake 3.25 does not run moc again when a glob finds a new file.
    file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp)
endfunction()

# Notes a layer's files and the layers that it uses, for .ci/layers.
file(WRITE ${PROJECT_BINARY_DIR}/layers.txt "")
function(chessplan_declare_layer name sources)
    set_property(GLOBAL APPEND PROPERTY CHESSPLAN_LAYERED_SOURCES ${sources})
    file(APPEND ${PROJECT_BINARY_DIR}/layers.txt "${name}	${ARGN}	${sources}
")
endfunction()

# Makes a layer: the library chessplan_NAME, which may include only the layers that it USES, directly or not.
function(chessplan_layer name type)
    cmake_parse_arguments(PARSE_ARGV 2 layer "" "" "SOURCES;USES;LINKS")
    add_library(chessplan_${name} ${type})
    chessplan_add_folders(chessplan_${name} ${layer_SOURCES})
    get_target_property(sources chessplan_${name} SOURCES)
    chessplan_declare_layer(${name} "${sources}" ${layer_USES})
    list(TRANSFORM layer_USES PREPEND chessplan_)
    target_link_libraries(chessplan_${name} PUBLIC ${layer_USES} ${layer_LINKS})
endfunction()

# For this project's own targets. A program that links Chessplan::core sees only core/include.
include_directories(${PROJECT_SOURCE_DIR})

add_subdirectory(core)
if(CHESSPLAN_WINDOW)
    add_subdirectory(ui)
endif()
add_subdirectory(app)
if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(resources)
endif()
if(CHESSPLAN_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
