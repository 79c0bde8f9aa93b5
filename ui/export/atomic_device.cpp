#include "ui/export/atomic_device.hpp"

namespace chessplan::ui {

AtomicDevice::AtomicDevice(const QString& path) : file_(toPath(path)) {
    QIODevice::open(WriteOnly);
}

qint64 AtomicDevice::writeData(const char* data, qint64 size) {
    constexpr std::size_t kPieceBytes = 1 << 16;
    pending_.append(data, size);
    if (pending_.size() >= kPieceBytes) {
        flush();
    }
    return size;
}

void AtomicDevice::flush() {
    try {
        if (!failure_) {
            file_.write(pending_);
        }
    } catch (const FileError&) {
        failure_ = std::current_exception();
    }
    pending_.clear();
}

void AtomicDevice::commit() {
    flush();
    if (failure_) {
        std::rethrow_exception(failure_);
    }
    file_.commit();
}

} // namespace chessplan::ui
