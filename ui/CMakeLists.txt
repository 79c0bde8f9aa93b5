find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Widgets PrintSupport)
find_package(Qt6Svg QUIET)
find_library(CHESSPLAN_CGIF_LIBRARY cgif)
find_file(CHESSPLAN_PIECE_FONT DejaVuSans.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
          PATHS /usr/share/fonts /usr/local/share/fonts $ENV{CONDA_PREFIX}/fonts
          PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF truetype DOC "The font whose chess symbols are the pieces")

if(CHESSPLAN_SANITIZE)
    add_compile_options(-O0) # It then builds in half the time.
endif()

# Lowest first. The first four have no widgets.
chessplan_layer(ui_render STATIC SOURCES render USES core LINKS Qt6::Gui)
chessplan_layer(ui_export STATIC SOURCES export USES ui_render platform)
chessplan_layer(ui_document STATIC SOURCES document USES ui_export)
chessplan_layer(ui_session STATIC SOURCES session USES ui_document checking)
chessplan_layer(ui_access STATIC SOURCES access LINKS Qt6::Widgets)
chessplan_layer(ui_board STATIC SOURCES board USES ui_session ui_access LINKS Qt6::Widgets)
chessplan_layer(ui_panels STATIC SOURCES panels USES ui_session ui_access LINKS Qt6::Widgets)
chessplan_layer(ui_dialogs STATIC SOURCES dialogs USES ui_panels contest)
chessplan_layer(ui STATIC SOURCES window USES ui_board ui_dialogs)

# A library that is missing costs only its own format.
function(chessplan_optional_export format is_found library)
    target_compile_definitions(chessplan_ui_export PUBLIC CHESSPLAN_HAS_$<UPPER_CASE:${format}>=$<BOOL:${is_found}>)
    if(is_found)
        target_link_libraries(chessplan_ui_export PRIVATE ${library})
    else()
        message(NOTICE "No export to .${format}: ${ARGN} is missing")
        set_source_files_properties(export/${format}.cpp PROPERTIES HEADER_FILE_ONLY ON)
    endif()
endfunction()
chessplan_optional_export(svg "${Qt6Svg_FOUND}" Qt6::Svg "Qt SVG")
chessplan_optional_export(gif ${CHESSPLAN_CGIF_LIBRARY} ${CHESSPLAN_CGIF_LIBRARY} cgif)

target_link_libraries(chessplan_ui_dialogs PRIVATE Qt6::PrintSupport)
target_compile_definitions(chessplan_ui PRIVATE CHESSPLAN_VERSION="${PROJECT_VERSION}")

set(shared <QPainter> <QTimer> <QUndoStack> <condition_variable> <filesystem> <thread> <core/engine/solver.hpp>)
target_precompile_headers(chessplan_ui_render PRIVATE <QCoreApplication> ${shared})
target_precompile_headers(chessplan_ui_export REUSE_FROM chessplan_ui_render)
# Of its own, since a precompiled header serves only one level of optimisation.
target_precompile_headers(chessplan_ui_document PRIVATE <QCoreApplication> ${shared})
target_precompile_headers(chessplan_ui_session REUSE_FROM chessplan_ui_document)
target_precompile_headers(chessplan_ui_board PRIVATE <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QMenu>
                          <QToolButton> ${shared})
foreach(layer IN ITEMS ui_document ui_session ui_board ui_panels ui_dialogs ui)
    set_target_properties(chessplan_${layer} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    # Nothing in these layers is hot, and they build in far less time so.
    if(NOT CHESSPLAN_SANITIZE)
        target_compile_options(chessplan_${layer} PRIVATE $<$<CONFIG:Release,Checked>:-O1>)
    endif()
    if(layer MATCHES "panels|dialogs|ui$")
        target_precompile_headers(chessplan_${layer} REUSE_FROM chessplan_ui_board)
    endif()
endforeach()

set_source_files_properties(${CHESSPLAN_PIECE_FONT} PROPERTIES QT_RESOURCE_ALIAS DejaVuSans.ttf)
# Uncompressed, so that start-up reads only the pages that it needs.
qt_add_resources(chessplan_ui_render fonts PREFIX /fonts FILES ${CHESSPLAN_PIECE_FONT} OPTIONS --no-compress)
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB examples CONFIGURE_DEPENDS ${resources}/examples/*/*.chessplan ${resources}/lessons/*.chessplan)
qt_add_resources(chessplan_ui examples PREFIX / BASE ${resources} FILES ${examples})
