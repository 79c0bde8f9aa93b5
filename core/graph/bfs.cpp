#include "core/graph/bfs.hpp"

#include <utility>

namespace chessplan {

void Bfs::start(std::span<const int> sources) {
    std::uint8_t* const isSeen = isSeen_.data();
    int* const distances = distances_.data();
    if (const std::size_t size = isSeen_.size(); reached().size() > size / 8) {
        for (std::size_t vertex = 0; vertex < size; ++vertex) {
            isSeen[vertex] = distances[vertex] == kUnreached ? isSeen[vertex] : 0;
            distances[vertex] = kUnreached;
        }
    } else {
        for (const int vertex : reached()) {
            isSeen[vertex] = 0;
            distances[vertex] = kUnreached;
        }
    }
    for (const int source : sources) {
        isSeen[source] = 1;
    }
    std::ranges::copy(sources, reached_.get());
    count_ = 0;
    radius_ = -1;
    closeRing(static_cast<int>(sources.size()));
}

bool Bfs::closeRing(int count) {
    ringStart_ = std::exchange(count_, count);
    const int radius = ++radius_;
    for (const int vertex : ring()) {
        distances_[vertex] = radius;
    }
    return ringStart_ < count_;
}

} // namespace chessplan
