#include "app/cli/answer.hpp"
#include "app/cli/console.hpp"
#include "app/cli/source.hpp"
#include "core/format/collection.hpp"
#include "core/format/writer.hpp"

namespace chessplan::cli {
namespace {

/// FEN is a board alone. It is refused where that asks another question, and what else it leaves out is named.
std::string fenOf(const std::string& file, const ReadResult& source) {
    const Puzzle& puzzle = source.puzzle;
    const KindRules& kind = kindOf(puzzle);
    std::string fen = writeFen(puzzle);
    std::string implied;
    try {
        implied = readPuzzle(fen).puzzle.kind;
    } catch (const KindNeeded&) {
        implied.clear();
    }
    if (implied != puzzle.kind) {
        throw Refusal({"FEN cannot say that this is a {} puzzle.", kind.word()});
    }
    if (kind.defaultGoal && kind.goalOf(puzzle) != kind.defaultGoal(puzzle.board)) {
        throw Refusal("FEN cannot show the goal.");
    }
    std::vector<Message> lost;
    for (const auto& [isThere, name] :
         {std::pair(!puzzle.title.empty(), "the title"),
          {!puzzle.plan.empty(), "the plan"},
          {puzzle.goal && !kind.defaultGoal, "the goal"},
          {!puzzle.board.pieceSet().invented().empty(), "the definitions of unused pieces"},
          {!puzzle.comments.empty(), "the comments"},
          {!puzzle.tags.empty(), "the lines for lessons"},
          {!puzzle.unknownKeys.empty(), "the unknown keys"}}) {
        lost.insert(lost.end(), isThere ? 1 : 0, name);
    }
    if (!lost.empty()) {
        printWarning(file, {source.boardLine, {"FEN leaves out {}", enumeration(lost)}});
    }
    return fen;
}

/// JSON is read as a bare board, which mends some unfinished puzzles: pieces on a placement's board become its plan.
std::string jsonOf(const Puzzle& puzzle) {
    std::string json = puzzleAsJson(puzzle);
    if (const std::optional<Message> problem = findProblem(puzzle);
        problem && readPuzzle(json).puzzle.board != puzzle.board) {
        throw Refusal({"JSON would be read back as another board. {}", *problem});
    }
    return json;
}

} // namespace

Exit runConvert(const ConvertArguments& arguments) {
    checkSourceFlags(arguments.source);
    const std::string& file = arguments.file;
    try {
        std::vector<ReadResult> sources = readPuzzles(file, arguments.source);
        for (const ReadResult& each : sources) {
            if (const std::optional<Message> problem = findProblem(each.puzzle)) {
                printWarning(file, {each.boardLine, *problem});
            }
        }
        if (!isOneOf(arguments.form, "fen json")) {
            print(writeCollection(puzzlesOf(std::move(sources))));
            return Exit::Success;
        }
        const ReadResult& source = onlyOne(sources);
        try {
            print(arguments.form == "fen" ? fenOf(file, source) : jsonOf(source.puzzle));
        } catch (const Refusal& refusal) {
            throw InputError(source.boardLine, refusal.message);
        }
        return Exit::Success;
    } catch (const InputError& error) {
        printInputError(file, error);
        return Exit::BadInput;
    }
}

} // namespace chessplan::cli
