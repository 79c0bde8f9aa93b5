#include "core/platform/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

namespace chessplan {

FileLock::FileLock(const std::filesystem::path& path)
    : file_(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR)) {
    if (flock(file_.number(), LOCK_EX | LOCK_NB) == 0) {
        state_ = State::Mine;
    } else if (errno == EWOULDBLOCK) {
        state_ = State::Taken;
    }
}

void FileLock::sign(std::string_view note) const {
    [[maybe_unused]] const ssize_t written = pwrite(file_.number(), note.data(), note.size(), 0);
}

} // namespace chessplan
