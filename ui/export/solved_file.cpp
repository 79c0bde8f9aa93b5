#include "ui/export/solved_file.hpp"

#include "ui/export/atomic_device.hpp"
#include "ui/export/task.hpp"

namespace chessplan::ui {

SolvedFile solveFile(const QString& path, std::string_view kind, Budget& budget) {
    try {
        ReadResult read = readPuzzle(path == u'-' ? readStandardInput() : readFile(toPath(path)), kind);
        requireSolvable(read);
        const auto puzzle = std::make_shared<const Puzzle>(std::move(read.puzzle));
        return {Answer::of(puzzle, solve(*puzzle, budget)), std::move(read.warnings)};
    } catch (const InputError& error) {
        const std::string place = fmt::format("{}:{}: ", shownPath(path).toStdString(), error.line());
        throw Task::Failure(Message::verbatim(place) + error.message);
    }
}

} // namespace chessplan::ui
