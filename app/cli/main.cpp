#include "core/io/reader.hpp"
#include "core/solve/solver.hpp"

#include <CLI/CLI.hpp>
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>

using namespace chessplan;

namespace {

nlohmann::ordered_json toJson(const Puzzle& puzzle, const Solution& solution) {
    constexpr std::array kStatuses{"solved", "impossible", "unproven"};
    nlohmann::ordered_json json{{"puzzle", puzzle.kind}, {"status", kStatuses[static_cast<int>(solution.status)]}};
    const auto* winner = std::get_if<Winner>(&solution.value);
    if (solution.count()) {
        json["value"] = *solution.count();
    } else if (winner) {
        json["value"] = *winner == Winner::First ? "first" : "second";
    } else if (const auto* probability = std::get_if<Probability>(&solution.value)) {
        json["value"] = probability->toDouble();
    }
    if (solution.bound) {
        json["bound"] = *solution.bound;
    }
    if (solution.routes) {
        json["routes"] = *solution.routes;
    }
    if (solution.fraction) {
        json["fraction"] = *solution.fraction;
    }
    json["seconds"] = solution.seconds;
    json["reason"] = solution.reason.text();
    if (solution.count() || winner) {
        const bool places = kindOf(puzzle).rules(puzzle).placesKnights;
        auto& list = json[places ? "squares" : "moves"] = nlohmann::ordered_json::array();
        for (const Move move : solution.moves) {
            list.push_back(places ? nlohmann::ordered_json(nameOf(move.to))
                                  : nlohmann::ordered_json::array({nameOf(move.from), nameOf(move.to)}));
        }
    }
    return json;
}

} // namespace

int main(int argc, char** argv) {
    CLI::App app("Finds provably optimal plans for chessboard puzzles.");
    std::string path;
    Limits limits{.seconds = 60, .threads = availableThreads()};
    CLI::App* command = app.add_subcommand("solve");
    command->add_option("FILE", path)->required();
    command->add_flag("--json");
    command->add_option("--time-limit", limits.seconds);
    command->add_option("--threads", limits.threads);
    CLI11_PARSE(app, argc, argv);
    try {
        std::ifstream file(path);
        const Puzzle puzzle =
            readPuzzle(std::string(std::istreambuf_iterator<char>(path == "-" ? std::cin : file), {})).puzzle;
        Budget budget(limits);
        const Solution solution = solve(puzzle, budget);
        std::cout << toJson(puzzle, solution) << '\n';
        return solution.status == Status::Unproven ? 3 : 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
