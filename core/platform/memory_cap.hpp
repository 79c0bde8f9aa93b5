#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

namespace chessplan {

/// While it lives, the kernel refuses the whole process more than so many bytes beyond those in use now, so that the
/// limit holds where a solver's estimate is too low. A child process would inherit it. Only Linux has it.
class MemoryCap {
public:
    explicit MemoryCap(std::size_t bytes);
    ~MemoryCap();
    MemoryCap(const MemoryCap&) = delete;
    MemoryCap& operator=(const MemoryCap&) = delete;

private:
    std::optional<std::uint64_t> earlierLimit_;
};

/// Makes the threads that start later cost little of a limit on memory. By default, each is charged 8 MB for its
/// stack, and 64 MB of address space for its heap. For a program whose threads all keep to small stacks.
void makeThreadsLean();

} // namespace chessplan
