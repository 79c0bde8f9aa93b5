# Only the release build is measured. The others merely show that this compiles.
add_compile_options($<$<CONFIG:Checked>:-O0>)

add_library(bench_harness OBJECT harness.cpp)
target_link_libraries(bench_harness PUBLIC chessplan_oracles PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(bench_harness PUBLIC CHESSPLAN_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                CHESSPLAN_BIN_DIR="${PROJECT_BINARY_DIR}/bin")

add_executable(core_bench)
chessplan_add_folders(core_bench core)
target_link_libraries(core_bench PRIVATE bench_harness)

if(CHESSPLAN_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)
    add_executable(ui_bench)
    chessplan_add_folders(ui_bench ui)
    target_link_libraries(ui_bench PRIVATE bench_harness chessplan_ui)

    foreach(window IN ITEMS chessplan empty)
        add_executable(start_${window} startup/probe.cpp startup/${window}_window.cpp)
        target_link_libraries(start_${window} PRIVATE Qt6::Widgets)
        add_dependencies(ui_bench start_${window})
    endforeach()
    target_link_libraries(start_chessplan PRIVATE chessplan_ui)
    target_compile_definitions(ui_bench PRIVATE CHESSPLAN_PROBE_DIR="$<TARGET_FILE_DIR:start_empty>")
endif()
