#include "core/platform/files.hpp"

#include "core/base/text.hpp"
#include "core/import/input_error.hpp"

#include <array>
#include <atomic>
#include <fcntl.h>
#include <fmt/core.h>
#include <linux/limits.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/xattr.h>

namespace chessplan {
namespace {

std::string readAll(int descriptor, const Message& failure, const ReadProgress& onProgress = {}) {
    const Message tooLarge("it is larger than the limit of {} MB", kMaxInputBytes >> 20);
    std::string bytes;
    struct stat status {};
    if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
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
        if (onProgress) {
            onProgress(static_cast<int>(bytes.size()), S_ISREG(status.st_mode) ? static_cast<int>(status.st_size) : 0);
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

/// The only name that a file opened with O_TMPFILE has.
std::string nameInProc(const Descriptor& file) {
    return fmt::format("/proc/self/fd/{}", file.number());
}

/// Copies all that this user may. False if the new file's ACL is not the old one's.
bool copyAttributes(const std::filesystem::path& from, int to) {
    constexpr const char* kAcl = "system.posix_acl_access";
    fremovexattr(to, kAcl); // one that the folder has handed down
    std::string names(XATTR_LIST_MAX, '\0');
    std::string value(XATTR_SIZE_MAX, '\0');
    names.resize(std::max<ssize_t>(listxattr(from.c_str(), names.data(), names.size()), 0));
    bool hasSameAcl = true;
    for (std::size_t at = 0; at < names.size(); at = names.find('\0', at) + 1) {
        const std::string_view name = &names[at];
        // These vouch for the old content.
        if (name == "security.capability" || name == "security.ima" || name == "security.evm") {
            continue;
        }
        const ssize_t size = getxattr(from.c_str(), &names[at], value.data(), value.size());
        if ((size < 0 || fsetxattr(to, &names[at], value.data(), size, 0) != 0) && name == kAcl) {
            hasSameAcl = false;
        }
    }
    return hasSameAcl;
}

/// Only root may give a file away, and some file systems have no permissions: neither should prevent saving.
void copyAccess(const std::filesystem::path& from, const struct stat& old, int to) {
    const bool hasSameGroup =
        fchown(to, old.st_uid, old.st_gid) == 0 || fchown(to, static_cast<uid_t>(-1), old.st_gid) == 0;
    mode_t mode = old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO);
    if (!copyAttributes(from, to) || !hasSameGroup) {
        // The group's bits would now be for other people, who must gain nothing.
        mode &= S_IRWXU | S_IRWXO | (mode & S_IRWXO) << 3;
    }
    fchmod(to, mode);
}

} // namespace

Message describeSystemError(int number) {
    std::string words = std::generic_category().message(number);
    if (!words.empty()) {
        words.front() = toLower(words.front());
    }
    return words.c_str();
}

std::string readFile(const std::filesystem::path& path, const ReadProgress& onProgress) {
    const Message failure("Cannot read {}", printable(path.native()));
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file.isOpen()) {
        throw FileError(failure, describeSystemError());
    }
    return readAll(file.number(), failure, onProgress);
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

std::optional<FileStamp> stampOf(const std::filesystem::path& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) {
        return std::nullopt;
    }
    const auto timeOf = [](timespec time) {
        return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
    };
    return FileStamp{S_ISREG(status.st_mode), status.st_dev,          status.st_ino,
                     status.st_size,          timeOf(status.st_mtim), timeOf(status.st_ctim)};
}

std::filesystem::path absoluteName(const std::filesystem::path& path) {
    std::error_code error;
    std::filesystem::path name;
    for (const std::filesystem::path& part : std::filesystem::absolute(path, error)) {
        if (part == ".." && !error) {
            name = std::filesystem::canonical(name / part, error);
        } else if (part != ".") {
            name /= part;
        }
    }
    return error ? path : name;
}

void makePrivateFolder(const std::filesystem::path& path) {
    std::filesystem::path made;
    for (const std::filesystem::path& part : path) {
        made /= part;
        if (!stampOf(made) && mkdir(made.c_str(), S_IRWXU) != 0 && errno != EEXIST) {
            const Message cause = describeSystemError();
            throw FileError({"Cannot make {}", printable(made.native())}, cause);
        }
    }
    chmod((path / ".").c_str(), S_IRWXU);
}

TemporaryFolder::TemporaryFolder() {
    std::error_code failure;
    std::string name = std::filesystem::temp_directory_path(failure) / "chessplan-XXXXXX";
    if (failure || mkdtemp(name.data()) == nullptr) {
        const Message cause = describeSystemError(failure ? failure.value() : errno);
        throw FileError("Cannot make a temporary folder", cause);
    }
    path_ = std::filesystem::canonical(name);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

AtomicFile::AtomicFile(const std::filesystem::path& path, Readers readers)
    : name_(path.native()), target_(followLinks(path)) {
    struct stat old {};
    if (stat(path.c_str(), &old) != 0) {
        if (errno != ENOENT) {
            fail(describeSystemError());
        }
        createTemporary(readers);
        return;
    }
    if (!S_ISREG(old.st_mode)) {
        fail(S_ISDIR(old.st_mode) ? "it is a folder" : "it is not an ordinary file");
    }
    // Renaming would replace a read-only file, and root may write to anything, so both tests are needed.
    if ((old.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 || access(target_.c_str(), W_OK) != 0) {
        fail("the file is read-only");
    }
    createTemporary(Readers::Owner);
    copyAccess(target_, old, descriptor_.number());
}

AtomicFile::~AtomicFile() {
    discard();
}

void AtomicFile::createTemporary(Readers readers) {
    const mode_t mode = readers == Readers::Owner ? 0600 : 0666;
    descriptor_ = Descriptor(open((target_.parent_path() / ".").c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, mode));
    if (!descriptor_.isOpen() || access(nameInProc(descriptor_).c_str(), F_OK) != 0) {
        descriptor_.close();
        nameTemporary([&](const char* name) {
            descriptor_ = Descriptor(open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
            return descriptor_.isOpen();
        });
    }
}

void AtomicFile::nameTemporary(const std::function<bool(const char*)>& make) {
    static std::atomic<unsigned> serial = 0;
    while (temporary_.empty()) {
        std::filesystem::path path = target_.parent_path() / fmt::format(".chessplan-{}-{}", getpid(), serial++);
        if (make(path.c_str())) {
            temporary_ = std::move(path);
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

void AtomicFile::sync() {
    if (fsync(descriptor_.number()) != 0) {
        fail(describeSystemError());
    }
}

void AtomicFile::commit() {
    sync();
    // A link cannot replace a file, so the new one has another name for an instant, when it is already whole.
    nameTemporary([source = nameInProc(descriptor_)](const char* name) {
        return linkat(AT_FDCWD, source.c_str(), AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0;
    });
    if (!descriptor_.close() || rename(temporary_.c_str(), target_.c_str()) != 0) {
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

void writeFileAtomically(const std::filesystem::path& path, std::string_view bytes, Readers readers) {
    AtomicFile file(path, readers);
    file.write(bytes);
    file.commit();
}

} // namespace chessplan
