#include "core/puzzles/placement/proofs.hpp"

#include "core/base/text.hpp"

namespace chessplan::placement {
namespace {

Message noRoomPast(int most, const Message& piece) {
    return {"There is no room for {}.", countedPieces(most + 1, piece)};
}

Message explainPairs(const CliqueCover& cover) {
    const int singles = cover.singleCount();
    const int pairs = cover.groups.size() - singles;
    const Message most = countedPieces(pairs + singles, cover.piece);
    return {"By a maximum matching, the {} make {}, each a {}'s move apart, with {} left over. The two squares of a "
            "pair attack each other, so a pair holds one {} at most. That allows {} at most, and this placement has "
            "that many.",
            counted(2 * pairs + singles, "free square"),
            counted(pairs, "pair"),
            cover.piece,
            singles == 0 ? "none" : Message::verbatim(grouped(singles)),
            cover.piece,
            singles == 0 ? most : Message("{} + {} = {}", grouped(pairs), grouped(singles), most)};
}

} // namespace

Message countedPieces(std::int64_t count, const Message& piece) {
    return counted(count, piece.text());
}

int CliqueCover::singleCount() const {
    int singles = 0;
    for (int group = 0; group < groups.size(); ++group) {
        singles += groups.degree(group) == 1 ? 1 : 0;
    }
    return singles;
}

Explanation CliqueCover::explain() const {
    if (singleCount() == groups.size()) {
        return {{"Every free square takes a {}.", piece},
                {"No two free squares are a {}'s move apart, so none can attack another.", piece}};
    }
    const Message summary = noRoomPast(groups.size(), piece);
    if (method == Method::Pairs) {
        return {summary, explainPairs(*this)};
    }
    const Message bound = hasLines() ? Message("Every free square lies on one of {}, and a line holds one {} at most.",
                                               counted(groups.size(), "line"), piece)
                                     : Message("The free squares make {}, in each of which all squares attack each "
                                               "other, so a group holds one {} at most.",
                                               counted(groups.size(), "group"), piece);
    if (!finder.empty()) {
        return {summary, spaced(bound, {"{} found this placement, which fills them all.", finder})};
    }
    if (method == Method::Lines) {
        return {
            summary,
            spaced(bound, "A maximum matching of the lines that cross gives this placement, which fills them all.")};
    }
    const Message how =
        method == Method::Sweep
            ? "it takes the first free square again and again"
            : "from one line to the next it moves two squares on, with a few exceptions that keep the diagonals apart";
    return {summary, spaced(bound, {"This placement fills them all by construction: {}.", how})};
}

Explanation SearchBound::explain() const {
    std::int64_t left = 0;
    std::int64_t branches = 0;
    int most = 0;
    for (const SearchedPart& part : parts) {
        left += std::ssize(part.squares);
        branches += part.branches;
        most += part.most;
    }
    Message argument = "The proof is by exact search.";
    if (!dropped.empty()) {
        argument = spaced(argument, {"It drops {}, from which a {} could always move to a square that attacks no more.",
                                     counted(std::ssize(dropped), "square"), piece});
    }
    if (!squares.empty()) {
        argument = spaced(argument, {"It puts {} on squares that attack none of those left.",
                                     countedPieces(std::ssize(squares), piece)});
    }
    if (!parts.empty()) {
        const Message where = parts.size() == 1
                                  ? Message()
                                  : Message(", in {} that no attack joins,", counted(std::ssize(parts), "part"));
        const Message how = branches == 0 ? Message("with no need to branch")
                                          : Message("in each of {} of a branch and bound", counted(branches, "case"));
        argument =
            spaced(argument, {"The {} to settle{} hold {} at most. Weights on groups of squares that attack each "
                              "other show it, {}.",
                              counted(left, "square"), where, countedPieces(most, piece), how});
    }
    return {noRoomPast(most + static_cast<int>(squares.size()), piece), argument};
}

Explanation OpenGap::explain() const {
    return {noRoomPast(most, piece),
            {"The best placement found has {}. Counting groups of squares that attack each other shows that none has "
             "more than {}.",
             countedPieces(found, piece), grouped(most)}};
}

} // namespace chessplan::placement
