#pragma once

#include "core/graph/hash_index.hpp"
#include "core/graph/rows.hpp"

namespace chessplan {

/// Numbers keys of one width from 0, in the order in which they are first seen. Keys never move.
class KeyTable {
public:
    using Key = std::span<const int>;

    explicit KeyTable(std::size_t width) : width_(width), keys_(width) {}

    [[nodiscard]] int size() const { return keys_.size(); }
    [[nodiscard]] std::size_t bytes() const { return keys_.bytes() + index_.bytes(); }
    Key operator[](int number) const { return {keys_[number], width_}; }

    /// Its number, or HashIndex::kAbsent.
    [[nodiscard]] int find(Key key) const { return find(key, hashOf(key)); }
    /// Its number, which is the old size() if it is new.
    int intern(Key key) {
        const std::uint64_t hash = hashOf(key);
        if (const int known = find(key, hash); known != HashIndex::kAbsent) {
            return known;
        }
        std::ranges::copy(key, keys_.add());
        index_.add(hash, size() - 1);
        return size() - 1;
    }

private:
    static std::uint64_t hashOf(Key key) {
        std::uint64_t hash = 0;
        for (const int word : key) {
            hash = (hash + static_cast<std::uint32_t>(word)) * 0x9e3779b97f4a7c15;
        }
        return scrambled(hash);
    }
    [[nodiscard]] int find(Key key, std::uint64_t hash) const {
        return index_.find(hash, [&](int row) { return std::ranges::equal((*this)[row], key, std::equal_to<>()); });
    }

    std::size_t width_;
    Rows<int> keys_;
    HashIndex index_;
};

} // namespace chessplan
