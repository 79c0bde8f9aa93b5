#include "core/platform/files.hpp"

#include "core/base/text.hpp"
#include "core/import/input_error.hpp"

#include <array>
#include <atomic>
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/ioctl.h>
#include <sys/stat.h>

namespace chessplan {
namespace {

std::string readAll(int descriptor, const Message& failure) {
    const Message tooLarge("it is larger than the limit of {} MB", kMaxInputBytes >> 20);
    std::string bytes;
    if (struct stat status{}; fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
        if (std::cmp_greater(status.st_size, kMaxInputBytes)) {
            throw FileError(failure, tooLarge);
        }
        bytes.reserve(status.st_size);
    }
    std::array<char, 65536> buffer{};
    while (const ssize_t count = read(descriptor, buffer.data(), buffer.size())) {
        if (count < 0) {
            if (errno != EINTR) {
                throw FileError(failure, errno == EISDIR ? "it is a folder" : describeSystemError());
            }
        } else if (bytes.size() + count > kMaxInputBytes) {
            throw FileError(failure, tooLarge);
        } else {
            bytes.append(buffer.data(), count);
        }
    }
    return bytes;
}

/// Unlike std::filesystem::canonical, this follows a link to a file that does not exist yet.
std::filesystem::path followLinks(std::filesystem::path path) {
    constexpr int kMostLinks = 40;
    for (int followed = 0; followed < kMostLinks; ++followed) {
        std::error_code notALink;
        const std::filesystem::path next = std::filesystem::read_symlink(path, notALink);
        if (notALink) {
            break;
        }
        path = path.parent_path() / next;
    }
    return path;
}

} // namespace

Message describeSystemError(int number) {
    std::string words = std::generic_category().message(number);
    if (!words.empty()) {
        words.front() = toLower(words.front());
    }
    return words.c_str();
}

std::string readFile(const std::filesystem::path& path) {
    const Message failure("Cannot read {}", printable(path.native()));
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file.isOpen()) {
        throw FileError(failure, describeSystemError());
    }
    return readAll(file.number(), failure);
}

std::string readStandardInput() {
    return readAll(STDIN_FILENO, "Cannot read standard input");
}

void writeStandardOutput(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() || std::fflush(stdout) != 0) {
        const Message cause = describeSystemError();
        throw FileError("Cannot write to standard output", cause);
    }
}

std::optional<std::size_t> terminalColumns() {
    winsize size{};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &size);
    return isatty(STDERR_FILENO) != 0 ? std::optional<std::size_t>(size.ws_col) : std::nullopt;
}

AtomicFile::AtomicFile(const std::filesystem::path& path) : name_(path.native()), target_(followLinks(path)) {
    struct stat old {};
    if (stat(path.c_str(), &old) != 0) {
        if (errno != ENOENT) {
            fail(describeSystemError());
        }
        createTemporary();
        return;
    }
    if (!S_ISREG(old.st_mode)) {
        fail(S_ISDIR(old.st_mode) ? "it is a folder" : "it is not an ordinary file");
    }
    // Renaming would replace a read-only file, and root may write to anything, so both tests are needed.
    if ((old.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 || access(target_.c_str(), W_OK) != 0) {
        fail("the file is read-only");
    }
    createTemporary();
    // Only root may give a file away, and some file systems have no permissions: neither should prevent saving.
    if (fchown(descriptor_.number(), old.st_uid, old.st_gid) != 0) {
        [[maybe_unused]] const int groupKept = fchown(descriptor_.number(), static_cast<uid_t>(-1), old.st_gid);
    }
    fchmod(descriptor_.number(), old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
}

AtomicFile::~AtomicFile() {
    discard();
}

void AtomicFile::createTemporary() {
    constexpr mode_t kBeforeUmask = 0666;
    static std::atomic<unsigned> serial = 0;
    while (!descriptor_.isOpen()) {
        const std::filesystem::path path = target_.parent_path() / fmt::format(".chessplan-{}-{}", getpid(), serial++);
        descriptor_ = Descriptor(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, kBeforeUmask));
        if (descriptor_.isOpen()) {
            temporary_ = path;
        } else if (errno == ENOENT) {
            fail("its folder does not exist");
        } else if (errno != EEXIST) {
            fail(errno == EACCES ? "its folder is read-only" : describeSystemError());
        }
    }
}

void AtomicFile::write(std::string_view bytes) {
    while (!bytes.empty()) {
        if (const ssize_t count = ::write(descriptor_.number(), bytes.data(), bytes.size()); count >= 0) {
            bytes.remove_prefix(count);
        } else if (errno != EINTR) {
            fail(describeSystemError());
        }
    }
}

void AtomicFile::commit() {
    if (fsync(descriptor_.number()) != 0 || !descriptor_.close() || rename(temporary_.c_str(), target_.c_str()) != 0) {
        fail(describeSystemError());
    }
    temporary_.clear();
    // The file is whole either way; this makes its new name outlast a power cut.
    if (const Descriptor folder(open((target_.parent_path() / ".").c_str(), O_RDONLY | O_CLOEXEC)); folder.isOpen()) {
        fsync(folder.number());
    }
}

void AtomicFile::discard() {
    descriptor_.close();
    if (!temporary_.empty()) {
        unlink(temporary_.c_str());
        temporary_.clear();
    }
}

void AtomicFile::fail(const Message& cause) {
    discard();
    throw FileError({"Cannot save {}", printable(name_)}, cause);
}

void writeFileAtomically(const std::filesystem::path& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace chessplan
