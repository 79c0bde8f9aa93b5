#include "core/format/writer.hpp"

#include "core/base/text.hpp"
#include "core/board/replay.hpp"
#include "core/format/header.hpp"
#include "core/import/definitions.hpp"
#include "core/import/symbols.hpp"
#include "core/rules/registry.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <utility>

namespace chessplan {
namespace {

bool hasCoveredTarget(const Board& board) {
    return board.target() && board.at(*board.target()) != Item::Empty;
}

/// Each row between `before` and `after`.
std::string gridText(const Board& board, std::string_view before = "", std::string_view after = "\n") {
    std::string text;
    for (int rank = board.size().height - 1; rank >= 0; --rank) {
        text += before;
        for (int file = 0; file < board.size().width; ++file) {
            text += symbolOf(board.topItem({file, rank}));
        }
        text += after;
    }
    return text;
}

/// A goal that strayed from the board's size or walls would make the file unreadable, so it is brought into line.
std::string goalText(const Puzzle& puzzle) {
    if (!puzzle.goal) {
        return {};
    }
    const Size size = puzzle.board.size();
    Board goal = puzzle.goal->resized(size);
    for (int index = 0; index < size.area(); ++index) {
        if (const Square square = size.square(index); goal.isOpen(square) != puzzle.board.isOpen(square)) {
            goal.put(square, goal.isOpen(square) ? Item::Wall : Item::Empty);
        }
    }
    return "\ngoal:\n" + gridText(goal);
}

bool prefersLists(const KindRules& kind, const Board& board) {
    constexpr int kLargestAlwaysDrawn = 40 * 40;
    constexpr int kSquaresPerListedItem = 25;
    if (io::hasColours(kind) || std::ranges::any_of(board.items(), isInvented)) { // these have no list
        return false;
    }
    const int area = board.size().area();
    const bool isSparse =
        area > kLargestAlwaysDrawn && (area - board.count(Item::Empty)) * kSquaresPerListedItem < area;
    return isSparse || hasCoveredTarget(board) || board.count(Item::BlackKnight) > 0;
}

/// What a grid can show of the board. Most kinds' grids ignore letter case, and so cannot keep a black knight that
/// another kind left behind.
Board drawablePart(const KindRules& kind, Board board) {
    if (hasCoveredTarget(board)) {
        board.removeTarget();
    }
    for (const Square square : io::hasColours(kind) ? std::vector<Square>() : board.squaresOf(Item::BlackKnight)) {
        board.put(square, Item::Empty);
    }
    return board;
}

void appendKey(std::string& text, std::string_view key, std::string_view value) {
    text.append(key).append(value.empty() ? ":" : ": ").append(value).append("\n");
}

void appendList(std::string& text, const Board& board, Item item) {
    std::string names;
    for (const Square square : board.squaresOf(item)) {
        names.append(nameOf(square)).append(" ");
    }
    if (!names.empty()) {
        appendKey(text, builtIn(item).listKey, trim(names));
    }
}

std::string planText(const KindRules& kind, const Puzzle& puzzle) {
    const bool places = kind.rules(puzzle).placesPieces;
    Board board = puzzle.board;
    std::string text;
    for (const Move move : puzzle.plan) {
        const bool captures = board.size().contains(move.to) && board.at(move.to) == Item::Pawn;
        if (captures) {
            board.put(move.to, Item::Empty);
        }
        text.append(text.empty() ? "" : " ").append(notationOf(move, captures));
        // Where pieces move, a square alone would be read as a move to it.
        text += move.isPlacing() && !places ? '-' + nameOf(move.to) : "";
    }
    return text;
}

void appendOptions(std::string& text, const KindRules& kind, const Puzzle& puzzle, int version) {
    if (kind.namesPiece && puzzle.piece != Item::Knight) {
        appendKey(text, "piece", std::string{symbolOf(puzzle.piece)});
    }
    for (const OptionSpec& option : kind.options) {
        if (puzzle.options.contains(option.key) && option.formatVersion <= version) {
            const std::int64_t value = puzzle.option(option.key);
            const std::string_view yesOrNo = value != 0 ? "yes" : "no";
            appendKey(text, option.key, option.type == OptionSpec::Type::YesNo ? yesOrNo : std::to_string(value));
        }
    }
}

void appendUnknownKeys(std::string& text, const KindRules& kind, const Puzzle& puzzle, int version) {
    for (const auto& [rawKey, value] : puzzle.unknownKeys) {
        const std::string key(trim(printable(rawKey)));
        // In another kind or version, a key that meant nothing may mean something. It is kept, with no effect.
        if (!io::canBeKey(key) || io::hasMeaning(toLower(key), value, &kind, version) ||
            std::ranges::count(Puzzle::kTagKeys, toLower(key)) > 0) {
            text += "// ";
        }
        appendKey(text, key, trim(printable(value)));
    }
}

void requireUncoveredTarget(const Board& board, const Message& form) {
    if (hasCoveredTarget(board)) {
        throw Refusal(Message("{} cannot show the target under the {} on {}.", form,
                              board.nameOf(board.at(*board.target())), nameOf(*board.target())));
    }
}

} // namespace

std::string writeDefinitions(const Puzzle& puzzle) {
    std::string text;
    for (const ItemType& piece : puzzle.board.pieceSet().invented()) {
        text.append(io::definitionOf(piece)).append("\n");
    }
    return text;
}

std::string writePuzzle(const Puzzle& puzzle) {
    return writePuzzleIn(puzzle, 1);
}

std::string writePuzzleIn(const Puzzle& puzzle, int leastVersion) {
    if (puzzle.unread) {
        return puzzle.unread->text + (puzzle.unread->text.ends_with('\n') ? "" : "\n");
    }
    const KindRules& kind = rulesOf(puzzle);
    const Board& board = puzzle.board;
    const int version = std::max(leastVersion, io::versionNeededBy(puzzle));
    std::string text = fmt::format("chessplan {}\npuzzle: {}\n", version, kind.id);
    if (const std::string title = printable(puzzle.title); !trim(title).empty()) {
        appendKey(text, "title", trim(title));
    }
    for (const std::string_view key : Puzzle::kTagKeys) {
        if (!puzzle.tag(key).empty()) {
            appendKey(text, key, puzzle.tag(key));
        }
    }
    text += writeDefinitions(puzzle);
    appendOptions(text, kind, puzzle, version);
    appendUnknownKeys(text, kind, puzzle, version);
    for (io::LineReader comments(puzzle.comments); !comments.atEnd();) {
        text.append("//").append(printable(comments.next().text)).append("\n");
    }
    const bool usesLists = prefersLists(kind, board);
    const Board drawn = usesLists ? Board() : drawablePart(kind, board);
    if (usesLists) {
        appendKey(text, "size", nameOf(board.size()));
    }
    for (const Item item : builtInWhere([](Item each) { return each != Item::Empty; })) {
        if (usesLists || ((item == Item::Target || isBlack(item)) && drawn.count(item) == 0)) {
            appendList(text, board, item);
        }
    }
    if (!puzzle.plan.empty()) {
        appendKey(text, "plan", planText(kind, puzzle));
    }
    if (!usesLists) {
        text.append("\n").append(gridText(drawn));
    }
    return text + goalText(puzzle);
}

std::string writeGrid(const Puzzle& puzzle) {
    requireUncoveredTarget(puzzle.board, "A grid");
    return writeDefinitions(puzzle) + gridText(puzzle.board) + goalText(puzzle);
}

std::string writeTopCoder(const Puzzle& puzzle) {
    requireUncoveredTarget(puzzle.board, "A TopCoder array");
    std::string text = gridText(puzzle.board, " \"", "\",\n");
    text.front() = '{';
    text[text.size() - 2] = '}';
    return writeDefinitions(puzzle) + text;
}

std::string writeFen(const Puzzle& puzzle) {
    const Board& board = puzzle.board;
    for (const Item item : board.contents()) {
        if (item == Item::Wall || item == Item::Target || isInvented(item)) {
            throw Refusal(
                Message("FEN cannot show the {} on {}.", board.nameOf(item), nameOf(board.squaresOf(item).front())));
        }
    }
    std::string text;
    int emptyRun = 0;
    for (const char symbol : gridText(board, "", "/")) {
        if (symbol == symbolOf(Item::Empty)) {
            ++emptyRun;
        } else {
            text += emptyRun > 0 ? std::to_string(std::exchange(emptyRun, 0)) : "";
            text += symbol == '/' ? symbol : io::fenLetterOf(*io::itemOf(symbol));
        }
    }
    return text.replace(text.size() - 1, 1, " w - - 0 1\n");
}

} // namespace chessplan
