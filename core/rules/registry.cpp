#include "core/rules/registry.hpp"

#include "core/base/text.hpp"
#include "core/kind/kind_list.hpp"

namespace chessplan {
namespace {

std::optional<Message> findItemProblem(const KindRules& kind, const Puzzle& puzzle) {
    const Board& board = puzzle.board;
    const auto slides = [&](Item item) {
        return kind.pieceRange == PieceRange::Leapers && !board.movesOf(item).onlyLeaps();
    };
    for (const Item item : board.contents()) {
        if (!kind.allows(item, board.pieceSet())) {
            const std::string square = nameOf(board.squaresOf(item).front());
            if (kind.namesPiece && isPiece(item) && kind.takes(item, board.pieceSet())) {
                return Message("Remove the {} on {}: a {} puzzle starts with no piece on the board. The line \"piece: "
                               "{}\" says what to place.",
                               board.nameOf(item), square, kind.word(), symbolOf(item));
            }
            return slides(item)
                       ? Message("Remove the {} on {}: it slides, and a {} puzzle takes only a piece that leaps.",
                                 board.nameOf(item), square, kind.word())
                       : Message("Remove the {0} on {1}: a {2} puzzle has no {0}s.", board.nameOf(item), square,
                                 kind.word());
        }
    }
    if (kind.namesPiece && slides(puzzle.piece)) {
        return Message("Choose another piece: the {} slides, and a {} puzzle takes only a piece that leaps.",
                       board.nameOf(puzzle.piece), kind.word());
    }
    if (kind.hasOnePiece) {
        if (const std::vector<Square> pieces = board.pieces(); pieces.size() > 1) {
            return Message("A {} puzzle takes one piece, and this board has {}: remove the one on {}.", kind.word(),
                           grouped(std::ssize(pieces)), nameOf(pieces.back()));
        }
    }
    return std::nullopt;
}

std::optional<Message> findOptionProblem(const KindRules& kind, const Puzzle& puzzle) {
    for (const OptionSpec& option : kind.options) {
        if (option.type == OptionSpec::Type::Number && !puzzle.options.contains(option.key)) {
            return Message("A {0} puzzle needs a number for \"{1}\", such as \"{1}: {2}\".", kind.word(), option.key,
                           option.initial);
        }
        if (const std::int64_t value = puzzle.option(option.key); value < 0 || value > option.maximum) {
            return Message("\"{}\" must be from 0 to {}.", option.key, grouped(option.maximum));
        }
    }
    return std::nullopt;
}

} // namespace

std::span<const KindRules> allRules() {
#define CHESSPLAN_RULES_OF(kind) kind::makeRules(),
    static const std::array all{CHESSPLAN_KINDS(CHESSPLAN_RULES_OF)};
    return all;
}

const KindRules* findRules(std::string_view id) {
    const auto found = std::ranges::find(allRules(), id, &KindRules::id);
    return found == allRules().end() ? nullptr : &*found;
}

const KindRules& rulesOf(const Puzzle& puzzle) {
    if (const KindRules* kind = findRules(puzzle.kind)) {
        return *kind;
    }
    throw Refusal({"there is no kind of puzzle called \"{}\"", puzzle.kind});
}

std::optional<Message> findProblem(const Puzzle& puzzle) {
    const KindRules& kind = rulesOf(puzzle);
    if (puzzle.unread) {
        return puzzle.unread->cause;
    }
    if (auto problem = findItemProblem(kind, puzzle)) {
        return problem;
    }
    if (auto problem = findOptionProblem(kind, puzzle)) {
        return problem;
    }
    return kind.findProblem(puzzle);
}

} // namespace chessplan
