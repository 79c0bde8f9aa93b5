// The textbook method: Held and Karp's table for each piece, and then the cheapest way to share the pawns out.
#include "core/base/text.hpp"
#include "core/puzzles/capture/telling/telling.hpp"

#include <bit>
#include <numeric>

namespace chessplan::capture {
namespace {

constexpr int kMostTabledPawns = 12;
constexpr int kMostTabledPieces = 10;

std::string letterOf(int pawn) {
    return {static_cast<char>('A' + pawn)};
}

std::string lettersOf(unsigned set) {
    std::string letters;
    for (; set != 0; set &= set - 1) {
        letters += (letters.empty() ? "" : " ") + letterOf(std::countr_zero(set));
    }
    return letters.empty() ? "–" : letters;
}

std::string figureOf(int moves) {
    return moves < kFar ? std::to_string(moves) : "∞";
}

struct SetTables : Survey {
    SetTables(const Board& whole, Budget& budget) : Survey(whole, budget), board(whole), sets(all + 1) {
        std::iota(sets.begin(), sets.end(), 0);
        std::ranges::stable_sort(sets, {}, [](unsigned set) { return std::popcount(set); });
        for (int piece = 0; piece < std::ssize(pieces) && budget.spend(); ++piece) {
            fill(piece);
        }
        // The last stands for no piece.
        byLater.assign(pieces.size() + 1, std::vector(all + 1, kFar));
        byLater.back()[0] = 0;
        for (int piece = static_cast<int>(pieces.size()) - 1; piece >= 0 && budget.spend(all); --piece) {
            for (unsigned set = 0; set <= all; ++set) {
                byLater[piece][set] = total(piece, set, bestShare(piece, set));
            }
        }
    }

    void fill(int piece) {
        ending.emplace_back((all + 1) * count, kFar);
        alone.emplace_back(all + 1, kFar)[0] = 0;
        for (unsigned set = 1; set <= all; ++set) {
            for (int last = 0; last < count; ++last) {
                if ((set >> last & 1) != 0) {
                    const int moves = ending[piece][set * count + last] = bestPrior(piece, set, last).first;
                    alone[piece][set] = std::min(alone[piece][set], moves);
                }
            }
        }
    }

    /// The moves for the set if this pawn of it comes last, and the pawn before that, or -1.
    [[nodiscard]] std::pair<int, int> bestPrior(int piece, unsigned set, int last) const {
        const unsigned before = set ^ 1U << last;
        std::pair best{before == 0 ? std::min(kFar, moves(piece, pieces[piece], last)) : kFar, -1};
        for (unsigned priors = before; priors != 0; priors &= priors - 1) {
            const int prior = std::countr_zero(priors);
            best = std::min(best, {ending[piece][before * count + prior] + moves(piece, pawns[prior], last), prior});
        }
        return best;
    }

    [[nodiscard]] int bestLast(int piece, unsigned set) const {
        const auto row = std::span(ending[piece]).subspan(set * count, count);
        return alone[piece][set] < kFar ? static_cast<int>(std::ranges::min_element(row) - row.begin())
                                        : std::countr_zero(set);
    }

    [[nodiscard]] int total(int piece, unsigned set, unsigned own) const {
        return std::min(kFar, alone[piece][own] + byLater[piece + 1][set ^ own]);
    }

    [[nodiscard]] unsigned bestShare(int piece, unsigned set) const {
        unsigned best = 0;
        for (unsigned own = set; own != 0; own = (own - 1) & set) {
            best = total(piece, set, own) < total(piece, set, best) ? own : best;
        }
        return best;
    }

    /// Empty where there is none.
    [[nodiscard]] Plan route(int piece, unsigned set, int last) const {
        if (set == 0 || ending[piece][set * count + last] == kFar) {
            return {};
        }
        const int prior = bestPrior(piece, set, last).second;
        Plan whole = route(piece, set ^ 1U << last, prior);
        std::ranges::copy(way(piece, prior < 0 ? pieces[piece] : pawns[prior], last), std::back_inserter(whole));
        return whole;
    }

    /// The routes when this piece takes its share of the set, and the later ones share the rest at best.
    [[nodiscard]] Plan routes(int piece, unsigned set, unsigned own) const {
        Plan whole = route(piece, own, bestLast(piece, own));
        if (piece + 1 < std::ssize(pieces)) {
            std::ranges::copy(routes(piece + 1, set ^ own, bestShare(piece + 1, set ^ own)), std::back_inserter(whole));
        }
        return whole;
    }

