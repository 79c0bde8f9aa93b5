#include "core/platform/file_lock.hpp"

#include "core/platform/windows/win32.hpp"

namespace chessplan {

FileLock::FileLock(const std::filesystem::path& path)
    : file_(openFile(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS)) {
    // Nobody else may read what is locked, so it is a byte far beyond the note.
    constexpr DWORD kOffset = 1U << 30;
    if (file_.isOpen() && LockFile(handleOf(file_), kOffset, 0, 1, 0) != 0) {
        state_ = State::Mine;
    } else if (GetLastError() == ERROR_LOCK_VIOLATION) {
        state_ = State::Taken;
    }
}

void FileLock::sign(std::string_view note) const {
    if (file_.isOpen()) {
        lseek(file_.number(), 0, SEEK_SET);
        write(file_.number(), note.data(), static_cast<unsigned>(note.size()));
    }
}

} // namespace chessplan
