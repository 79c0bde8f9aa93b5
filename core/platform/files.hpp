#pragma once

#include "core/platform/descriptor.hpp"

#include <chrono>
#include <filesystem>
#include <functional>

namespace chessplan {

/// A file that cannot be read or written.
struct FileError : Error<std::runtime_error> {
    /// `failure` is such as "Cannot read board.txt".
    FileError(const Message& failure, const Message& why) : Error({"{}: {}.", failure, why}), cause(why) {}

    /// The end of the sentence alone: "it is a folder".
    Message cause;
};

/// Throws FileError, which begins with `failure`.
Descriptor openToRead(const std::filesystem::path& path, const Message& failure);

/// Hears how many bytes have been read, and of how many, or 0 if that is not known. It may throw to end the reading.
using ReadProgress = std::function<void(int done, int total)>;

/// The bytes of a file, pipe or device. Throws FileError, without reading on, for more than kMaxInputBytes.
std::string readFile(const std::filesystem::path& path, const ReadProgress& onProgress = {});
/// As readFile().
std::string readStandardInput();
/// All of them, at once. Throws FileError, so that a full disk is not taken for success.
void writeStandardOutput(std::string_view bytes);

/// What changes when a file is written, or when its name comes to mean another file.
struct FileStamp {
    bool isOrdinary = false;
    std::uint64_t device = 0;
    std::uint64_t inode = 0;
    std::int64_t size = 0;
    /// Both since 1970.
    std::chrono::nanoseconds written{};
    std::chrono::nanoseconds statusChanged{};

    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

/// Nothing if no file can be found under the name.
std::optional<FileStamp> stampOf(const std::filesystem::path& path);
std::optional<FileStamp> stampOfStandardInput();
/// The same file's name from the root, with no "." or "..". Links stay in it, unless a ".." follows them.
std::filesystem::path absoluteName(const std::filesystem::path& path);
/// Makes the folder, with any that are missing above it, or closes an existing one to other users. Throws FileError.
void makePrivateFolder(const std::filesystem::path& path);

/// A new private folder among the system's temporary files, which goes with all that is in it. Throws FileError.
class TemporaryFolder {
public:
    TemporaryFolder();
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

/// Who may use a new file: those whom the umask allows, or its owner alone. On Windows its folder decides.
enum class Readers { Usual, Owner };

/// Replaces a file all at once or not at all: until commit() returns, the old file is whole, and a failure leaves
/// nothing behind. Nor does a signal, where the file system has files without a name. It writes through symbolic links,
/// keeps the old file's ACL, on Linux also its owner, mode and extended attributes, and refuses a read-only file.
/// Everything but the destructor throws FileError.
class AtomicFile {
public:
    explicit AtomicFile(const std::filesystem::path& path, Readers readers = Readers::Usual);
    /// Discards what was written, unless it was committed.
    ~AtomicFile();
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    /// Unbuffered: pass large pieces.
    void write(std::string_view bytes);
    /// Waits for the disk. It is the slow part of commit(), for a caller who may yet give up.
    void sync();
    void commit();

private:
    /// `make` makes a file of that name, or sets errno.
    void nameTemporary(const std::function<bool(const std::filesystem::path& name)>& make);
    void discard();
    [[noreturn]] void fail(const Message& cause);

    std::string name_;
    std::filesystem::path target_;
    /// Empty while the new file has no name.
    std::filesystem::path temporary_;
    Descriptor descriptor_;
};

void writeFileAtomically(const std::filesystem::path& path, std::string_view bytes, Readers readers = Readers::Usual);

} // namespace chessplan
