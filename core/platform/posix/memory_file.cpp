#include "core/platform/memory_file.hpp"

#include <cstdlib>
#include <new>

namespace chessplan {

MemoryFile::MemoryFile() : stream_(open_memstream(&text_, &length_)) {
    if (stream_ == nullptr) {
        throw std::bad_alloc();
    }
}

MemoryFile::~MemoryFile() {
    std::fclose(stream_);
    std::free(text_);
}

std::optional<std::string_view> MemoryFile::text() {
    if (std::fflush(stream_) != 0 || std::ferror(stream_) != 0) {
        return std::nullopt;
    }
    return std::string_view(text_, length_);
}

} // namespace chessplan
