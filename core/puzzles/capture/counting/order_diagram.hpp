#pragma once

#include "core/kind/path_counter.hpp"

namespace chessplan::capture {

/// Sets of capture orders, as a sequence decision diagram in which equal sets have one number. An order is a word of
/// (piece, pawn) letters: by piece, and each piece's latest capture first. All words of a set are equally long.
/// Once the budget has run out, its results mean nothing.
class OrderDiagram {
public:
    static constexpr int kNoOrders = -2;
    /// The set of the one order in which nothing is captured.
    static constexpr int kNoCaptures = -1;

    explicit OrderDiagram(Budget& budget) : budget_(budget) {}

    [[nodiscard]] std::size_t bytes() const { return nodes_.bytes() + questions_.bytes() + answers_.bytes(); }

    /// Each of the orders, with this as the piece's next capture.
    int extend(int orders, int piece, int pawn) {
        if (orders == kNoOrders) {
            return orders;
        }
        if (orders == kNoCaptures || nodeAt(orders).letter.first >= piece) {
            return numberOf({{piece, pawn}, orders, kNoOrders});
        }
        return remembered({orders, piece, pawn}, [&] {
            const Node node = nodeAt(orders);
            return Node{node.letter, extend(node.after, piece, pawn), extend(node.others, piece, pawn)};
        });
    }

    int unite(int some, int more) {
        if (some == more || std::min(some, more) == kNoOrders) {
            return std::max(some, more);
        }
        return remembered({std::min(some, more), std::max(some, more), -1}, [&] {
            const Node a = nodeAt(some);
            const Node b = nodeAt(more);
            return a.letter < b.letter   ? Node{a.letter, a.after, unite(a.others, more)}
                   : b.letter < a.letter ? Node{b.letter, b.after, unite(some, b.others)}
                                         : Node{a.letter, unite(a.after, b.after), unite(a.others, b.others)};
        });
    }

    [[nodiscard]] mpz_class count(int orders, int captures) const {
        PathCounter words(std::array{orders}, budget_);
        while (words.depth() < captures && budget_.spend()) {
            words.advance([&](int /*place*/, PathCounter::Key key) {
                for (int set = key[0]; set != kNoOrders; set = nodeAt(set).others) {
                    words.reach(std::array{nodeAt(set).after});
                }
                budget_.hold(bytes() + words.bytes());
            });
        }
        return words.total();
    }

    /// Visits the orders while `visit(letters)` says to go on. `word` is what comes before them.
    bool list(int orders, std::vector<std::pair<int, int>>& word, const auto& visit) const {
        if (orders == kNoCaptures) {
            return visit(word);
        }
        bool goesOn = true;
        for (; orders != kNoOrders && goesOn; orders = nodeAt(orders).others) {
            word.push_back(nodeAt(orders).letter);
            goesOn = list(nodeAt(orders).after, word, visit);
            word.pop_back();
        }
        return goesOn;
    }

private:
    struct Node {
        /// The lowest that starts a word.
        std::pair<int, int> letter;
        /// What follows it, and the words that start otherwise.
        int after;
        int others;
    };

    [[nodiscard]] Node nodeAt(int number) const {
        const KeyTable::Key key = nodes_[number];
        return {{key[0], key[1]}, key[2], key[3]};
    }
    int numberOf(Node node) {
        return nodes_.intern(std::array{node.letter.first, node.letter.second, node.after, node.others});
    }
    template <typename Work>
    int remembered(std::array<int, 3> question, const Work& work) {
        if (!budget_.spend(8) || !budget_.hold(bytes())) {
            return kNoOrders;
        }
        const int number = questions_.intern(question);
        if (number == answers_.size()) {
            int* const answer = answers_.add();
            *answer = numberOf(work());
        }
        return *answers_[number];
    }

    Budget& budget_;
    KeyTable nodes_{4};
    KeyTable questions_{3};
    Rows<int> answers_;
};

} // namespace chessplan::capture
