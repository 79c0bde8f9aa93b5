find_package(Threads REQUIRED)
find_package(fmt REQUIRED GLOBAL)
include(${PROJECT_SOURCE_DIR}/resources/packaging/ChessplanDependencies.cmake)

add_library(chessplan_core STATIC)
chessplan_add_folders(chessplan_core .)
add_library(Chessplan::core ALIAS chessplan_core)
set_target_properties(chessplan_core PROPERTIES EXPORT_NAME core)
target_include_directories(chessplan_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_compile_features(chessplan_core PUBLIC cxx_std_20)
target_link_libraries(chessplan_core PUBLIC Threads::Threads fmt::fmt PRIVATE Chessplan::dependencies)
# A consumer that names no build type would otherwise get solvers many times slower.
target_compile_options(chessplan_core PRIVATE $<$<CONFIG:>:-O2 -DNDEBUG>)
