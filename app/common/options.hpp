#pragma once

#include "core/base/text.hpp"

#include <CLI/CLI.hpp>

// How both programs read their options. CLI11 is slow to compile, so one file of each includes this.
namespace chessplan::app {

/// By Difficulty.
constexpr std::array<std::string_view, 3> kDifficultyNames{"easy", "medium", "hard"};
/// One less than what parseInteger() makes of a number that is too large.
constexpr std::int64_t kLargestSeed = std::numeric_limits<std::int64_t>::max() - 1;

/// Unlike CLI11's own, this takes "010" as ten.
inline std::optional<std::int64_t> parseNumber(std::string_view text, std::int64_t lowest, std::int64_t highest) {
    text = trim(text);
    const std::optional<std::int64_t> number = parseInteger(text.substr(text.starts_with('+') ? 1 : 0));
    return number >= lowest && number <= highest ? number : std::nullopt;
}

/// From 0 to "inf".
inline std::optional<double> parseSeconds(std::string_view text) {
    double seconds = 0;
    const bool isNumber = CLI::detail::lexical_cast(std::string(trim(text)), seconds);
    return isNumber && seconds >= 0 ? std::optional(seconds) : std::nullopt;
}

/// As program.parse(), but `command`'s options may be spelled as in any Qt program: "-name" is "--name", and "--name="
/// has an empty value.
inline void parseWords(CLI::App& program, const CLI::App& command, std::vector<std::string> words) {
    for (auto word = words.begin(); word != words.end() && *word != "--"; ++word) {
        const std::string spelled = word->starts_with('-') && !word->starts_with("--") ? '-' + *word : *word;
        const std::string name = spelled.substr(0, spelled.find('='));
        if (const CLI::Option* option = name.starts_with('-') ? command.get_option_no_throw(name) : nullptr) {
            *word = spelled;
            if (option->get_items_expected_min() > 0 && spelled == name + '=') {
                word = words.insert(word + 1, "");
            } else if (option->get_items_expected_min() > 0 && spelled == name && word + 1 != words.end()) {
                ++word; // a value, whatever it looks like
            }
        }
    }
    std::ranges::reverse(words);
    program.parse(words);
}

} // namespace chessplan::app
