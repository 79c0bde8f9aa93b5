// Each move of one piece, marked with what it loses.
#include "core/board/replay.hpp"
#include "core/engine/analysis.hpp"
#include "core/engine/kinds.hpp"
#include "core/engine/views.hpp"

namespace chessplan {
namespace {

/// Where the selected piece is now. With none selected, the one that moves next, or else moved last.
std::optional<Square> valuedPiece(const Board& board, const Plan& plan, std::size_t made,
                                  std::optional<Square> selected) {
    if (selected && isPiece(board.at(*selected))) {
        for (const Move move : std::span(plan).first(made)) {
            selected = move.from == selected ? move.to : selected;
        }
        return selected;
    }
    if (!plan.empty()) {
        return made < plan.size() ? plan[made].from : plan.back().to;
    }
    const std::vector<Square> pieces = board.pieces();
    return pieces.empty() ? std::nullopt : std::optional(pieces.front());
}

Overlay drawValues(const Board& board, Square piece, const MoveValues& values) {
    enum Grade { Best, OneMore, More, DeadEnd, Unproven };
    const Message name = nameOfPiece(board, piece);
    const bool isProven = values.best.status == Status::Solved;
    const Message best = isProven ? counted(*values.best.count(), "move") : Message();
    Overlay overlay{.caption = values.best.status == Status::Impossible ? "It cannot be finished from here."
                               : !isProven ? "The best way on from here is unproven, and so are the values."
                               : values.moves.empty()
                                   ? Message("From here it takes {}, and {} cannot move.", best, name)
                                   : Message("From here it takes {}. This is what each move of {} adds.", best, name),
                    .scale = Overlay::Scale::Classes,
                    .legend = {"★: best", "+1", "+2 or more", "×: dead end"},
                    .shades = std::vector<float>(board.size().area(), Overlay::kNoShade),
                    .colours = {3, 5, 1, 7, 2},
                    .lit = Evident{{}, {piece}}};
    std::map<Square, std::pair<std::string, Message>> words;
    for (const MoveValue& value : values.moves) {
        const auto mark = [&](Grade grade, std::string label, Message tooltip) {
            overlay.shades[board.size().index(value.move.to)] = grade;
            words[value.move.to] = {std::move(label), std::move(tooltip)};
        };
        if (const std::optional<std::int64_t> loss = values.lossOf(value); loss == 0) {
            mark(Best, "★", {"A best move, with {} to follow", counted(*value.left, "move")});
        } else if (loss) {
            mark(loss == 1 ? OneMore : More, fmt::format("+{}", *loss),
                 {"It wastes {}, with {} to follow", counted(*loss, "move"), counted(*value.left, "move")});
        } else if (value.status == Status::Impossible) {
            mark(DeadEnd, "×", "A dead end: it cannot be finished after this move");
        } else {
            mark(Unproven, "?", "Unproven: the search for this move was cut short");
            overlay.legend.resize(Unproven + 1, "?: unproven");
        }
    }
    overlay.label = [words](Square square) { return words.contains(square) ? words.at(square).first : ""; };
    overlay.tooltip = [words](Square square) { return words.contains(square) ? words.at(square).second : Message(); };
    return overlay;
}

OverlaySource openValues(const Puzzle& puzzle, const Solution& solution) {
    return [&puzzle, &plan = solution.moves](const OverlayQuery& query, Budget& budget) -> Overlay {
        const std::size_t made = std::min<std::size_t>(std::max(query.step, 0), plan.size());
        Position position = kindOf(puzzle).start(puzzle);
        replay(position, std::span(plan).first(made));
        const std::optional<Square> piece = valuedPiece(puzzle.board, plan, made, query.selected);
        if (kindOf(puzzle).isComplete(puzzle, position) || !piece) {
            return {.caption = piece ? "The puzzle is finished here." : "Add a piece to see its moves."};
        }
        Budget brief = budget.within(kViewSeconds);
        return drawValues(position.board(), *piece, valueMoves(puzzle, position, brief, piece));
    };
}

} // namespace

OverlaySpec valuesOverlay() {
    return {.id = "values",
            .name = "Move values",
            .open = openValues,
            .followsSteps = true,
            .followsSelection = true,
            .role = OverlaySpec::Role::Hint};
}

} // namespace chessplan
