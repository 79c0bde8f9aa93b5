#include "ui/export/file_names.hpp"

#include "core/base/text.hpp"

#include <QDir>

namespace chessplan::ui {
namespace {

/// Plus a byte from 0x80 to 0xff.
constexpr char16_t kStrayByteBase = 0xdc00;

/// The bytes of the UTF-8 character at the start, or 0 if none is there.
std::size_t characterLength(std::string_view bytes) {
    for (std::size_t length = 1; length <= std::min<std::size_t>(4, bytes.size()); ++length) {
        if (QByteArrayView(bytes.data(), static_cast<qsizetype>(length)).isValidUtf8()) {
            return length;
        }
    }
    return 0;
}

} // namespace

QString fromPath(const std::filesystem::path& path) {
    QString text;
    const std::string bytes = path.string();
    for (std::string_view rest = bytes; !rest.empty();) {
        const std::size_t length = characterLength(rest);
        if (length == 0) {
            text += QChar(kStrayByteBase + static_cast<unsigned char>(rest.front()));
        } else {
            // After another character, or Qt would drop U+FEFF as a byte order mark.
            text += QString::fromStdString(std::string("/").append(rest.substr(0, length))).sliced(1);
        }
        rest.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return QDir::fromNativeSeparators(text);
}

std::filesystem::path toPath(const QString& path) {
    std::string bytes;
    for (qsizetype at = 0; at < path.size(); ++at) {
        if (path[at].isLowSurrogate()) {
            bytes += static_cast<char>(path[at].unicode() - kStrayByteBase);
        } else {
            const qsizetype length = path[at].isHighSurrogate() ? 2 : 1;
            bytes += path.mid(at, length).toStdString();
            at += length - 1;
        }
    }
    return bytes;
}

QString shownPath(const QString& path) {
    return QString::fromStdString(printable(toPath(QDir::toNativeSeparators(path)).string()));
}

QString shownName(const QString& path) {
    return shownPath(path.section(u'/', -1));
}

QString lossyPath(const QString& path) {
    return QString::fromStdString(toPath(path).string());
}

QString findLossyPath(const QString& path) {
    if (!path.contains(QChar::ReplacementCharacter)) {
        return path;
    }
    std::filesystem::path found;
    for (const std::filesystem::path& part : toPath(path)) {
        std::vector<std::filesystem::path> fitting;
        if (const QString name = fromPath(part); name.contains(QChar::ReplacementCharacter)) {
            std::error_code error;
            for (std::filesystem::directory_iterator entry(found, error), end; entry != end; entry.increment(error)) {
                if (QString::fromStdString(entry->path().filename().string()) == name) {
                    fitting.push_back(entry->path().filename());
                }
            }
        }
        found /= fitting.size() == 1 ? fitting.front() : part;
    }
    return fromPath(found);
}

} // namespace chessplan::ui
