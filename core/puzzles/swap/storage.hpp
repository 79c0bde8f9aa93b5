#pragma once

#include "core/solve/random.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <span>
#include <vector>

// Containers for searches that may fill the memory cap. They grow in small steps, so no step doubles the memory held
// or keeps Stop waiting.
namespace chessplan::swapping {

constexpr std::uint64_t scrambled(std::uint64_t bits) {
    return Random(bits).next();
}

/// Uninitialised memory. A large block asks for huge pages, which are quicker to read at random and far quicker to
/// give back when a search is stopped.
class Block {
public:
    static constexpr std::size_t kHugePage = std::size_t{1} << 21;

    Block() = default;
    explicit Block(std::size_t bytes);

    template <typename Cell>
    [[nodiscard]] std::span<Cell> as() const {
        return {static_cast<Cell*>(memory_.get()), bytes_ / sizeof(Cell)};
    }

private:
    struct Release {
        std::align_val_t alignment;
        void operator()(void* memory) const { ::operator delete(memory, alignment); }
    };

    std::unique_ptr<void, Release> memory_{nullptr, Release{}};
    std::size_t bytes_ = 0;
};

/// A growing table whose rows have one width and never move. New rows are not initialised.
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

/// Finds row numbers by a hash of their contents. The caller compares the contents, so a collision does no harm.
class RowIndex {
public:
    static constexpr int kAbsent = -1;

    [[nodiscard]] std::size_t bytes() const { return slotCount_ * sizeof(Slot); }

    template <typename Matches>
    [[nodiscard]] int find(std::uint64_t hash, const Matches& matches) const {
        const std::span<Slot> table = shards_[hash >> kShardShift].table;
        if (table.empty()) {
            return kAbsent;
        }
        const auto tag = static_cast<std::uint32_t>(hash);
        for (std::size_t place = tag;; ++place) {
            const Slot slot = table[place & (table.size() - 1)];
            if (slot.row == kAbsent || (slot.tag == tag && matches(slot.row))) {
                return slot.row;
            }
        }
    }

    /// Starts to fetch what find() will read.
    void prefetch(std::uint64_t hash) const {
        if (const std::span<Slot> table = shards_[hash >> kShardShift].table; !table.empty()) {
            __builtin_prefetch(&table[hash & (table.size() - 1)]);
        }
    }

    /// Returns the work done, which is large when a shard grows.
    std::size_t add(std::uint64_t hash, int row) {
        Shard& shard = shards_[hash >> kShardShift];
        std::size_t work = 1;
        if (++shard.count * 3 > shard.table.size() * 2) {
            Block block(std::max<std::size_t>(16, shard.table.size() * 2) * sizeof(Slot));
            const std::span<Slot> larger = block.as<Slot>();
            std::ranges::uninitialized_fill(larger, Slot{});
            for (const Slot slot : shard.table) {
                if (slot.row != kAbsent) {
                    put(larger, slot);
                }
            }
            work = larger.size() - shard.table.size();
            slotCount_ += work;
            shard.block = std::move(block);
            shard.table = larger;
        }
        put(shard.table, {static_cast<std::uint32_t>(hash), row});
        return work;
    }

private:
    static constexpr int kShardShift = 58;

    struct Slot {
        std::uint32_t tag = 0;
        int row = kAbsent;
    };
    struct Shard {
        Block block;
        std::span<Slot> table;
        std::size_t count = 0;
    };

    static void put(std::span<Slot> table, Slot slot) {
        std::size_t place = slot.tag;
        while (table[place & (table.size() - 1)].row != kAbsent) {
            ++place;
        }
        table[place & (table.size() - 1)] = slot;
    }

    std::array<Shard, std::size_t{1} << (64 - kShardShift)> shards_;
    std::size_t slotCount_ = 0;
};

} // namespace chessplan::swapping
