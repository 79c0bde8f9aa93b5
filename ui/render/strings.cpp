#include "ui/render/strings.hpp"

#include <QCoreApplication>

namespace chessplan::ui {

QString itemName(Item item) {
    constexpr std::array kNames{QT_TRANSLATE_NOOP("Item", "empty"),  QT_TRANSLATE_NOOP("Item", "king"),
                                QT_TRANSLATE_NOOP("Item", "knight"), QT_TRANSLATE_NOOP("Item", "black knight"),
                                QT_TRANSLATE_NOOP("Item", "pawn"),   QT_TRANSLATE_NOOP("Item", "wall"),
                                QT_TRANSLATE_NOOP("Item", "target")};
    return QCoreApplication::translate("Item", kNames[static_cast<std::size_t>(item)]);
}

QString sizeName(Size size) {
    return QStringLiteral("%1 × %2").arg(size.width).arg(size.height);
}

QString typesetMove(std::string_view notation) {
    QString text = toQString(notation);
    // An "x" is also a file's letter; the one that means a capture follows a rank.
    for (qsizetype at = 1; at < text.size(); ++at) {
        if (text[at - 1].isDigit() && !text[at].isDigit()) {
            text[at] = text[at] == u'x' ? u'×' : u'–';
            break;
        }
    }
    return text;
}

} // namespace chessplan::ui
