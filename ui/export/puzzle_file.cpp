#include "ui/export/puzzle_file.hpp"

#include "core/rules/registry.hpp"
#include "ui/export/atomic_device.hpp"
#include "ui/export/task.hpp"

namespace chessplan::ui {
namespace {

Message placed(const QString& path, int line, const Message& cause) {
    return Message::verbatim(fmt::format("{}:{}: ", shownPath(path).toStdString(), line)) + cause;
}

} // namespace

std::vector<ReadResult> readPuzzleFile(const QString& path, std::string_view kind) {
    try {
        std::vector<ReadResult> results =
            readCollection(path == u'-' ? readStandardInput() : readFile(toPath(path)), kind);
        if (results.size() == 1) {
            requireSolvable(results.front());
        }
        return results;
    } catch (const InputError& error) {
        throw Task::Failure(placed(path, error.line(), error.message));
    }
}

std::optional<Message> problemIn(const QString& path, const ReadResult& read) {
    const std::optional<Message> problem = findProblem(read.puzzle);
    return problem ? std::optional(placed(path, read.boardLine, *problem)) : std::nullopt;
}

} // namespace chessplan::ui
