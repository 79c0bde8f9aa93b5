#include "core/puzzles/tour/splay_paths.hpp"

#include <utility>

namespace chessplan::tour {

void SplayPaths::attach(int parent, int side, int child) {
    Node& node = nodes_[parent];
    node.children[side] = child;
    node.size = 1 + nodes_[node.children[0]].size + nodes_[node.children[1]].size;
    nodes_[child].parent = parent;
}

int SplayPaths::detach(int parent, int side) {
    const int child = nodes_[parent].children[side];
    attach(parent, side, 0);
    nodes_[child].parent = 0;
    return child;
}

int SplayPaths::buildTree(std::span<const int> vertices) {
    if (vertices.empty()) {
        return 0;
    }
    const std::size_t middle = vertices.size() / 2;
    const int root = vertices[middle] + 1;
    attach(root, 0, buildTree(vertices.first(middle)));
    attach(root, 1, buildTree(vertices.subspan(middle + 1)));
    return root;
}

void SplayPaths::addCycle(std::span<const int> vertices) {
    nodes_[buildTree(vertices)].isCycle = true;
    ++cycleCount_;
}

void SplayPaths::passDown(int index) {
    Node& node = nodes_[index];
    if (std::exchange(node.isReversed, false)) {
        std::swap(node.children[0], node.children[1]);
        for (const int child : node.children) {
            nodes_[child].isReversed = !nodes_[child].isReversed;
        }
    }
}

void SplayPaths::rotate(int index) {
    const int parent = nodes_[index].parent;
    const int grandparent = nodes_[parent].parent;
    const int side = nodes_[parent].children[1] == index ? 1 : 0;
    attach(parent, side, nodes_[index].children[1 - side]);
    attach(index, 1 - side, parent);
    nodes_[index].parent = grandparent;
    if (grandparent != 0) {
        nodes_[grandparent].children[nodes_[grandparent].children[1] == parent ? 1 : 0] = index;
    }
}

void SplayPaths::splay(int index) {
    for (int above = index; above != 0; above = nodes_[above].parent) {
        ancestors_.push_back(above);
    }
    const bool isCycle = std::exchange(nodes_[ancestors_.back()].isCycle, false);
    for (; !ancestors_.empty(); ancestors_.pop_back()) {
        passDown(ancestors_.back());
    }
    while (const int parent = nodes_[index].parent) {
        if (const int grandparent = nodes_[parent].parent) {
            const bool isStraight =
                (nodes_[parent].children[0] == index) == (nodes_[grandparent].children[0] == parent);
            rotate(isStraight ? parent : index);
        }
        rotate(index);
    }
    nodes_[index].isCycle = isCycle;
}

/// Also makes it the root.
int SplayPaths::placeOf(int index) {
    splay(index);
    return nodes_[nodes_[index].children[0]].size;
}

/// Also makes the node found the root.
int SplayPaths::select(int root, int place) {
    for (int index = root;;) {
        passDown(index);
        const int before = nodes_[nodes_[index].children[0]].size;
        if (place == before) {
            splay(index);
            return index;
        }
        index = nodes_[index].children[place > before ? 1 : 0];
        place -= place > before ? before + 1 : 0;
    }
}

/// Makes the end of a path the root, with nothing on the given side of it.
void SplayPaths::turnToEnd(int index, int side) {
    splay(index);
    if (nodes_[index].children[side] != 0) {
        nodes_[index].isReversed = true;
        passDown(index);
    }
}

bool SplayPaths::areTogether(int one, int other) {
    splay(one + 1);
    splay(other + 1);
    return one == other || nodes_[one + 1].parent != 0;
}

int SplayPaths::sizeOfPiece(int vertex) {
    splay(vertex + 1);
    return nodes_[vertex + 1].size;
}

int SplayPaths::vertexAt(int vertex, int place) {
    splay(vertex + 1);
    return select(vertex + 1, place) - 1;
}

void SplayPaths::join(int one, int other) {
    if (areTogether(one, other)) {
        nodes_[other + 1].isCycle = true;
        ++cycleCount_;
        return;
    }
    turnToEnd(one + 1, 1);
    turnToEnd(other + 1, 0);
    attach(one + 1, 1, other + 1);
}

void SplayPaths::cut(int one, int other) {
    const int onePlace = placeOf(one + 1);
    const int root = other + 1;
    const int gap = onePlace - placeOf(root);
    const bool wasCycle = std::exchange(nodes_[root].isCycle, false);
    cycleCount_ -= wasCycle ? 1 : 0;
    if (gap != 1 && gap != -1) {
        return; // The edge was the one from the cycle's last node to its first.
    }
    const int side = gap == 1 ? 1 : 0;
    const int piece = detach(root, side);
    if (wasCycle) {
        const int farEnd = select(piece, side == 1 ? nodes_[piece].size - 1 : 0);
        attach(farEnd, side, root);
    }
}

} // namespace chessplan::tour
