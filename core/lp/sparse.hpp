#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

namespace chessplan {

/// Anything smaller counts as zero.
constexpr double kTiny = 1e-11;

struct Entry {
    int index = 0;
    double value = 0;
};

/// A vector stored in full, with a list of the places where it is not zero.
struct SparseVector {
    std::vector<double> values;
    std::vector<int> places;
    int count = 0;

    void reset(int size) {
        values.assign(size, 0);
        places.resize(size + 1);
        count = 0;
    }
    [[nodiscard]] std::span<const int> nonzeros() const { return {places.data(), places.data() + count}; }
    /// Makes the list afresh, and turns what is tiny into zero.
    void listNonzeros() {
        int listed = 0;
        for (int place = 0, size = static_cast<int>(values.size()); place < size; ++place) {
            places[listed] = place;
            listed += std::bit_cast<std::uint64_t>(values[place]) << 1 != 0 ? 1 : 0;
        }
        count = 0;
        for (int next = 0; next < listed; ++next) {
            const int place = places[count] = places[next];
            const bool isKept = std::abs(values[place]) > kTiny;
            values[place] = isKept ? values[place] : 0;
            count += isKept ? 1 : 0;
        }
    }
    void clear() {
        for (const int place : nonzeros()) {
            values[place] = 0;
        }
        count = 0;
    }
};

/// Many short lists in one block of memory, so that they are cheap to make and to copy.
/// Adding to one list may move all of them.
template <typename Element>
class PackedLists {
public:
    /// Empty lists, each with this much room to begin with.
    void reset(std::span<const int> sizes, int spare) {
        extents_.resize(sizes.size());
        used_ = 0;
        for (std::size_t list = 0; list < sizes.size(); ++list) {
            extents_[list] = {used_, used_, used_ + sizes[list] + spare};
            used_ = extents_[list].limit;
        }
        elements_.resize(used_);
    }
    [[nodiscard]] std::span<const Element> operator[](int list) const {
        return {elements_.data() + extents_[list].begin, elements_.data() + extents_[list].end};
    }
    [[nodiscard]] Element& at(int list, int place) { return elements_[extents_[list].begin + place]; }
    [[nodiscard]] int sizeOf(int list) const { return extents_[list].end - extents_[list].begin; }

    void add(int list, Element element) {
        if (extents_[list].end == extents_[list].limit) {
            reserve(list, 2 * sizeOf(list) + 4);
        }
        elements_[extents_[list].end++] = element;
    }
    void reserve(int list, int size) {
        Extent& extent = extents_[list];
        if (extent.limit - extent.begin < size) {
            elements_.resize(used_ + size);
            std::copy(elements_.begin() + extent.begin, elements_.begin() + extent.end, elements_.begin() + used_);
            extent = {used_, used_ + sizeOf(list), used_ + size};
            used_ += size;
        }
    }
    void clear(int list) { extents_[list].end = extents_[list].begin; }
    /// Removes and returns the first element that matches. There must be one. The order of the rest changes.
    template <typename Predicate>
    Element extract(int list, Predicate matches) {
        Element* found = elements_.data() + extents_[list].begin;
        while (!matches(*found)) {
            ++found;
        }
        const Element element = *found;
        *found = elements_[--extents_[list].end];
        return element;
    }

private:
    struct Extent {
        int begin = 0;
        int end = 0;
        int limit = 0;
    };

    std::vector<Extent> extents_;
    std::vector<Element> elements_;
    int used_ = 0;
};

/// A growing sequence of sparse vectors, each of which belongs to one pivot row.
struct EtaFile {
    std::vector<int> pivots;
    std::vector<int> starts{0};
    std::vector<Entry> entries;

    [[nodiscard]] int size() const { return static_cast<int>(pivots.size()); }
    [[nodiscard]] std::span<const Entry> operator[](int eta) const {
        return {entries.data() + starts[eta], entries.data() + starts[eta + 1]};
    }
    void clear() {
        pivots.clear();
        starts.resize(1);
        entries.clear();
    }
    /// Makes a vector of the entries added since the last one, if there are any.
    void close(int pivot) {
        if (std::ssize(entries) > starts.back()) {
            pivots.push_back(pivot);
            starts.push_back(static_cast<int>(entries.size()));
        }
    }
};

} // namespace chessplan
