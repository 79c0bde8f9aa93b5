find_package(Threads REQUIRED)
find_package(fmt REQUIRED GLOBAL)
find_package(nlohmann_json REQUIRED GLOBAL)
include(${PROJECT_SOURCE_DIR}/resources/packaging/ChessplanDependencies.cmake)

chessplan_layer(no_icu_data STATIC SOURCES platform/no_icu_data)
target_include_directories(chessplan_no_icu_data SYSTEM PRIVATE ${ICU_INCLUDE_DIRS})
set_target_properties(chessplan_no_icu_data PROPERTIES EXCLUDE_FROM_ALL ON)
cmake_path(REPLACE_EXTENSION ICU_UC_LIBRARY_RELEASE .a OUTPUT_VARIABLE static_icu)
if(CHESSPLAN_PORTABLE AND EXISTS "${static_icu}")
    set_target_properties(ICU::uc PROPERTIES IMPORTED_LOCATION ${static_icu} IMPORTED_LOCATION_RELEASE ${static_icu})
    # Hidden, or Qt would call this copy in place of the system's.
    target_link_libraries(ICU::uc INTERFACE chessplan_no_icu_data -Wl,--exclude-libs,libicuuc.a:libchessplan_no_icu_data.a)
endif()

# What every layer is compiled with.
add_library(chessplan_settings INTERFACE)
target_include_directories(chessplan_settings INTERFACE include)
target_link_libraries(chessplan_settings INTERFACE Threads::Threads ${CHESSPLAN_FMT} Chessplan::dependencies)
# A consumer that names no build type would otherwise get solvers many times slower.
target_compile_options(chessplan_settings INTERFACE $<$<CONFIG:>:-O2 -DNDEBUG>)

# Lowest first.
chessplan_layer(base OBJECT SOURCES base LINKS chessplan_settings)
chessplan_layer(memory OBJECT SOURCES platform/block platform/memory_file platform/*/block platform/*/memory_file USES base)
chessplan_layer(lp OBJECT SOURCES lp USES base)
chessplan_layer(sat OBJECT SOURCES sat USES base)
chessplan_layer(board OBJECT SOURCES board USES base)
chessplan_layer(graph OBJECT SOURCES graph USES board memory)
chessplan_layer(kind OBJECT SOURCES kind USES graph)
chessplan_layer(rules OBJECT SOURCES rules puzzles/*/rules USES kind)
chessplan_layer(import OBJECT SOURCES import USES board)
target_link_libraries(chessplan_import PRIVATE nlohmann_json::nlohmann_json)
chessplan_layer(format OBJECT SOURCES format USES import rules)
chessplan_layer(verify OBJECT SOURCES verify USES rules)
target_link_libraries(chessplan_verify PRIVATE nlohmann_json::nlohmann_json)
chessplan_layer(puzzles OBJECT SOURCES puzzles USES rules graph lp sat)
chessplan_layer(engine OBJECT SOURCES engine USES puzzles)
chessplan_layer(api OBJECT SOURCES api include USES engine format)

# The one library that is installed. Of the system, it needs only memory.
add_library(chessplan_core STATIC)
foreach(layer IN ITEMS base memory lp sat board graph kind rules import format puzzles engine api)
    target_sources(chessplan_core PRIVATE $<TARGET_OBJECTS:chessplan_${layer}>)
endforeach()
add_library(Chessplan::core ALIAS chessplan_core)
set_target_properties(chessplan_core PROPERTIES EXPORT_NAME core LINKER_LANGUAGE CXX)
target_include_directories(chessplan_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_compile_features(chessplan_core PUBLIC cxx_std_20)
target_link_libraries(chessplan_core PUBLIC Threads::Threads $<BUILD_INTERFACE:${CHESSPLAN_FMT}> $<INSTALL_INTERFACE:fmt::fmt>
                      PRIVATE Chessplan::dependencies)
chessplan_declare_layer(core "" api)

# For the programs alone.
chessplan_layer(terminal STATIC SOURCES platform/terminal platform/*/terminal)
chessplan_layer(platform STATIC SOURCES platform USES core terminal)
if(WIN32) # see platform/windows/utf8_paths.cpp
    target_link_options(chessplan_platform INTERFACE LINKER:--wrap=_ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
endif()
chessplan_layer(contest STATIC SOURCES contest USES core platform)
add_library(chessplan_checking STATIC $<TARGET_OBJECTS:chessplan_verify>)
target_link_libraries(chessplan_checking PUBLIC chessplan_core)
chessplan_declare_layer(checking "" verify)
set_target_properties(chessplan_verify chessplan_checking chessplan_terminal chessplan_platform chessplan_contest
                      PROPERTIES EXCLUDE_FROM_ALL ON)
