#pragma once

#include "core/platform/block.hpp"

#include <algorithm>
#include <bit>
#include <vector>

namespace chessplan {

/// A growing table whose rows have one width and never move. New rows are not initialised.
/// It grows in small steps, so no step doubles the memory held or keeps Stop waiting.
template <typename Cell>
class Rows {
public:
    explicit Rows(std::size_t width = 1)
        : width_(width),
          shift_(static_cast<int>(std::bit_width(kPageBytes / (std::max<std::size_t>(width, 1) * sizeof(Cell))))) {}

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }
    Cell* operator[](int row) const { return pages_[row >> shift_] + (row & ((1 << shift_) - 1)) * width_; }

    Cell* add() {
        if (size_ >> shift_ == std::ssize(pages_)) {
            addPage();
        }
        return (*this)[size_++];
    }
    void removeLast() { --size_; }

private:
    static constexpr std::size_t kPageBytes = 16 * 1024;

    void addPage() {
        const std::size_t cells = width_ << shift_;
        if (unused_.size() < cells) {
            const std::size_t bytes =
                std::max(cells * sizeof(Cell), bytes_ < 4 * Block::kHugePage ? 0 : Block::kHugePage);
            unused_ = blocks_.emplace_back(bytes).template as<Cell>();
            bytes_ += bytes;
        }
        pages_.push_back(unused_.data());
        unused_ = unused_.subspan(cells);
    }

    std::size_t width_;
    int shift_;
    int size_ = 0;
    std::size_t bytes_ = 0;
    std::vector<Block> blocks_;
    std::span<Cell> unused_;
    std::vector<Cell*> pages_;
};

} // namespace chessplan
