#pragma once

#include "core/platform/descriptor.hpp"

#include <filesystem>

namespace chessplan {

/// A file that cannot be read or written.
struct FileError : Error<std::runtime_error> {
    /// `failure` is such as "Cannot read board.txt".
    FileError(const Message& failure, const Message& why) : Error({"{}: {}.", failure, why}), cause(why) {}

    /// The end of the sentence alone: "it is a folder".
    Message cause;
};

/// The bytes of a file, pipe or device. Throws FileError, without reading on, for more than kMaxInputBytes.
std::string readFile(const std::filesystem::path& path);
/// As readFile().
std::string readStandardInput();
/// All of them, at once. Throws FileError, so that a full disk is not taken for success.
void writeStandardOutput(std::string_view bytes);
/// Nothing unless standard error is a terminal, and 0 for one that does not tell.
std::optional<std::size_t> terminalColumns();

/// Replaces a file all at once or not at all: until commit() returns, the old file is whole, and a failure leaves
/// nothing behind. It writes through symbolic links, keeps the old file's permissions, and refuses a read-only file.
/// Everything but the destructor throws FileError.
class AtomicFile {
public:
    explicit AtomicFile(const std::filesystem::path& path);
    /// Discards what was written, unless it was committed.
    ~AtomicFile();
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    /// Unbuffered: pass large pieces.
    void write(std::string_view bytes);
    void commit();

private:
    void createTemporary();
    void discard();
    [[noreturn]] void fail(const Message& cause);

    std::string name_;
    std::filesystem::path target_;
    std::filesystem::path temporary_;
    Descriptor descriptor_;
};

void writeFileAtomically(const std::filesystem::path& path, std::string_view bytes);

} // namespace chessplan