    [[nodiscard]] Table::Meaning explain(int piece, unsigned set, int last) const {
        const auto [least, prior] = bestPrior(piece, set, last);
        const Message name = nameOfPiece(board, pieces[piece]);
        if (least == kFar) {
            return {{"There is no way for {} to take {}.", name, lettersOf(set)}};
        }
        const unsigned before = set ^ 1U << last;
        return {before == 0 ? Message("To take {} alone, {} needs {}.", letterOf(last), name, counted(least, "move"))
                            : Message("To take {0} with {1} last, {2} needs {3}: {4} from the row {5} with {6} last, "
                                      "and {7} from {6} to {1}.",
                                      lettersOf(set), letterOf(last), name, counted(least, "move"),
                                      ending[piece][before * count + prior], lettersOf(before), letterOf(prior),
                                      moves(piece, pawns[prior], last)),
                route(piece, set, last)};
    }

    Board board;
    int count = static_cast<int>(pawns.size());
    unsigned all = (1U << count) - 1;
    /// Smallest first.
    std::vector<unsigned> sets;
    /// By piece and set, the fewest moves: by last pawn, with any last, and with the later pieces' help.
    std::vector<std::vector<int>> ending;
    std::vector<std::vector<int>> alone;
    std::vector<std::vector<int>> byLater;
};

class TableTeller {
public:
    TableTeller(Story& story, std::shared_ptr<const SetTables> tables) : story_(story), tables_(std::move(tables)) {}

    int tell() {
        const int pieces = static_cast<int>(tables_->pieces.size());
        letterPawns();
        story_.say("The textbook method measures distances, fills a table over sets of pawns, and shares the pawns "
                   "out. It supposes that only walls are in the way.");
        for (int piece = 0; piece < pieces; ++piece) {
            tellDistances(piece);
        }
        for (int piece = 0; piece < pieces; ++piece) {
            tellSets(piece);
        }
        const int least = tables_->byLater[0][tables_->all];
        if (least == kFar) {
            return least;
        }
        letterPawns();
        unsigned left = tables_->all;
        for (int piece = 0; piece < pieces; ++piece) {
            const unsigned own = tables_->bestShare(piece, left);
            story_.stage.legend.push_back(name(piece));
            story_.shade(tables_->pieces[piece], piece);
            for (unsigned rest = own; rest != 0; rest &= rest - 1) {
                story_.shade(tables_->pawns[std::countr_zero(rest)], piece);
            }
            if (piece + 1 < pieces && left != 0) {
                tellShare(piece, left, own);
            }
            left ^= own;
        }
        story_.stage.table.reset();
        story_.stage.route = tables_->routes(0, tables_->all, tables_->bestShare(0, tables_->all));
        return least;
    }

private:
    [[nodiscard]] Message name(int piece) const { return nameOfPiece(story_.board, tables_->pieces[piece]); }

    void letterPawns() {
        story_.clear();
        for (int pawn = 0; pawn < tables_->count; ++pawn) {
            story_.label(tables_->pawns[pawn], letterOf(pawn));
        }
    }

    [[nodiscard]] std::vector<Message> byPawn(const Message& first) const {
        std::vector<Message> columns{first};
        for (int pawn = 0; pawn < tables_->count; ++pawn) {
            columns.push_back(Message::verbatim(letterOf(pawn)));
        }
        return columns;
    }

    /// Says what the table's current entry means, after an introduction.
    void sayEntry(const Message& introduction) {
        Table::Meaning meaning = story_.stage.table->explain(story_.stage.table->current);
        story_.stage.route = std::move(meaning.route);
        story_.say(spaced(introduction, meaning.sentence));
    }

    void tellDistances(int piece) {
        const Square start = tables_->pieces[piece];
        story_.clear();
        story_.stage = distancesOf(story_.board, story_.board.at(start), start);
        story_.say({"A breadth-first search gives the moves from {} to every square.", name(piece)});
        // The piece's start is the first row.
        const auto originOf = [tables = tables_, start](int row) { return row == 0 ? start : tables->pawns[row - 1]; };
        letterPawns();
        story_.stage.table =
            Table{byPawn("from"),
                  tables_->count + 1,
                  {0, 1},
                  [=, tables = tables_](Table::Entry at) {
                      return at.column == 0        ? (at.row == 0 ? nameOf(start) : letterOf(at.row - 1))
                             : at.row == at.column ? ""
                                                   : figureOf(tables->moves(piece, originOf(at.row), at.column - 1));
                  },
                  [=, tables = tables_, type = story_.board.nameOf(story_.board.at(start))](Table::Entry at) {
                      const Square from = originOf(at.row);
                      const int moves = tables->moves(piece, from, at.column - 1);
                      const std::string to = letterOf(at.column - 1);
                      return moves >= kFar ? Table::Meaning{{"No {} gets from {} to {}.", type, nameOf(from), to}}
                                           : Table::Meaning{{"From {} to {} the {} needs {}.", nameOf(from), to, type,
                                                             counted(moves, "move")},
                                                            tables->way(piece, from, at.column - 1)};
                  }};
        sayEntry("Such a search from each pawn gives this table, where a click on an entry shows its route.");
    }

