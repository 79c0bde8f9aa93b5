add_compile_definitions(CHESSPLAN_VERSION="${PROJECT_VERSION}")

if(CHESSPLAN_CLI)
    find_package(CLI11 REQUIRED)
    find_package(nlohmann_json REQUIRED)
    chessplan_sources(sources cli)
    add_executable(chessplan-cli ${sources})
    target_link_libraries(chessplan-cli PRIVATE Chessplan::core CLI11::CLI11 nlohmann_json::nlohmann_json)
    # CLI11 is slow to compile, and nothing in this layer is hot.
    target_compile_options(chessplan-cli PRIVATE -O1)
endif()

if(CHESSPLAN_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)
    chessplan_sources(sources window)
    add_executable(chessplan ${sources})
    target_link_libraries(chessplan PRIVATE chessplan_ui)
endif()
