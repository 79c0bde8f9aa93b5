add_library(bench_harness OBJECT harness.cpp)
target_link_libraries(bench_harness PUBLIC chessplan_oracles)
target_compile_definitions(bench_harness PUBLIC CHESSPLAN_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                CHESSPLAN_BIN_DIR="${PROJECT_BINARY_DIR}/bin")

chessplan_sources(sources core)
add_executable(core_bench ${sources})
target_link_libraries(core_bench PRIVATE bench_harness)
