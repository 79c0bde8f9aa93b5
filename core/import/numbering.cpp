// A tour as a grid of step numbers, with or without the labels that Chessplan prints round it.
#include "core/base/text.hpp"
#include "core/import/grid_lines.hpp"
#include "core/import/symbols.hpp"

#include <algorithm>

namespace chessplan::io {
namespace {

constexpr int kUnvisited = -1;
constexpr int kWalled = -2;
/// A knight stands where the numbers start from.
constexpr int kStart = -3;
constexpr int kBlank = -4;

struct StepRow {
    int line = 0;
    std::vector<int> steps;
    /// A bar sets its first number apart.
    bool isLabelled = false;

    /// A row of a plain grid may have a number at both ends, and columns may be numbered in order.
    [[nodiscard]] bool hasSteps() const {
        const auto breaksRun = [](int step, int next) { return next != step + 1; };
        const auto isStep = [&](int step) { return step >= 0 && step != steps.front(); };
        return std::ranges::any_of(steps, isStep) &&
               (isLabelled || std::ranges::adjacent_find(steps, breaksRun) != steps.end());
    }
};

/// Between delimiters, a blank cell counts.
std::vector<std::string_view> cellsOf(std::string_view text) {
    text = holdsAny(text, "[]{}") ? trim(text, " \t,;[]{}") : text;
    for (const char delimiter : {',', ';', '\t', '|'}) {
        std::vector<std::string_view> cells = splitCells(text, delimiter);
        if (cells.size() > 1 &&
            std::ranges::none_of(cells, [](std::string_view cell) { return holdsAny(cell, " \t"); })) {
            return cells;
        }
    }
    std::vector<std::string_view> cells;
    for (std::string_view cell; !(cell = takeWord(text, " \t,;|")).empty();) {
        cells.push_back(cell);
    }
    return cells;
}

std::optional<int> stepIn(std::string_view cell) {
    if (const std::optional<std::int64_t> number = parseInteger(cell); number >= kUnvisited) {
        return static_cast<int>(std::min<std::int64_t>(*number, kMaxSide * kMaxSide + 1));
    }
    if (cell.size() != 1) {
        return cell.empty() ? std::optional(kBlank) : std::nullopt;
    }
    switch (itemOf(cell.front()).value_or(Item::Pawn)) {
    case Item::Empty:
        return kUnvisited;
    case Item::Wall:
        return kWalled;
    case Item::Knight:
        return kStart;
    default:
        return std::nullopt;
    }
}

std::optional<StepRow> stepRowOf(const BodyLine& line) {
    if (line.plain.size() > kLongestRowBytes) {
        return std::nullopt;
    }
    const std::vector<std::string_view> cells = cellsOf(line.plain);
    StepRow row{.line = line.number};
    for (const std::string_view cell : cells) {
        const std::optional<int> step = stepIn(cell);
        if (!step || row.steps.size() > kMaxSide + 1) {
            return std::nullopt;
        }
        row.steps.push_back(*step);
    }
    const auto hasBarBefore = [&](std::size_t at) {
        return at < cells.size() && holdsAny({cells[at - 1].end(), cells[at].begin()}, "|");
    };
    row.isLabelled = hasBarBefore(1) && !hasBarBefore(2);
    return row.steps.empty() ? std::nullopt : std::optional(row);
}

/// Removes a line that gives the size, and the blank column that a delimiter after every number makes.
void trimEdges(std::vector<StepRow>& rows) {
    while (std::ranges::all_of(rows,
                               [](const StepRow& row) { return row.steps.size() > 1 && row.steps.back() == kBlank; })) {
        std::ranges::for_each(rows, [](StepRow& row) { row.steps.pop_back(); });
    }
    const std::vector sides{static_cast<int>(rows.size()) - 1, static_cast<int>(rows.back().steps.size())};
    const std::vector<int>& first = rows.front().steps;
    if (first.size() < rows.back().steps.size() &&
        (std::ranges::is_permutation(first, sides) || (sides[0] == sides[1] && first == std::vector{sides[0]}))) {
        rows.erase(rows.begin());
    }
}

/// Checks the rank numbers and removes them.
void takeLabels(std::vector<StepRow>& rows, int files) {
    const int width = static_cast<int>(rows.front().steps.size());
    if (files == 0 ? !rows.front().isLabelled : files == width) {
        return;
    }
    if (files != 0 && files != width - 1) {
        throw InputError(rows.front().line, "the file letters do not fit these rows: give one for each, from a");
    }
    int rank = static_cast<int>(rows.size());
    for (StepRow& row : rows) {
        if (row.steps.front() != rank--) {
            throw InputError(row.line, {"on a board of {} this one should be numbered {}",
                                        counted(std::ssize(rows), "row"), rank + 1});
        }
        row.steps.erase(row.steps.begin());
    }
}

struct Visit {
    int step = 0;
    Square square;
};

std::vector<Visit> visitsOf(std::span<const StepRow> rows) {
    std::vector<Visit> visits;
    const int height = static_cast<int>(rows.size());
    for (int row = 0; row < height; ++row) {
        for (int file = 0; file < std::ssize(rows[row].steps); ++file) {
            if (const int step = rows[row].steps[file]; step >= 0 || step == kStart) {
                visits.push_back({step, {file, height - 1 - row}});
            }
        }
    }
    // Programs count from 0, or else leave 0 where the tour has not been.
    if (std::ranges::count(visits, 0, &Visit::step) > 1) {
        std::erase_if(visits, [](const Visit& visit) { return visit.step == 0; });
        if (constexpr std::size_t kMostCodes = 7; visits.size() <= kMostCodes) {
            throw InputError(
                rows.front().line,
                "these numbers may be a tour's first steps or stand for pieces: write . for 0, and letters for pieces");
        }
    }
    std::ranges::stable_sort(visits, {}, &Visit::step);
    for (std::size_t at = 0; at < visits.size(); ++at) {
        const auto [step, square] = visits[at];
        const int before = at == 0 ? kStart : visits[at - 1].step;
        const int line = rows[height - 1 - square.rank].line;
        if (at > 0 && step == before) {
            throw InputError(line,
                             {"{} and {} have the same step number: number a tour's squares 1, 2, 3 and so on, or "
                              "draw a board with symbols",
                              nameOf(visits[at - 1].square), nameOf(square)});
        }
        if (const int next = before == kStart ? (at == 0 ? 1 : 2) : before + 1; step > next) {
            throw InputError(line,
                             {"step {} of the tour is missing: the next is {}, on {}", next, step, nameOf(square)});
        }
    }
    return visits;
}

/// Whether the first move is no knight's, and unlike all the others.
bool startsOddly(std::span<const Visit> visits) {
    const auto stepOf = [](const Visit& from, const Visit& to) { return MoveSet::written(to.square - from.square); };
    const Step first = stepOf(visits[0], visits[1]);
    const auto isAlike = [&](const Visit& from, const Visit& to) { return stepOf(from, to) == first; };
    return !builtIn(Item::Knight).moves.contains(first) &&
           std::adjacent_find(visits.begin() + 1, visits.end(), isAlike) == visits.end();
}

/// Whether the rows count from 1 with no gap. A king's tour may run along them, as numbers for columns do.
bool countsThrough(std::span<const StepRow> rows) {
    std::vector<int> steps;
    for (const StepRow& row : rows) {
        std::copy_if(row.steps.begin() + (row.isLabelled ? 1 : 0), row.steps.end(), std::back_inserter(steps),
                     [](int step) { return step != kWalled; });
    }
    std::ranges::sort(steps);
    return steps.size() > 1 && steps.front() == 1 && steps.back() == std::ssize(steps) &&
           std::ranges::adjacent_find(steps) == steps.end();
}

Drawing drawingOfSteps(std::span<const StepRow> rows, std::vector<BodyLine>& others) {
    Drawing drawing{.form = "a numbered tour", .isNumbered = true};
    for (const StepRow& row : rows) {
        std::string& symbols = drawing.rows.emplace_back(Row{row.line}).symbols;
        for (const int step : row.steps) {
            symbols += symbolOf(step == kWalled ? Item::Wall : Item::Empty);
        }
    }
    const int width = usualWidth(drawing.rows);
    for (const StepRow& row : rows) {
        if (std::ssize(row.steps) != width) {
            throw InputError(
                row.line,
                {"this row has {}, and other rows have {}: write # for a wall, and . where the tour has not been",
                 counted(std::ssize(row.steps), "square"), width});
        }
    }
    const std::vector<Visit> visits = visitsOf(rows);
    const auto blank =
        std::ranges::find_if(rows, [](const StepRow& row) { return std::ranges::count(row.steps, kBlank) > 0; });
    if (blank != rows.end()) {
        drawing.warnings.add(blank->line,
                             "blank cells were taken as squares that the tour has not reached: write # for a wall");
    }
    if (visits.size() > 1 && visits[0].step == 0 && startsOddly(visits)) {
        drawing.warnings.add(rows.front().line,
                             {"the 0 on {} was taken as the start: write # for a wall", nameOf(visits[0].square)});
    }
    std::string plan;
    for (const Visit& visit : visits) {
        plan.append(plan.empty() ? "" : "-").append(nameOf(visit.square));
    }
    drawing.keys.push_back({rows.front().line, "plan", std::move(plan)});
    // The length that is printed above a tour tells whether it is closed.
    for (const std::int64_t moves : {std::ssize(visits) - 1, std::ssize(visits)}) {
        const auto isLength = [length = counted(moves, "move").text()](const BodyLine& line) {
            return trim(line.plain) == length;
        };
        if (std::erase_if(others, isLength) > 0 && moves == std::ssize(visits)) {
            drawing.keys.push_back({rows.front().line, "closed", "yes"});
        }
    }
    return drawing;
}

} // namespace

std::optional<Drawing> takeNumbering(std::vector<BodyLine>& lines) {
    if (std::ranges::none_of(lines, [](const BodyLine& line) { return std::ranges::any_of(line.plain, isDigit); })) {
        return std::nullopt;
    }
    const auto isFrame = [](const BodyLine& line) {
        return isRule(line.plain) && line.plain.find("- ") == std::string::npos;
    };
    for (auto first = lines.begin(); first != lines.end();) {
        std::vector<StepRow> rows;
        int numbered = 0;
        auto end = first;
        for (; end != lines.end() && rows.size() <= kMaxSide; ++end) {
            if (isFrame(*end)) {
                continue;
            }
            std::optional<StepRow> row = stepRowOf(*end);
            const bool hasSteps = row && row->hasSteps();
            // A board may stand just above, with only a gap between.
            if (!row ||
                (!rows.empty() && (end->followsHeader || (end->blanksAbove > 0 && (numbered == 0 || !hasSteps))))) {
                break;
            }
            numbered += hasSteps ? 1 : 0;
            rows.push_back(std::move(*row));
        }
        const bool isAlone = first == lines.begin() && end == lines.end() && rows.size() > 1;
        const bool isWholeTour = (isAlone || (!rows.empty() && rows.front().isLabelled)) && countsThrough(rows);
        if (numbered < 2 && !isWholeTour) {
            first = std::max(end, first + 1);
            continue;
        }
        int files = 0;
        if (end != lines.end() && countFileLetters(end->plain) != 0) {
            files = countFileLetters((end++)->plain);
        }
        if (first != lines.begin() && countFileLetters(first[-1].plain) != 0) {
            files = countFileLetters((--first)->plain);
        }
        trimEdges(rows);
        takeLabels(rows, files);
        lines.erase(first, end);
        return drawingOfSteps(rows, lines);
    }
    return std::nullopt;
}

} // namespace chessplan::io
