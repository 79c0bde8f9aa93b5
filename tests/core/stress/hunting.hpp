#pragma once

#include "core/contest/stress.hpp"

namespace chessplan::test {

/// Far longer than any of these programs takes, so that a busy machine cannot fail a test.
constexpr RunLimits kPatient{.seconds = 120};

inline Command sample(const char* name, const char* bug = nullptr) {
    Command command{std::string(CHESSPLAN_SOLUTIONS_DIR "/") + name};
    if (bug) {
        command.emplace_back(bug);
    }
    return command;
}

inline StressResult hunt(const char* format, Command command, std::optional<int> runs = {}, int threads = 2) {
    return stressTest(judgeFormatNamed(format),
                      {.command = std::move(command), .runs = runs, .seconds = kPatient.seconds, .threads = threads});
}

inline std::string stressSummary(const StressResult& result) {
    return summaryOf(result).text();
}

} // namespace chessplan::test
