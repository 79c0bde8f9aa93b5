#include "core/format/keys.hpp"

#include "core/base/text.hpp"
#include "core/rules/registry.hpp"

#include <algorithm>

namespace chessplan::io {

std::vector<std::string_view> knownKeys(const KindRules* kind) {
    std::vector<std::string_view> keys{"puzzle", "title", "size", "goal", "plan"};
    for (const ListKey& list : kListKeys) {
        keys.push_back(list.key);
    }
    for (const KindRules& each : kind ? std::span(kind, 1) : allRules()) {
        for (const OptionSpec& option : each.options) {
            keys.push_back(option.key);
        }
    }
    return keys;
}

bool canBeKey(std::string_view text) {
    const auto isWordCharacter = [](char symbol) { return isLetter(symbol) || (symbol & 0x80) != 0; };
    const auto isAllowed = [&](char symbol) {
        return isWordCharacter(symbol) || isDigit(symbol) || std::string_view("-_. ").find(symbol) != std::string::npos;
    };
    return !text.empty() && isWordCharacter(text.front()) && std::ranges::all_of(text, isAllowed);
}

} // namespace chessplan::io
