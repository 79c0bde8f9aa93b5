// Marks the files that pupils have saved, by replaying them.
#include "app/cli/answer.hpp"
#include "app/cli/console.hpp"
#include "app/cli/source.hpp"
#include "core/base/text.hpp"

#include <fmt/format.h>
#include <numeric>

namespace chessplan::cli {
namespace {

/// A spreadsheet would run a cell that starts as a formula does.
std::string csvText(std::string_view text) {
    std::string cell = !trim(text).empty() && isIn(trim(text).front(), "=+-@") ? "\"'" : "\"";
    for (const char symbol : text) {
        cell.append(symbol == '"' ? 2 : 1, symbol);
    }
    return cell + '"';
}

class ClassMarker {
public:
    ClassMarker(const SolveArguments& arguments, std::optional<std::vector<ReadResult>> first)
        : arguments_(arguments), first_(std::move(first)) {}

    Exit run() {
        if (const std::string& lesson = arguments_.lessonFile; !lesson.empty()) {
            if (!forEachWork(lesson, [this](ReadResult& source, int) {
                    columnOf(source.puzzle, asksSomething(source.puzzle));
                })) {
                return Exit::BadInput;
            }
        }
        for (const std::string& file : arguments_.files) {
            Row row{.file = displayName(file)};
            if (forEachWork(file, [&](ReadResult& source, int index) { mark(file, source, index, row); })) {
                row.pupil = row.pupil.empty() ? row.file : row.pupil;
                rows_.push_back(std::move(row));
            }
        }
        if (!arguments_.solver.printsJson && !rows_.empty()) {
            print(arguments_.printsCsv ? csv() : table());
        }
        return worstOf(outcomes_);
    }

private:
    struct Column {
        Puzzle puzzle;
        std::optional<Solution> best;
    };
    struct Row {
        std::string file;
        std::string pupil;
        /// By column.
        std::map<std::size_t, Mark> marks;

        [[nodiscard]] Mark at(std::size_t column) const { return marks.contains(column) ? marks.at(column) : Mark(); }
        [[nodiscard]] int stars() const {
            return std::accumulate(marks.begin(), marks.end(), 0,
                                   [](int sum, const auto& entry) { return sum + entry.second.stars; });
        }
    };

    /// Reports what cannot be read, and says whether the file could.
    bool forEachWork(const std::string& file, const std::function<void(ReadResult&, int index)>& visit) {
        const auto report = [&](const InputError& error, int index) {
            outcomes_.insert(Exit::BadInput);
            reportBadInput(arguments_, file, error, {displayName(file), index});
        };
        try {
            std::vector<ReadResult> sources =
                first_ ? *std::exchange(first_, {}) : readPuzzles(file, arguments_.source);
            for (int index = 0; ReadResult & source : sources) {
                ++index;
                if (const std::optional<Message> problem = findProblem(source.puzzle)) {
                    report({source.boardLine, *problem}, index);
                } else {
                    visit(source, index);
                }
            }
            return true;
        } catch (const InputError& error) {
            report(error, 0);
            return false;
        }
    }

    /// Puzzles are told apart by their boards, so their order and titles in a pupil's file do not matter.
    std::size_t columnOf(const Puzzle& puzzle, bool mayAdd) {
        const auto found =
            std::ranges::find_if(columns_, [&](const Column& column) { return isSameQuestion(column.puzzle, puzzle); });
        const std::size_t place = found - columns_.begin();
        if (place == columns_.size() && mayAdd) {
            columns_.push_back({puzzle});
            columns_.back().puzzle.plan.clear();
        }
        return place;
    }