    /// A small table gains a row at each step, and a large one all sets of the next size.
    void tellSets(int piece) {
        constexpr std::size_t kMostSingleRows = 32;
        const std::vector<unsigned>& sets = tables_->sets;
        const bool isSmall = sets.size() * tables_->pieces.size() <= kMostSingleRows;
        letterPawns();
        Table& table = story_.stage.table.emplace(
            Table{.columns = byPawn("set"),
                  .text =
                      [piece, tables = tables_](Table::Entry at) {
                          const unsigned set = tables->sets[at.row + 1];
                          return at.column == 0 ? lettersOf(set)
                                 : (set >> (at.column - 1) & 1) == 0
                                     ? ""
                                     : figureOf(tables->ending[piece][set * tables->count + at.column - 1]);
                      },
                  .explain =
                      [piece, tables = tables_](Table::Entry at) {
                          return tables->explain(piece, tables->sets[at.row + 1], at.column - 1);
                      }});
        for (auto first = sets.begin() + 1, end = first; first != sets.end(); first = end) {
            const int size = std::popcount(*first);
            end = isSmall ? first + 1
                          : std::find_if(first, sets.end(), [=](unsigned set) { return std::popcount(set) > size; });
            const auto cheapest =
                std::ranges::min_element(first, end, {}, [&](unsigned set) { return tables_->alone[piece][set]; });
            table.rowCount = static_cast<int>(end - sets.begin()) - 1;
            table.current = {static_cast<int>(cheapest - sets.begin()) - 1, tables_->bestLast(piece, *cheapest) + 1};
            sayEntry(first == sets.begin() + 1
                         ? Message("Now {} gets a row for each set of pawns, and a column for the one that it takes "
                                   "last.",
                                   name(piece))
                     : isSmall ? Message()
                               : Message("The sets of {} add {}.", counted(size, "pawn"), counted(end - first, "row")));
        }
    }

    void tellShare(int piece, unsigned left, unsigned best) {
        std::vector<unsigned> shares;
        std::ranges::copy_if(tables_->sets, std::back_inserter(shares),
                             [=](unsigned own) { return (own & ~left) == 0; });
        story_.stage.table =
            Table{{"share", "own", "others", "sum"},
                  static_cast<int>(shares.size()),
                  {static_cast<int>(std::ranges::find(shares, best) - shares.begin()), 3},
                  [=, tables = tables_](Table::Entry at) {
                      const unsigned own = shares[at.row];
                      const std::array moves{0, tables->alone[piece][own], tables->byLater[piece + 1][left ^ own],
                                             tables->total(piece, left, own)};
                      return at.column == 0 ? lettersOf(own) : figureOf(moves[at.column]);
                  },
                  [=, tables = tables_, name = name(piece)](Table::Entry at) {
                      const unsigned own = shares[at.row];
                      const Message share = own == 0 ? Message("no pawn") : Message::verbatim(lettersOf(own));
                      const int moves = tables->total(piece, left, own);
                      return moves == kFar
                                 ? Table::Meaning{{"It cannot be done if {} takes {}.", name, share}}
                                 : Table::Meaning{{"If {} takes {} and leaves the rest to the pieces after it, "
                                                   "that makes {}.",
                                                   name, share, counted(moves, "move")},
                                                  tables->routes(piece, left, own)};
                  }};
        sayEntry({"Each share of {} is tried, and the cheapest is kept.", lettersOf(left)});
    }

    Story& story_;
    std::shared_ptr<const SetTables> tables_;
};

} // namespace

std::optional<int> tellTable(Story& story, Budget& budget) {
    const int pawns = story.board.count(Item::Pawn);
    const auto pieces = std::ssize(story.board.pieces());
    if (pawns > kMostTabledPawns || pieces > kMostTabledPieces) {
        story.say({"The textbook table has a row for each set of pawns, so it doubles with every pawn. It is shown for "
                   "up to {} pawns and {} pieces, and this board has {} and {}.",
                   kMostTabledPawns, kMostTabledPieces, counted(pawns, "pawn"), counted(pieces, "piece")});
        return std::nullopt;
    }
    const auto tables = std::make_shared<const SetTables>(story.board, budget);
    return budget.spend() ? std::optional(TableTeller(story, tables).tell()) : std::nullopt;
}

} // namespace chessplan::capture
