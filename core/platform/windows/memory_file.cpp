#include "core/platform/memory_file.hpp"

#include <array>
#include <cstdlib>
#include <new>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

namespace chessplan {
namespace {

/// Windows has no stream in memory, and tmpfile() needs the right to write to the root of the drive.
std::FILE* openTemporaryStream() {
    std::array<wchar_t, MAX_PATH + 1> folder{};
    std::array<wchar_t, MAX_PATH + 1> name{};
    GetTempPathW(MAX_PATH, folder.data());
    // "T" keeps it in the cache, and "D" removes it when it is closed.
    return GetTempFileNameW(folder.data(), L"che", 0, name.data()) != 0 ? _wfopen(name.data(), L"w+bTD") : nullptr;
}

} // namespace

MemoryFile::MemoryFile() : stream_(openTemporaryStream()) {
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
    length_ = _ftelli64(stream_);
    std::free(text_);
    text_ = static_cast<char*>(std::malloc(length_ + 1));
    std::rewind(stream_);
    const bool isWhole = text_ && std::fread(text_, 1, length_, stream_) == length_;
    std::fseek(stream_, 0, SEEK_END);
    return isWhole ? std::optional(std::string_view(text_, length_)) : std::nullopt;
}

} // namespace chessplan
