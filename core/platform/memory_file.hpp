#pragma once

#include <cstdio>
#include <optional>
#include <string_view>

namespace chessplan {

/// A stream that writes to memory, for a library that writes only to a FILE.
class MemoryFile {
public:
    MemoryFile();
    ~MemoryFile();
    MemoryFile(const MemoryFile&) = delete;
    MemoryFile& operator=(const MemoryFile&) = delete;

    [[nodiscard]] std::FILE* stream() const { return stream_; }
    /// All that was written, until more is. Nothing if some of it was refused memory.
    [[nodiscard]] std::optional<std::string_view> text();

private:
    char* text_ = nullptr;
    std::size_t length_ = 0;
    std::FILE* stream_;
};

} // namespace chessplan
