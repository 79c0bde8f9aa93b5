#pragma once

#include "core/solve/random.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <vector>

// Containers for searches that may fill the memory cap. They grow in small steps, so no step doubles the memory held
// or keeps Stop waiting.
namespace chessplan::swapping {

constexpr std::uint64_t scrambled(std::uint64_t bits) {
    return Random(bits).next();
}

/// A growing table whose rows have one width and never move. New rows are not initialised.
template <typename Cell>
class Rows {
public:
    explicit Rows(std::size_t width = 1)
        : width_(width),
          shift_(static_cast<int>(std::bit_width(kPageBytes / (std::max<std::size_t>(width, 1) * sizeof(Cell))))) {}

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] std::size_t bytes() const { return (pages_.size() << shift_) * width_ * sizeof(Cell); }
    Cell* operator[](int row) const { return pages_[row >> shift_].get() + (row & ((1 << shift_) - 1)) * width_; }

    Cell* add() {
        if (size_ >> shift_ == std::ssize(pages_)) {
            pages_.push_back(std::make_unique_for_overwrite<Cell[]>(width_ << shift_));
        }
        return (*this)[size_++];
    }
    void removeLast() { --size_; }

private:
    static constexpr std::size_t kPageBytes = 16 * 1024;

    std::size_t width_;
    int shift_;
    int size_ = 0;
    std::vector<std::unique_ptr<Cell[]>> pages_;
};

/// Finds row numbers by a hash of their contents. The caller compares the contents, so a collision does no harm.
class RowIndex {
public:
    static constexpr int kAbsent = -1;

    [[nodiscard]] std::size_t bytes() const { return slotCount_ * sizeof(Slot); }

    template <typename Matches>
    [[nodiscard]] int find(std::uint64_t hash, const Matches& matches) const {
        const std::vector<Slot>& table = shards_[hash >> kShardShift].table;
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
        if (const std::vector<Slot>& table = shards_[hash >> kShardShift].table; !table.empty()) {
            __builtin_prefetch(&table[hash & (table.size() - 1)]);
        }
    }

    /// Returns the work done, which is large when a shard grows.
    std::size_t add(std::uint64_t hash, int row) {
        Shard& shard = shards_[hash >> kShardShift];
        std::size_t work = 1;
        if (++shard.count * 3 > shard.table.size() * 2) {
            std::vector<Slot> larger(std::max<std::size_t>(16, shard.table.size() * 2));
            for (const Slot slot : shard.table) {
                if (slot.row != kAbsent) {
                    put(larger, slot);
                }
            }
            work = larger.size() - shard.table.size();
            slotCount_ += work;
            shard.table = std::move(larger);
        }
        put(shard.table, {static_cast<std::uint32_t>(hash), row});
        return work;
    }

private:
    static constexpr int kShardShift = 57;

    struct Slot {
        std::uint32_t tag = 0;
        int row = kAbsent;
    };
    struct Shard {
        std::vector<Slot> table;
        std::size_t count = 0;
    };

    static void put(std::vector<Slot>& table, Slot slot) {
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
