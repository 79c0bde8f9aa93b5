// All JSON that the program prints. Other programs rely on it: fields may be added, and never changed.
#include "app/cli/answer.hpp"
#include "app/cli/console.hpp"
#include "core/import/encoding.hpp"

#include <nlohmann/json.hpp>

namespace chessplan::cli {
namespace {

using Json = nlohmann::ordered_json;

/// As many as a probability that is worked out in doubles can be trusted to.
constexpr int kProbabilityDigits = 12;

Json valueOf(const Solution& solution) {
    if (const auto* winner = std::get_if<Winner>(&solution.value)) {
        return *winner == Winner::First ? "first" : "second";
    }
    if (const auto* probability = std::get_if<Probability>(&solution.value)) {
        return probability->toDouble();
    }
    return solution.count() ? Json(*solution.count()) : Json();
}

template <typename Value>
void setIfPresent(Json& json, const char* key, const std::optional<Value>& value) {
    if (value) {
        json[key] = *value;
    }
}

void addWarnings(Json& json, std::span<const Warning> warnings) {
    for (const Warning& warning : warnings) {
        json["warnings"].push_back({{"line", warning.line}, {"text", warning.text.text()}});
    }
}

Json rowsAsJson(const Board& board) {
    Json rows;
    for (int rank = board.size().height - 1; rank >= 0; --rank) {
        std::string row;
        for (int file = 0; file < board.size().width; ++file) {
            row += symbolOf(board.topItem({file, rank}));
        }
        rows.push_back(row);
    }
    return rows;
}

/// Written by hand, since a tree of a million moves would take longer to build than the plan took to find.
/// Prints the text whenever it is long, so that it is never held whole.
void appendPlan(std::string& text, Size size, const Plan& plan, bool isPlacement) {
    std::vector<std::string> files;
    std::vector<std::string> ranks;
    for (int index = 0; index < std::max(size.width, size.height); ++index) {
        files.push_back('"' + fileName(index));
        ranks.push_back(std::to_string(index + 1) + '"');
    }
    text += isPlacement ? R"(,"squares":[)" : R"(,"moves":[)";
    for (const Move move : plan) {
        if (constexpr std::size_t kLongText = 60'000; text.size() > kLongText) {
            print(text);
            text.clear();
        }
        if (isPlacement) {
            text.append(files[move.to.file]).append(ranks[move.to.rank]).push_back(',');
        } else {
            text.push_back('[');
            text.append(files[move.from.file]).append(ranks[move.from.rank]).push_back(',');
            text.append(files[move.to.file]).append(ranks[move.to.rank]).append("],");
        }
    }
    if (!plan.empty()) {
        text.pop_back();
    }
    text += ']';
}

Json jsonFrom(const Origin& origin) {
    Json json;
    if (!origin.file.empty()) {
        json["file"] = origin.file;
    }
    if (origin.index > 0) {
        json["index"] = origin.index;
    }
    return json;
}

Json fieldsOf(const Review& review) {
    const std::optional<int> wasted = review.firstWasted.number;
    Json json{{"legal", !review.illegal},
              {"complete", review.isComplete},
              {"length", review.length},
              {"best", valueOf(review.best)},
              {"first_wasted", wasted ? Json(*wasted) : Json()}};
    // The usual answer is these five fields alone; the rest say why it is not the usual one.
    if (review.illegal) {
        json["first_illegal"] = review.illegal->number;
        json["cause"] = review.illegal->cause.text();
    }
    if (const Status status = review.firstWasted.isProven ? review.best.status : Status::Unproven;
        status != Status::Solved) {
        json["status"] = statusName(status);
    }
    return json;
}

/// For an object that holds what another program printed, which need not be UTF-8.
std::string lineOfAnyBytes(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace

void printAnswerAsJson(const Puzzle& puzzle, const Solution& solution, const Origin& origin,
                       std::span<const Warning> warnings) {
    Json json = jsonFrom(origin);
    json["puzzle"] = puzzle.kind;
    json["status"] = statusName(solution.status);
    if (Json value = valueOf(solution); !value.is_null()) {
        json["value"] = std::move(value);
    }
    if (const auto* probability = std::get_if<Probability>(&solution.value)) {
        json["probability"] = probability->toString(kProbabilityDigits);
    }
    setIfPresent(json, "bound", solution.bound);
    setIfPresent(json, "routes", solution.routes);
    setIfPresent(json, "fraction", solution.fraction);
    json["seconds"] = solution.seconds;
    json["reason"] = solution.reason().text();
    addWarnings(json, warnings);
    std::string text = json.dump();
    text.pop_back();
    if (solution.count() || std::holds_alternative<Winner>(solution.value)) {
        appendPlan(text, puzzle.board.size(), solution.moves, kindOf(puzzle).look.style == PlanStyle::Placements);
    }
    print(text += "}\n");
}

std::string reviewAsJson(const Review& review, std::span<const Warning> warnings) {
    Json json = fieldsOf(review);
    addWarnings(json, warnings);
    return json.dump() + '\n';
}

std::string markAsJson(const Origin& origin, std::string_view pupil, Mark mark, const std::optional<Review>& review,
                       std::span<const Warning> warnings) {
    Json json = jsonFrom(origin);
    if (!pupil.empty()) {
        json["pupil"] = pupil;
    }
    json.update({{"mark", mark.word()}, {"stars", mark.stars}});
    json.update(review ? fieldsOf(*review) : Json::object());
    addWarnings(json, warnings);
    return json.dump() + '\n';
}

std::string censusAsJson(const Puzzle& puzzle, const Census& census, std::span<const Warning> warnings) {
    Json json{{"puzzle", puzzle.kind}, {"status", statusName(census.count ? census.best.status : Status::Unproven)}};
    setIfPresent(json, "value", census.best.count());
    setIfPresent(json, "bound", census.best.bound);
    if (census.count) {
        json["plans"] = census.count->plans;
    }
    if (census.count && kindOf(puzzle).countsOrders) {
        json["orders"] = census.count->orders;
    }
    addWarnings(json, warnings);
    return json.dump() + '\n';
}

std::string valuesAsJson(const MoveValues& values, std::span<const Warning> warnings) {
    Json json{{"best", values.best.status == Status::Solved ? valueOf(values.best) : Json()}, {"moves", Json::array()}};
    for (const auto& [move, status, left] : values.moves) {
        json["moves"].push_back(
            {{"from", nameOf(move.from)}, {"to", nameOf(move.to)}, {"left", left ? Json(*left) : Json()}});
        if (status == Status::Unproven) {
            json["moves"].back()["status"] = statusName(status);
        }
    }
    if (values.best.status == Status::Unproven) {
        json["status"] = statusName(Status::Unproven);
    }
    addWarnings(json, warnings);
    return json.dump() + '\n';
}

std::string puzzleAsJson(const Puzzle& puzzle) {
    const Board& board = puzzle.board;
    Json json{{"puzzle", puzzle.kind}};
    if (!puzzle.title.empty()) {
        json["title"] = puzzle.title;
    }
    for (const ItemType& piece : board.pieceSet().invented()) {
        json["pieces"][std::string{piece.symbol}] = notationOf(piece.moves);
    }
    if (puzzle.piece != Item::Knight) {
        json["piece"] = std::string{symbolOf(puzzle.piece)};
    }
    for (const auto& [key, value] : puzzle.options) {
        json[key] = kindOf(puzzle).findOption(key)->type == OptionSpec::Type::YesNo ? Json(value != 0) : Json(value);
    }
    json["board"] = rowsAsJson(board);
    if (board.target() && board.at(*board.target()) != Item::Empty) {
        json["target"] = nameOf(*board.target());
    }
    if (puzzle.goal) {
        json["goal"] = rowsAsJson(*puzzle.goal);
    }
    for (const Move move : puzzle.plan) {
        const bool places = move.isPlacing() && kindOf(puzzle).look.style == PlanStyle::Placements;
        json["plan"].push_back(places ? nameOf(move.to) : nameOf(move.from) + '-' + nameOf(move.to));
    }
    for (io::LineReader comments(puzzle.comments); !comments.atEnd();) {
        json["comments"].push_back(trim(comments.next().text));
    }
    for (const auto& [key, value] : puzzle.tags) {
        json["comments"].push_back(fmt::format("{}: {}", key, value));
    }
    for (const auto& [key, value] : puzzle.unknownKeys) {
        json["comments"].push_back(fmt::format("{}: {}", key, value));
    }
    return json.dump() + '\n';
}

std::string errorAsJson(const InputError& error, const Origin& origin) {
    Json json = jsonFrom(origin);
    json.update({{"line", error.line()}, {"error", error.what()}});
    return json.dump() + '\n';
}

std::string stressAsJson(const StressResult& result, const std::optional<SavedFailure>& saved) {
    constexpr std::array kVerdicts{"passed", "stopped", "wrong answer", "crash", "time", "memory", "output", "flaky"};
    Json json{{"verdict", kVerdicts[static_cast<std::size_t>(result.verdict)]},
              {"summary", summaryOf(result).text()},
              {"runs", result.runs},
              {"queries", result.queries},
              {"exhaustive", result.wasExhaustive}};
    if (const std::optional<StressFailure>& failure = result.failure) {
        json.update({{"input", failure->input},
                     {"expected", failure->expected},
                     {"got", failure->actual},
                     {"stderr", failure->errors},
                     {"smallest", failure->isFullyShrunk}});
    }
    if (saved) {
        json.update({{"puzzle_file", saved->puzzle}, {"input_file", saved->input}});
    }
    return lineOfAnyBytes(json);
}

std::string buildErrorAsJson(const BuildError& error) {
    return lineOfAnyBytes({{"verdict", "compile error"}, {"summary", error.what()}, {"stderr", error.compilersWords}});
}

} // namespace chessplan::cli
