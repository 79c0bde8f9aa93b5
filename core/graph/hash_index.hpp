#pragma once

#include "core/base/random.hpp"
#include "core/platform/block.hpp"

#include <algorithm>
#include <array>

namespace chessplan {

constexpr std::uint64_t scrambled(std::uint64_t bits) {
    return Random(bits).next();
}

/// Finds row numbers by a hash of their contents. The caller compares the contents, so a collision does no harm.
/// It grows one shard at a time, so no step doubles the memory held or keeps Stop waiting.
class HashIndex {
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

} // namespace chessplan
