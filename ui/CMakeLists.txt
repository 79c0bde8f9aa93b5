find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Svg Widgets PrintSupport)
find_package(PkgConfig REQUIRED)
pkg_check_modules(CGIF REQUIRED IMPORTED_TARGET cgif)
find_file(CHESSPLAN_PIECE_FONT DejaVuSans.ttf REQUIRED PATHS /usr/share/fonts /usr/local/share/fonts
          PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF truetype DOC "The font whose chess symbols are the pieces")

# Painting and exports, with no widgets.
chessplan_layer(render STATIC SOURCES render export USES core platform LINKS Qt6::Gui)
target_link_libraries(chessplan_render PRIVATE Qt6::Svg PkgConfig::CGIF)
target_precompile_headers(chessplan_render PRIVATE <QCoreApplication> <QPainter> <memory>)
set_source_files_properties(${CHESSPLAN_PIECE_FONT} PROPERTIES QT_RESOURCE_ALIAS DejaVuSans.ttf)
# Uncompressed, so that start-up reads only the pages that it needs.
qt_add_resources(chessplan_render fonts PREFIX /fonts FILES ${CHESSPLAN_PIECE_FONT} OPTIONS --no-compress)

chessplan_layer(ui STATIC SOURCES document session board panels dialogs window USES render contest LINKS Qt6::Widgets)
set_target_properties(chessplan_ui PROPERTIES AUTOMOC ON)
target_link_libraries(chessplan_ui PRIVATE Qt6::PrintSupport)
target_compile_definitions(chessplan_ui PRIVATE CHESSPLAN_VERSION="${PROJECT_VERSION}")
# Nothing in this layer is hot, and it builds in far less time so.
target_compile_options(chessplan_ui PRIVATE -O1)
target_precompile_headers(chessplan_ui PRIVATE <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QMenu>
                          <QPainter> <QTimer> <QToolButton> <QUndoStack> <condition_variable> <filesystem> <thread>)
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB examples CONFIGURE_DEPENDS ${resources}/examples/*/*.chessplan)
qt_add_resources(chessplan_ui examples PREFIX / BASE ${resources} FILES ${examples})
