// The two textbook methods, on the graph of attacks.
#include "core/graph/bfs.hpp"
#include "core/puzzles/placement/covers.hpp"
#include "core/puzzles/placement/overlays.hpp"

namespace chessplan::placement {
namespace {

Plan placingsOn(const MoveGraph<>& graph, std::span<const int> vertices) {
    Plan plan;
    std::ranges::transform(vertices, std::back_inserter(plan),
                           [&](int vertex) { return Move::placing(graph.squares[vertex]); });
    return plan;
}

/// By vertex, 0 or 1, so that every attack joins the two. Nothing if there is an odd cycle.
std::optional<std::vector<int>> sidesOf(const MoveGraph<>& graph, Budget& budget) {
    std::vector sides(graph.size(), -1);
    Bfs search(graph.size());
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
        if (sides[vertex] < 0) {
            search.start(vertex);
            search.finish(graph.forEachNeighbour(), budget);
            for (const int reached : search.reached()) {
                sides[reached] = (search.distanceTo(reached) + (graph.squares[vertex].isDark() ? 0 : 1)) % 2;
            }
        }
        if (std::ranges::any_of(graph.arcs(vertex), [&](int other) { return sides[other] == sides[vertex]; })) {
            return std::nullopt;
        }
    }
    return sides;
}

/// Kuhn's algorithm, and then König's construction.
class Augmenter {
public:
    Augmenter(Story& story, const MoveGraph<>& graph, std::vector<int> sides)
        : story_(story), graph_(graph), sides_(std::move(sides)), partners_(graph.size(), -1) {}

    void tell(const Message& piece) {
        story_.clear({"one side", "the other side"});
        for (int vertex = 0; vertex < graph_.size(); ++vertex) {
            story_.shade(graph_.squares[vertex], sides_[vertex]);
        }
        story_.say({"The squares fall into two sides, and every attack joins one to the other. A pair that attack each "
                    "other holds one {} at most, so find as many separate pairs as can be.",
                    piece});
        std::vector<int> singles;
        for (int vertex = 0; vertex < graph_.size(); ++vertex) {
            if (sides_[vertex] == 0 && !augmentFrom(vertex)) {
                singles.push_back(vertex);
            }
        }
        stagePairs();
        const int most = graph_.size() - pairs_;
        story_.say({"No augmenting path is left. With {} and {}, at most {} fit.", counted(pairs_, "pair"),
                    counted(most - pairs_, "single square"), most});
        search(singles);
        std::vector<int> chosen;
        for (int vertex = 0; vertex < graph_.size(); ++vertex) {
            if (isReached_[vertex] == (sides_[vertex] == 0)) {
                chosen.push_back(vertex);
            }
        }
        story_.stage.replay = story_.replayOf(placingsOn(graph_, chosen));
        story_.conclude({"Take the first side's squares that an alternating path reaches from its singles, and the "
                         "other side's that none reaches. That fills every pair and single: {}.",
                         countedPieces(std::ssize(chosen), piece)});
    }

private:
    /// Follows alternating paths, shortest first, up to a single square of the second side. -1 if there is none.
    int search(std::vector<int> queue) {
        isReached_.assign(graph_.size(), false);
        cameFrom_.resize(graph_.size());
        for (std::size_t next = 0; next < queue.size(); ++next) {
            isReached_[queue[next]] = true;
            for (const int other : graph_.arcs(queue[next])) {
                if (!isReached_[other]) {
                    isReached_[other] = true;
                    cameFrom_[other] = queue[next];
                    if (partners_[other] < 0) {
                        return other;
                    }
                    queue.push_back(partners_[other]);
                }
            }
        }
        return -1;
    }

    bool augmentFrom(int first) {
        stagePairs();
        const std::string name = nameOf(graph_.squares[first]);
        int end = search({first});
        if (end < 0) {
            story_.light({graph_.squares[first]});
            story_.say({"No alternating path leads from {} to a single square, so it stays single.", name});
            return false;
        }
        std::vector<Square> path;
        while (end >= 0) {
            const int from = partners_[end] = cameFrom_[end];
            story_.stage.route.push_back({graph_.squares[from], graph_.squares[end]});
            path.insert(path.begin(), {graph_.squares[from], graph_.squares[end]});
            end = std::exchange(partners_[from], end);
        }
        story_.light(path);
        const Message pairs = counted(++pairs_, "pair");
        story_.say(path.size() == 2
                       ? Message("Pair {} with {}, which is still single: {}.", name, nameOf(path.back()), pairs)
                       : Message("All that {} attacks are paired, but an augmenting path runs through "
                                 "{}. Its arrows replace its lines, which gains one: {}.",
                                 name, namesOf(path), pairs));
        return true;
    }

    void stagePairs() {
        story_.clear({"paired"});
        story_.label(graph_.squares.front(), ""); // so that the arrows get no numbers
        for (int vertex = 0; vertex < graph_.size(); ++vertex) {
            if (partners_[vertex] >= 0) {
                story_.shade(graph_.squares[vertex], 0);
            }
            if (partners_[vertex] > vertex) {
                story_.stage.links.push_back({graph_.squares[vertex], graph_.squares[partners_[vertex]]});
            }
        }
    }

