#pragma once

#include "core/base/budget.hpp"
#include "core/puzzles/tour/errand.hpp"

namespace chessplan::tour {

/// A link as seen from one of its two nodes.
struct Arc {
    int to = 0;
    int link = 0;
};

enum class LinkState : std::uint8_t {
    Free,  ///< Not known.
    Fixed, ///< Every tour uses it.
    Struck ///< No tour uses it.
};

/// How far an exact method has got.
enum class Finding {
    Tour,
    NoTour,      ///< Proven.
    Interrupted, ///< The budget ran out. Another run goes on from here.
    CannotTell   ///< More work would not help.
};

/// An errand as a bipartite graph, whose cycles through every node are exactly the errand's routes.
///
/// The first nodes are the open squares, linked by knight moves. An open route gets one or two more nodes, the hubs,
/// which lead from each square where it may end back to each square where it may start.
class LinkGraph {
public:
    /// The colours must add up, on two squares or more. Nothing when the budget runs out.
    static std::optional<LinkGraph> of(const Errand& errand, Budget& budget);

    [[nodiscard]] int nodeCount() const { return static_cast<int>(isDark_.size()); }
    [[nodiscard]] int squareCount() const { return static_cast<int>(squares_.size()); }
    /// Every link's number is below this, though not every number is a link.
    [[nodiscard]] int linkLimit() const { return kLinksPerNode * nodeCount(); }
    [[nodiscard]] bool hasHubs() const { return nodeCount() > squareCount(); }
    [[nodiscard]] bool isHub(int node) const { return node >= squareCount(); }
    [[nodiscard]] bool isDark(int node) const { return isDark_[node] != 0; }
    [[nodiscard]] Square squareOf(int node) const { return squares_[node]; }
    /// Leaves out the hubs.
    [[nodiscard]] std::vector<Square> squaresOf(std::span<const int> nodes) const;
    [[nodiscard]] std::optional<int> start() const { return start_; }
    /// Whether an open route may have a free end on this square. A given start is no free end.
    [[nodiscard]] bool mayEndOn(int node) const;
    [[nodiscard]] std::span<const Arc> arcs(int node) const {
        return {arcs_.data() + firstArc_[node], arcs_.data() + firstArc_[node + 1]};
    }
    /// The links that are part of the question, each with one of its nodes: hub to start, and hub to hub.
    [[nodiscard]] const std::vector<std::pair<int, Arc>>& givenLinks() const { return givenLinks_; }

    /// The route that follows the chosen links, which must form one cycle through every node.
    [[nodiscard]] std::optional<Route> routeAlong(std::span<const std::uint8_t> isChosen, Budget& budget) const;

private:
    /// A node numbers its four links up the board, and its link to a hub.
    static constexpr int kLinksPerNode = 5;
    static constexpr int hubLinkOf(int node) { return kLinksPerNode * node + 4; }

    void addHubs(const std::array<std::vector<Arc>, 2>& hubArcs, bool firstIsDark, bool hasTwo);

    std::vector<Square> squares_;
    std::vector<std::uint8_t> isDark_;
    std::vector<int> firstArc_;
    std::vector<Arc> arcs_;
    std::vector<std::pair<int, Arc>> givenLinks_;
    std::optional<int> start_;
};

} // namespace chessplan::tour
