#include "ui/document/disk_version.hpp"

#include "core/format/collection.hpp"
#include "core/platform/files.hpp"
#include "ui/export/file_names.hpp"

#include <QCryptographicHash>

namespace chessplan::ui {
namespace {

DiskVersion versionOf(const QString& path, std::string_view bytes) {
    return {fromPath(absoluteName(toPath(path))),
            QCryptographicHash::hash(QByteArrayView(bytes.data(), std::ssize(bytes)), QCryptographicHash::Sha1)};
}

} // namespace

std::pair<DiskVersion, std::string> DiskVersion::read(const QString& path, const Task& task) {
    std::string bytes = readFile(toPath(path), [&task](int done, int total) { task.reach(done, total); });
    return {versionOf(path, bytes), std::move(bytes)};
}

DiskVersion DiskVersion::write(const QString& path, const Collection& puzzles, const Task& task) {
    const std::string bytes = writeCollection(puzzles);
    DiskVersion version = versionOf(path, bytes);
    version.isPuzzleFile = true;
    AtomicFile file(toPath(path));
    file.write(bytes);
    file.sync();
    task.reach(1, 1); // or a save that was given up could replace a later one
    file.commit();
    return version;
}

QByteArray DiskVersion::changedDigest(const Task& task) const {
    if (!stampOf(toPath(path)).value_or(FileStamp()).isOrdinary) {
        return {};
    }
    try {
        const QByteArray present = read(path, task).first.digest;
        return present == digest ? QByteArray() : present;
    } catch (const FileError& error) {
        return error.what();
    }
}

} // namespace chessplan::ui
