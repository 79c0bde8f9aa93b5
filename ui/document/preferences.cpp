#include "ui/document/preferences.hpp"

#include "ui/export/file_names.hpp"

#include <QDir>
#include <QSettings>

namespace chessplan::ui::preferences {
namespace {

constexpr const char* kRecentKey = "files/recent";
constexpr qsizetype kMostRecent = 10;

} // namespace

int Number::read() const {
    bool isNumber = false;
    const int value = QSettings().value(key).toInt(&isNumber);
    return isNumber && value >= lowest && value <= highest ? value : initial;
}

void Number::write(int value) const {
    QSettings().setValue(key, value);
}

QString Text::read() const {
    return QSettings().value(key).toString();
}

void Text::write(const QString& value) const {
    QSettings().setValue(key, value);
}

QStringList recentFiles() {
    QStringList paths = QSettings().value(kRecentKey).toStringList();
    for (QString& path : paths) {
        if (path.startsWith(u'%')) {
            path = fromPath(QByteArray::fromPercentEncoding(path.toLatin1()).toStdString());
        }
    }
    paths.removeIf([](const QString& path) { return !QDir::isAbsolutePath(path); });
    return paths.mid(0, kMostRecent);
}

void addRecentFile(const QString& path) {
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    for (QString& each : paths) {
        // The settings file holds only UTF-8.
        if (each != lossyPath(each)) {
            each = QByteArray::fromStdString(toPath(each).string()).toPercentEncoding();
        }
    }
    QSettings().setValue(kRecentKey, paths.mid(0, kMostRecent));
}

void clearRecentFiles() {
    QSettings().remove(kRecentKey);
}

} // namespace chessplan::ui::preferences
