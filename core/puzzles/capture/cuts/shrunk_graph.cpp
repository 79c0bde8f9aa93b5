#include "core/puzzles/capture/cuts/shrunk_graph.hpp"

#include <numeric>
#include <utility>

namespace chessplan::capture {

ShrunkGraph::ShrunkGraph(const Problem& problem, const FractionalRoutes& routes, int layer)
    : pawnCount_(problem.pawnCount), names_(problem.sink() + 1), sizes_(names_.size(), 1), slacks_(names_.size()) {
    std::iota(names_.begin(), names_.end(), 0);
    nextMembers_ = names_;
    links_.reserve(routes.parts.size());
    for (const auto& [edge, value] : routes.parts) {
        if (layer == edge.layer || layer == Cut::kAllLayers) {
            links_.push_back({edge.low, edge.high, value});
        }
    }
    mergeLinks();
}

bool ShrunkGraph::shrink() {
    bool hasMerged = false;
    for (const auto& [low, high, value] : links_) {
        int kept = names_[low];
        int absorbed = names_[high];
        if (value < 1 - kNegligible || high >= pawnCount_ || kept == absorbed ||
            std::min(slacks_[low], slacks_[high]) < -kLeastViolation) {
            continue;
        }
        if (sizes_[kept] < sizes_[absorbed]) {
            std::swap(kept, absorbed);
        }
        for (int node = absorbed; names_[node] != kept; node = nextMembers_[node]) {
            names_[node] = kept;
        }
        std::swap(nextMembers_[kept], nextMembers_[absorbed]);
        sizes_[kept] += sizes_[absorbed];
        slacks_[kept] += slacks_[absorbed] + 1;
        hasMerged = true;
    }
    if (hasMerged) {
        mergeLinks();
    }
    return hasMerged;
}

/// By a counting sort on the lower name.
void ShrunkGraph::mergeLinks() {
    std::vector<int> ends(names_.size() + 1);
    std::size_t kept = 0;
    for (const auto& [low, high, value] : links_) {
        if (names_[low] == names_[high]) {
            slacks_[names_[low]] -= value;
        } else {
            links_[kept] = {std::min(names_[low], names_[high]), std::max(names_[low], names_[high]), value};
            ++ends[links_[kept++].low + 1];
        }
    }
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    std::vector<Link> sorted(kept);
    for (const Link& link : std::span(links_).first(kept)) {
        sorted[ends[link.low]++] = link;
    }
    links_.clear();
    for (const Link& link : sorted) {
        auto twin = links_.rbegin();
        while (twin != links_.rend() && twin->low == link.low && twin->high != link.high) {
            ++twin;
        }
        if (twin != links_.rend() && twin->low == link.low) {
            twin->value += link.value;
        } else {
            links_.push_back(link);
        }
    }
}

void ShrunkGraph::appendMembers(int name, std::vector<int>& nodes) const {
    nodes.push_back(name);
    for (int node = nextMembers_[name]; node != name; node = nextMembers_[node]) {
        nodes.push_back(node);
    }
}

} // namespace chessplan::capture
