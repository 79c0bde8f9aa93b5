#pragma once

#include <memory>
#include <span>

namespace chessplan {

/// A hint, for memory that is not yet touched. Huge pages are quicker to read at random, and far quicker to give back
/// when a search is stopped.
void preferHugePages(void* memory, std::size_t bytes);

/// Uninitialised memory. A large block is in huge pages, if the system allows.
class Block {
public:
    static constexpr std::size_t kHugePage = std::size_t{1} << 21;

    Block() = default;
    explicit Block(std::size_t bytes);

    template <typename Cell>
    [[nodiscard]] std::span<Cell> as() const {
        return {static_cast<Cell*>(memory_.get()), memory_.get_deleter().bytes / sizeof(Cell)};
    }

private:
    struct Release {
        std::size_t bytes;
        void operator()(void* memory) const;
    };

    std::unique_ptr<void, Release> memory_{nullptr, Release{}};
};

} // namespace chessplan