    Story& story_;
    const MoveGraph<>& graph_;
    std::vector<int> sides_;
    std::vector<int> partners_;
    std::vector<bool> isReached_;
    std::vector<int> cameFrom_;
    int pairs_ = 0;
};

/// Goes through groups of squares that all attack each other, which for queens are the ranks.
class Backtracker {
public:
    Backtracker(Story& story, const MoveGraph<>& graph, Message piece, Budget& budget)
        : story_(story), graph_(graph), piece_(std::move(piece)), budget_(budget), attackers_(graph.size()) {
        std::vector<bool> isGrouped(graph.size());
        for (int first = 0; first < graph.size(); ++first) {
            std::vector<int> group;
            for (int vertex = first; vertex < graph.size() && (vertex == first || !group.empty()); ++vertex) {
                const auto isAttacked = [&](int member) { return std::ranges::count(graph.arcs(vertex), member) > 0; };
                if (!isGrouped[vertex] && std::ranges::all_of(group, isAttacked)) {
                    isGrouped[group.emplace_back(vertex)] = true;
                }
            }
            if (!group.empty()) {
                groups_.push_back(std::move(group));
            }
        }
    }

    bool tell() {
        constexpr int kColours = 8;
        story_.clear();
        for (int group = 0; group < std::ssize(groups_); ++group) {
            for (const int vertex : groups_[group]) {
                story_.shade(graph_.squares[vertex], group % kColours);
                story_.label(graph_.squares[vertex], std::to_string(group + 1));
            }
        }
        story_.say({"The squares of a group all attack each other, so each of these {} holds one {} at most. "
                    "Backtracking fills them in turn.",
                    counted(std::ssize(groups_), "group"), piece_});
        for (int gaps = 0; !fill(0, gaps); ++gaps) {
            story_.clear();
            if (isCutShort()) {
                story_.conclude({"After {} it has no end in sight.", counted(deadEnds_, "dead end")});
                return false;
            }
            story_.say({"Every way has been tried, so there is no room for {}. Start again, with one group more left "
                        "empty.",
                        countedPieces(std::ssize(groups_) - gaps, piece_)});
        }
        story_.clear();
        story_.stage.replay = story_.replayOf(placingsOn(graph_, placed_));
        story_.conclude({"That makes {}, after {}, and more have been ruled out.",
                         countedPieces(std::ssize(placed_), piece_), counted(deadEnds_, "dead end")});
        return true;
    }

private:
    bool isCutShort() {
        constexpr int kMostDeadEnds = 200'000;
        return deadEnds_ >= kMostDeadEnds || !budget_.spend(64);
    }

    /// The groups from this one on, but for so many.
    bool fill(int group, int gaps) {
        if (group == std::ssize(groups_)) {
            return true;
        }
        bool hasTried = false;
        for (const int vertex : groups_[group]) {
            if (attackers_[vertex] == 0 && !isCutShort()) {
                placed_.push_back(vertex);
                std::ranges::for_each(graph_.arcs(vertex), [&](int other) { ++attackers_[other]; });
                say(group, [&, again = std::exchange(hasTried, true)] {
                    const std::string name = nameOf(graph_.squares[vertex]);
                    return again ? Message("Back up to group {}, and move its {} on to {}.", group + 1, piece_, name)
                                 : Message("Group {}: put a {} on {}, its first free square.", group + 1, piece_, name);
                });
                if (fill(group + 1, gaps)) {
                    return true;
                }
                std::ranges::for_each(graph_.arcs(vertex), [&](int other) { --attackers_[other]; });
                placed_.pop_back();
            }
        }
        if (gaps > 0 && !isCutShort()) {
            say(group, [&] { return Message("Leave group {} empty.", group + 1); });
            return fill(group + 1, gaps - 1);
        }
        if (!hasTried && !isCutShort()) {
            ++deadEnds_;
            say(group, [&] { return Message("A dead end: every square of group {} is attacked.", group + 1); });
        }
        return false;
    }

    void say(int group, const auto& sentence) {
        if (story_.skips()) {
            return;
        }
        story_.clear({"×: attacked", "this group"});
        for (int vertex = 0; vertex < graph_.size(); ++vertex) {
            if (attackers_[vertex] > 0) {
                story_.shade(graph_.squares[vertex], 0);
                story_.label(graph_.squares[vertex], "×");
            }
        }
        std::ranges::for_each(groups_[group], [&](int vertex) { story_.shade(graph_.squares[vertex], 1); });
        story_.stage.replay = story_.replayOf(placingsOn(graph_, placed_));
        story_.say(sentence());
    }

    Story& story_;
    const MoveGraph<>& graph_;
    Message piece_;
    Budget& budget_;
    std::vector<std::vector<int>> groups_;
    std::vector<int> attackers_;
    std::vector<int> placed_;
    int deadEnds_ = 0;
};

} // namespace

bool tellMethod(Story& story, Budget& budget) {
    const Attacks attacks(story.board, placingRules(story.puzzle));
    const Message piece = attacks.piece().name;
    const std::optional<MoveGraph<>> graph = attackGraph(attacks, budget);
    std::optional<std::vector<int>> sides = graph ? sidesOf(*graph, budget) : std::nullopt;
    if (!graph || !budget.spend()) {
        return false;
    }
    if (graph->size() == 0) {
        story.conclude({"With no free square there is nothing to work out: {}.", countedPieces(0, piece)});
    } else if (sides) {
        Augmenter(story, *graph, std::move(*sides)).tell(piece);
    } else {
        return Backtracker(story, *graph, piece, budget).tell();
    }
    return true;
}

} // namespace chessplan::placement
