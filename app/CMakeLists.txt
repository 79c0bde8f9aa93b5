add_compile_definitions(CHESSPLAN_VERSION="${PROJECT_VERSION}")
# CLI11 is slow to compile, and nothing in this layer is hot.
if(CHESSPLAN_SANITIZE)
    add_compile_options(-O0)
else()
    add_compile_options(-O1)
endif()

if(CHESSPLAN_CLI)
    find_package(CLI11 REQUIRED)
    add_executable(chessplan-cli ${CHESSPLAN_WINDOWS_RESOURCES})
    chessplan_add_folders(chessplan-cli cli)
    target_link_libraries(chessplan-cli PRIVATE chessplan_contest CLI11::CLI11 nlohmann_json::nlohmann_json)

    # The objects themselves, so that the linker must find all that they use among them: no solver, LP or SAT code.
    add_executable(chessplan-verify verify/main.cpp ${CHESSPLAN_WINDOWS_RESOURCES})
    foreach(layer IN ITEMS base board rules import format verify)
        target_sources(chessplan-verify PRIVATE $<TARGET_OBJECTS:chessplan_${layer}>)
    endforeach()
    target_link_libraries(chessplan-verify PRIVATE chessplan_terminal ${CHESSPLAN_FMT} ICU::uc ${CHESSPLAN_GMP_LIBRARY})
endif()

if(CHESSPLAN_WINDOW)
    find_package(CLI11 REQUIRED)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)
    add_executable(chessplan WIN32 ${CHESSPLAN_WINDOWS_RESOURCES})
    chessplan_add_folders(chessplan window)
    target_link_libraries(chessplan PRIVATE chessplan_ui CLI11::CLI11)
    # On Windows, Qt's own start-up code would not expand *.chessplan.
    set_target_properties(chessplan PROPERTIES qt_no_entrypoint ON)
endif()
