// What belongs to the application and not to a window: its name, icon and palette.
#include "ui/document/preferences.hpp"
#include "ui/panels/controls.hpp"
#include "ui/render/shapes.hpp"
#include "ui/window/main_window.hpp"
#include "ui/window/menus.hpp"

#include <QApplication>
#include <QImageReader>
#include <QStyle>
#include <QThreadPool>

namespace chessplan::ui {
namespace {

QPalette paletteOf(const QColor& window, const QColor& button, const QColor& base, const QColor& text) {
    QPalette palette(button, window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::Highlight, QColor(0x2f6ba3));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mix(text, window, 0.55));
    }
    palette.setColor(QPalette::PlaceholderText, mix(text, window, 0.45));
    return palette;
}

QIcon applicationIcon() {
    // Drawn, so that it is sharp at any size and needs no image plug-in.
    return paintedIcon([](QPainter& painter, const QRectF& box, const QColor& /*ink*/) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(Theme::light().darkSquare);
        painter.drawRoundedRect(box, box.width() / 6, box.width() / 6);
        paintItem(painter, Item::Knight, box, Theme::light());
    });
}

} // namespace

void applyAppearance(Appearance appearance) {
    switch (appearance) {
    case Appearance::System:
        QApplication::setPalette(QPalette()); // one that sets no role leaves them all to the system
        break;
    case Appearance::Light:
        QApplication::setPalette(paletteOf(0xf3f2f0, 0xf7f7f6, Qt::white, Theme::light().ink));
        break;
    case Appearance::Dark:
        QApplication::setPalette(paletteOf(0x2c2f33, 0x3b3f45, Theme::dark().paper, Theme::dark().ink));
        break;
    }
}

void prepareApplication() {
    // On another core, while this thread loads its fonts. The menu bar would load the image plug-ins.
    QThreadPool::globalInstance()->start([] {
        QImageReader::supportedImageFormats();
        preloadShapes();
    });
    // Windows' own style ignores the palette, so it has no dark appearance.
    if (QApplication::style()->name().startsWith(u"windows")) {
        QApplication::setStyle(QStringLiteral("Fusion"));
    }
    QApplication::setOrganizationName(QStringLiteral("chessplan"));
    QApplication::setApplicationName(QStringLiteral("chessplan"));
    QApplication::setApplicationVersion(QStringLiteral(CHESSPLAN_VERSION));
    QApplication::setDesktopFileName(QStringLiteral("chessplan"));
    QApplication::setWindowIcon(applicationIcon());
    if (const auto appearance = static_cast<Appearance>(preferences::kAppearance.read());
        appearance != Appearance::System) {
        applyAppearance(appearance);
    }
}

} // namespace chessplan::ui