    void mark(const std::string& file, ReadResult& source, int index, Row& row) {
        const Puzzle& work = source.puzzle;
        row.pupil = row.pupil.empty() ? work.tag(Puzzle::kPupil) : row.pupil;
        const std::size_t place = columnOf(work, arguments_.lessonFile.empty());
        if (place == columns_.size()) {
            return printWarning(file, {source.boardLine, "this puzzle is not in the lesson, and earns no marks"});
        }
        Column& column = columns_[place];
        const PuzzleKind& kind = kindOf(work);
        std::optional<Review> review;
        Solution best;
        interactively("Reviewing", arguments_.solver.limits, [&](Budget& budget, const StatusLine&) {
            best = column.best ? *column.best : column.best.emplace(solve(column.puzzle, budget));
            if (arguments_.solver.printsJson && kind.objective != Objective::None) {
                review = reviewPlan(work, best, budget);
            }
        });
        if (const std::optional<Plan> finished = finishedPart(work, work.plan)) {
            best = refute(kind, best, *finished).value_or(best);
        }
        if (best.refutation) {
            printInputError(file, {source.planLine, best.reason().summary});
            outcomes_.insert(Exit::Bug);
        }
        const Mark mark = markWork(work, best);
        outcomes_.insert(mark.result == Mark::Result::Unproven ? Exit::Unproven : Exit::Success);
        // Of a puzzle that is there twice, the better counts.
        Mark& kept = row.marks[place];
        kept = std::pair(mark.stars, mark.result) > std::pair(kept.stars, kept.result) ? mark : kept;
        if (arguments_.solver.printsJson) {
            print(markAsJson({row.file, index}, row.pupil, mark, review, source.warnings));
        }
    }

    [[nodiscard]] std::string titleOf(std::size_t column) const {
        const Puzzle& puzzle = columns_[column].puzzle;
        return fmt::format("{}. {}", column + 1, puzzle.title.empty() ? kindOf(puzzle).name.text() : puzzle.title);
    }

    [[nodiscard]] std::string csv() const {
        std::string text = "pupil,file";
        for (std::size_t column = 0; column < columns_.size(); ++column) {
            text += ',' + csvText(titleOf(column));
        }
        text += ",total\r\n";
        for (const Row& row : rows_) {
            text += csvText(row.pupil) + ',' + csvText(row.file);
            for (std::size_t column = 0; column < columns_.size(); ++column) {
                const Mark mark = row.at(column);
                text += mark.result >= Mark::Result::Shown ? fmt::format(",{}", mark.stars)
                                                           : fmt::format(",{}", mark.word());
            }
            text += fmt::format(",{}\r\n", row.stars());
        }
        return text;
    }

    /// Names come last, so that the columns line up in any script.
    [[nodiscard]] std::string table() const {
        const std::size_t width = std::to_string(columns_.size()).size() + 2;
        const std::string most = std::to_string(Mark::kMostStars * columns_.size());
        std::string text;
        std::string titles;
        for (std::size_t column = 0; column < columns_.size(); ++column) {
            text += fmt::format("{:>{}}", column + 1, width);
            titles += titleOf(column) + '\n';
        }
        const std::size_t totalWidth = 2 * most.size() + 5;
        text += fmt::format("{:>{}}  pupil\n", "total", totalWidth);
        for (const Row& row : rows_) {
            for (std::size_t column = 0; column < columns_.size(); ++column) {
                const Mark mark = row.at(column);
                const char sign = mark.result >= Mark::Result::Shown ? static_cast<char>('0' + mark.stars)
                                                                     : "-.!x?"[static_cast<int>(mark.result)];
                text += fmt::format("{:>{}}", sign, width);
            }
            text += fmt::format("{:>{}}  {}\n", fmt::format("{}/{}", row.stars(), most), totalWidth, row.pupil);
        }
        return text + "\nStars, or - untried, . unfinished, ! illegal, x wrong, ? unproven.\n" + titles;
    }

    const SolveArguments& arguments_;
    std::optional<std::vector<ReadResult>> first_;
    std::vector<Column> columns_;
    std::vector<Row> rows_;
    std::set<Exit> outcomes_{Exit::Success};
};

} // namespace

Exit reviewClass(const SolveArguments& arguments, std::optional<std::vector<ReadResult>> first) {
    return ClassMarker(arguments, std::move(first)).run();
}

} // namespace chessplan::cli
