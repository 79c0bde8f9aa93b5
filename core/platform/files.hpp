#pragma once

#include "core/platform/descriptor.hpp"

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

namespace chessplan {

/// A file that cannot be read or written. what() is a sentence for the user, with the file's name and the cause.
class FileError : public std::runtime_error {
public:
    /// `action` is a verb, such as "read".
    FileError(std::string_view action, std::string_view file, std::string_view cause);

    /// The end of the sentence alone: "it is a folder".
    [[nodiscard]] const char* cause() const { return cause_.what(); }

private:
    /// Not a string, since copying an exception must not throw.
    std::runtime_error cause_;
};

/// The bytes of a file, pipe or device. Throws FileError, without reading on, for more than kMaxInputBytes.
std::string readFile(const std::filesystem::path& path);
/// As readFile().
std::string readStandardInput();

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
    [[noreturn]] void fail(std::string_view cause);

    std::string name_;
    std::filesystem::path target_;
    std::filesystem::path temporary_;
    Descriptor descriptor_;
};

void writeFileAtomically(const std::filesystem::path& path, std::string_view bytes);

} // namespace chessplan
