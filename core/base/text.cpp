#include "core/base/text.hpp"

#include "core/base/unicode.hpp"

#include <algorithm>
#include <charconv>
#include <fmt/format.h>
#include <limits>
#include <vector>

namespace chessplan {
namespace {

bool isLineOrTabBreak(char32_t character) {
    return (character >= '\t' && character <= '\r') || character == 0x85 || character == 0x2028 || character == 0x2029;
}

bool isControl(char32_t character) {
    const bool reorders = (character >= 0x202A && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
    // XML forbids these two.
    const bool isNoCharacter = character == 0xFFFE || character == 0xFFFF;
    return isNoCharacter || character < ' ' || (character >= 0x7F && character <= 0x9F) || reorders;
}

/// The fewest insertions, deletions, replacements and swaps of neighbours that turn one word into the other.
std::size_t editDistance(std::string_view one, std::string_view other) {
    std::vector slips(one.size() + 1, std::vector<std::size_t>(other.size() + 1));
    for (std::size_t i = 0; i <= one.size(); ++i) {
        for (std::size_t j = 0; j <= other.size(); ++j) {
            if (i == 0 || j == 0) {
                slips[i][j] = i + j;
                continue;
            }
            slips[i][j] = std::min(
                {slips[i - 1][j] + 1, slips[i][j - 1] + 1, slips[i - 1][j - 1] + (one[i - 1] == other[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1]) {
                slips[i][j] = std::min(slips[i][j], slips[i - 2][j - 2] + 1);
            }
        }
    }
    return slips.back().back();
}

Message commaSeparated(std::span<const Message> parts) {
    return parts.size() > 1 ? Message("{}, {}", parts.front(), commaSeparated(parts.subspan(1))) : parts.front();
}

} // namespace

std::string toLower(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), [](char letter) { return toLower(letter); });
    return lower;
}

std::string_view trim(std::string_view text, std::string_view unwanted) {
    const std::size_t first = text.find_first_not_of(unwanted);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(unwanted) - first + 1);
}

std::string_view takeWord(std::string_view& text, std::string_view separators) {
    text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
    const std::string_view word = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(word.size());
    return word;
}

bool isOneOf(std::string_view word, std::string_view words) {
    for (std::size_t at = 0; !word.empty() && (at = words.find(word, at)) != std::string_view::npos; ++at) {
        const std::size_t end = at + word.size();
        if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) {
            return !isIn(' ', word);
        }
    }
    return false;
}

std::optional<std::int64_t> parseInteger(std::string_view text) {
    std::int64_t number = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    if (stop != end || error == std::errc::invalid_argument) {
        return std::nullopt;
    }
    if (error == std::errc::result_out_of_range) {
        using Range = std::numeric_limits<std::int64_t>;
        return text.front() == '-' ? Range::min() : Range::max();
    }
    return number;
}

std::string grouped(std::int64_t number) {
    // fmt 9 takes any number for an unsigned one.
    const auto bits = static_cast<std::uint64_t>(number);
    return fmt::format("{}{}", number < 0 ? "-" : "", fmt::group_digits(number < 0 ? 0 - bits : bits));
}

Message alternatives(std::span<const Message> choices) {
    const std::span others = choices.first(choices.size() - 1);
    return others.empty() ? choices.back() : Message("{} or {}", commaSeparated(others), choices.back());
}

Message alternatives(std::span<const std::string_view> words) {
    std::vector<Message> choices(words.size());
    std::ranges::transform(words, choices.begin(), Message::verbatim);
    return alternatives(choices);
}

Message enumeration(std::span<const Message> parts) {
    const std::span others = parts.first(parts.size() - 1);
    return others.empty() ? parts.back() : Message("{} and {}", commaSeparated(others), parts.back());
}

std::string printable(std::string_view text) {
    std::string result;
    appendPrintable(result, text);
    return result;
}

void appendPrintable(std::string& result, std::string_view text) {
    // A control character grows by two bytes, and a line break often follows.
    result.reserve(result.size() + text.size() +
                   2 * std::ranges::count_if(text, [](unsigned char byte) { return byte < ' '; }) + 1);
    while (!text.empty()) {
        const char32_t character = takeCharacter(text);
        if (isLineOrTabBreak(character)) {
            result += ' ';
        } else {
            appendUtf8(result, isControl(character) ? kReplacementCharacter : character);
        }
    }
}

std::string excerpt(std::string_view text, int longest) {
    std::string_view rest = text;
    for (int taken = 0; taken < longest && !rest.empty(); ++taken) {
        takeCharacter(rest);
    }
    text.remove_suffix(rest.size());
    return '"' + printable(text) + (rest.empty() ? "\"" : "…\"");
}

std::optional<std::string_view> closestWord(std::string_view typed, std::span<const std::string_view> words) {
    std::optional<std::string_view> closest;
    std::size_t fewest = typed.size() > 4 ? 3 : 2;
    for (const std::string_view word : words) {
        if (typed.size() > word.size() + fewest) {
            continue;
        }
        if (const std::size_t slips = editDistance(toLower(typed), word); slips < fewest) {
            fewest = slips;
            closest = word;
        }
    }
    return closest;
}

Message suggestion(std::string_view typed, std::span<const std::string_view> words, std::string_view end) {
    const std::optional<std::string_view> meant = closestWord(typed, words);
    return meant ? Message("did you mean {}?", *meant) : Message("choose {}{}", alternatives(words), end);
}

} // namespace chessplan
