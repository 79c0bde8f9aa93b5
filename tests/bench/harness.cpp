#include "tests/bench/harness.hpp"

#include "core/format/writer.hpp"
#include "core/platform/process.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <filesystem>
#include <fmt/format.h>
#include <limits>
#include <malloc.h>
#include <map>
#include <nlohmann/json.hpp>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <vector>

namespace chessplan::bench {
namespace {

std::map<std::string_view, void (*)()>& benchmarks() {
    static std::map<std::string_view, void (*)()> all;
    return all;
}

/// docs/performance.md says why. Any other miss fails the run.
constexpr auto kKnownMisses = std::to_array<std::string_view>(
    {"16x16, 40 pawns, mixed", "32x32, 100 pawns, kings", "32x32, 100 pawns, knights",
     "one piece, published boards of up to 500 pawns", "one piece, 100 pawns", "one piece, 250 pawns",
     "thousand-knights on two threads", "knight-a on two threads", "rook-p16w0", "stopping a placement, queens",
     "more/tangles: checking, over 5 solves or 1 s", "first painted window"});
bool hasFailed = false;

void printRow(std::string_view measure, std::string_view figure, std::string_view target, std::string_view verdict) {
    fmt::print("| {} | {} | {} | {} |\n", measure, figure, target, verdict);
    std::fflush(stdout);
}

} // namespace

bool registerBenchmark(std::string_view name, void (*run)()) {
    return benchmarks().emplace(name, run).second;
}

void report(std::string_view measure, std::string_view figure, std::string_view target, bool isMet) {
    const bool isKnown = std::ranges::count(kKnownMisses, measure) > 0;
    printRow(measure, figure, target, isMet ? "met" : isKnown ? "missed, as known" : "MISSED");
    hasFailed = hasFailed || !(isMet || isKnown);
}

void report(std::string_view measure, std::string_view figure) {
    printRow(measure, figure, "", "");
}

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

double secondsOf(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double medianSeconds(const std::function<void()>& work, double patience) {
    constexpr std::size_t kMostRuns = 15;
    static auto* const result =
        static_cast<double*>(mmap(nullptr, sizeof(double), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
    std::vector<double> times;
    for (double total = 0; total < patience && times.size() < kMostRuns; total += times.back()) {
        peakMegabytes([&] { *result = secondsOf(work); });
        times.push_back(*result);
    }
    const double last = secondsOf(work);
    return times.empty() ? last : medianOf(times);
}

FreshSolve solveInFreshProcess(const Puzzle& puzzle, const Limits& limits, const std::string& build) {
    const Command command{(build.empty() ? CHESSPLAN_BIN_DIR : build + "/bin") + "/chessplan-cli",
                          "solve",
                          "-",
                          "--json",
                          fmt::format("--time-limit={}", limits.seconds),
                          fmt::format("--threads={}", limits.threads)};
    std::vector<double> times;
    nlohmann::json answer;
    do {
        answer =
            nlohmann::json::parse(runProgram(command, writePuzzle(puzzle), {.seconds = Limits::kNoTimeLimit}).output);
        times.push_back(answer.at("seconds"));
    } while (times.size() < 5 && times.back() < 0.3);
    return {medianOf(times), answer.at("status") != "unproven", answer.value("value", -1), answer.value("bound", -1)};
}

std::string releaseOneBuild() {
    const char* const folder = std::getenv("CHESSPLAN_RELEASE_1");
    if (!folder) {
        report("against release 1", "skipped: set CHESSPLAN_RELEASE_1 to its build folder");
    }
    return folder ? folder : "";
}

double peakMegabytes(const std::function<void()>& work) {
    malloc_trim(0); // or the child would start with what earlier benchmarks freed
    const pid_t child = fork();
    if (child == 0) {
        work();
        _exit(0);
    }
    int status = 0;
    rusage usage{};
    if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0) {
        return std::numeric_limits<double>::quiet_NaN();
    }
    return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

std::string sharedPath(std::string_view relative) {
    const auto path = std::filesystem::path(CHESSPLAN_SOURCE_DIR) / ".." / "shared" / relative;
    return std::filesystem::exists(path) ? path.string() : "";
}

} // namespace chessplan::bench

int main(int argc, char** argv) {
    const std::vector<std::string_view> wanted(argv + 1, argv + argc);
    for (const std::string_view prefix : wanted) {
        const auto& all = chessplan::bench::benchmarks();
        if (const auto next = all.lower_bound(prefix); next == all.end() || !next->first.starts_with(prefix)) {
            fmt::print(stderr, "No benchmark's name starts with \"{}\".\n", prefix);
            return 1;
        }
    }
    for (const auto& [name, run] : chessplan::bench::benchmarks()) {
        const auto matches = [title = name](std::string_view prefix) { return title.starts_with(prefix); };
        if (wanted.empty() || std::ranges::any_of(wanted, matches)) {
            fmt::print("\n### {}\n\n| measure | figure | target | |\n|---|---|---|---|\n", name);
            std::fflush(stdout);
            run();
        }
    }
    return chessplan::bench::hasFailed ? 1 : 0;
}
