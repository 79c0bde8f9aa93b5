#include "core/platform/files.hpp"

#include "core/base/text.hpp"

#include <fcntl.h>
#include <linux/limits.h>
#include <sys/stat.h>
#include <sys/xattr.h>

namespace chessplan {
namespace {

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

Descriptor openToRead(const std::filesystem::path& path, const Message& failure) {
    Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file.isOpen()) {
        throw FileError(failure, describeSystemError());
    }
    return file;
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

std::optional<FileStamp> stampOfStandardInput() {
    return stampOf("/dev/stdin");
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

AtomicFile::AtomicFile(const std::filesystem::path& path, Readers readers)
    : name_(path.native()), target_(followLinks(path)) {
    const auto createTemporary = [this](mode_t mode) {
        descriptor_ = Descriptor(open((target_.parent_path() / ".").c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, mode));
        if (!descriptor_.isOpen() || access(nameInProc(descriptor_).c_str(), F_OK) != 0) {
            descriptor_.close();
            nameTemporary([&](const std::filesystem::path& name) {
                descriptor_ = Descriptor(open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
                return descriptor_.isOpen();
            });
        }
    };
    struct stat old {};
    if (stat(path.c_str(), &old) != 0) {
        if (errno != ENOENT) {
            fail(describeSystemError());
        }
        createTemporary(readers == Readers::Owner ? 0600 : 0666);
        return;
    }
    if (!S_ISREG(old.st_mode)) {
        fail(S_ISDIR(old.st_mode) ? "it is a folder" : "it is not an ordinary file");
    }
    // Renaming would replace a read-only file, and root may write to anything, so both tests are needed.
    if ((old.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 || access(target_.c_str(), W_OK) != 0) {
        fail("the file is read-only");
    }
    createTemporary(0600);
    copyAccess(target_, old, descriptor_.number());
}

void AtomicFile::sync() {
    if (fsync(descriptor_.number()) != 0) {
        fail(describeSystemError());
    }
}

void AtomicFile::commit() {
    sync();
    // A link cannot replace a file, so the new one has another name for an instant, when it is already whole.
    nameTemporary([source = nameInProc(descriptor_)](const std::filesystem::path& name) {
        return linkat(AT_FDCWD, source.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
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

} // namespace chessplan
