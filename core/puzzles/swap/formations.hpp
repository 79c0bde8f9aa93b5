#pragma once

#include "core/graph/hash_index.hpp"
#include "core/graph/rows.hpp"
#include "core/puzzles/swap/heuristic.hpp"

namespace chessplan::swapping {

/// Gives a number to each set of vertices that the knights of one colour are seen on, and assesses it only once.
/// A position is then two numbers on a board of any size, and many positions share each formation.
class Formations {
public:
    Formations(Heuristic& heuristic, int colour, std::size_t symmetries);

    [[nodiscard]] std::size_t bytes() const {
        return vertices_.bytes() + gains_.bytes() + images_.bytes() + index_.bytes();
    }
    /// Sorted.
    [[nodiscard]] std::span<const int> vertices(int formation) const { return {vertices_[formation], count_}; }

    int numberOf(std::span<const int> sortedVertices, Budget& budget);
    /// The formation after one knight, given by its place in vertices(), has moved.
    int after(int formation, int knight, int to, Budget& budget);
    /// AssignmentBound::assess's gains towards each end.
    std::array<const std::uint8_t*, 2> gains(int formation, Budget& budget);
    /// For the caller to note the formation's image under each symmetry. At first all are kNone.
    int* images(int formation) { return images_[formation]; }

private:
    std::array<AssignmentBound*, 2> towards_;
    std::size_t count_;
    Rows<int> vertices_;
    /// The gains towards each end, then whether they have been worked out.
    Rows<std::uint8_t> gains_;
    std::size_t symmetries_;
    Rows<int> images_;
    HashIndex index_;
    std::vector<int> moved_;
};

} // namespace chessplan::swapping
