#include "ui/render/strings.hpp"

#include <QCoreApplication>

namespace chessplan::ui {

QString toQString(const Message& message) {
    return toQString(message.text([](const char* id, std::optional<std::int64_t> count) {
        // Qt takes an int, and only the last digits of a large count choose its plural.
        constexpr std::int64_t kLarge = 1'000'000'000;
        const auto number = static_cast<int>(count ? std::min(*count, kLarge + *count % kLarge) : -1);
        std::string text = QCoreApplication::translate("Message", id, nullptr, number).toStdString();
        return text == id ? std::nullopt : std::optional(std::move(text));
    }));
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
