#include "core/platform/block.hpp"

#include <cstdint>
#include <new>
#include <sys/mman.h>

namespace chessplan {
namespace {

constexpr std::size_t wholeHugePages(std::size_t bytes) {
    return (bytes + Block::kHugePage - 1) / Block::kHugePage * Block::kHugePage;
}

/// An aligned operator new would keep the slack, which doubles what a limit on address space is charged.
void* mapHugePages(std::size_t bytes) {
    void* const mapped =
        mmap(nullptr, bytes + Block::kHugePage, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED) {
        throw std::bad_alloc();
    }
    const auto address = reinterpret_cast<std::uintptr_t>(mapped);
    const std::size_t before = wholeHugePages(address) - address;
    char* const start = static_cast<char*>(mapped) + before;
    if (before > 0) {
        munmap(mapped, before);
    }
    munmap(start + bytes, Block::kHugePage - before);
    preferHugePages(start, bytes);
    return start;
}

} // namespace

void preferHugePages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    if (std::align(Block::kHugePage, Block::kHugePage, memory, bytes)) {
        madvise(memory, bytes / Block::kHugePage * Block::kHugePage, MADV_HUGEPAGE);
    }
#endif
}

Block::Block(std::size_t bytes)
    : memory_(bytes < kHugePage ? ::operator new(bytes) : mapHugePages(wholeHugePages(bytes)), Release{bytes}) {}

void Block::Release::operator()(void* memory) const {
    if (bytes < kHugePage) {
        ::operator delete(memory);
    } else {
        munmap(memory, wholeHugePages(bytes));
    }
}

} // namespace chessplan
