#include "core/import/definitions.hpp"

#include "core/base/text.hpp"
#include "core/import/input_error.hpp"
#include "core/import/symbols.hpp"

#include <utility>

namespace chessplan::io {
namespace {

constexpr std::string_view kAroundSteps = " \t,;\"'()[]";
constexpr std::string_view kLeapWords = "leaps leap";
constexpr std::string_view kSlideWords = "slides slide";

/// The "C" of "piece C", and nothing for a longer key of another sort. Code loses the name round a nested key.
std::string nameDefinedBy(std::string_view key) {
    constexpr std::string_view kAfterWord = " ._-";
    const std::string plain = plainSymbols(key);
    std::string_view rest = plain;
    return std::string(plain.size() == 1 || isOneOf(toLower(takeWord(rest, kAfterWord)), "piece pieces")
                           ? trim(rest, kAfterWord)
                           : "");
}

bool startsWithSteps(std::string_view text) {
    const std::string start = plainSymbols(text.substr(0, 40));
    text = start;
    const std::string word = toLower(takeWord(text, kAroundSteps));
    return isOneOf(word, kLeapWords) || isOneOf(word, kSlideWords);
}

InputError malformed(int line, std::string_view culprit, const Message& fault) {
    return {line, {"{} {}: write steps as in \"leaps 1,3\" or \"slides 0,1 leaps 1,2\"", excerpt(culprit), fault}};
}

/// `first` has been taken from the text, in which a comma and the second number must follow. A spreadsheet may have
/// split the line there.
Step takeStep(std::string_view first, std::string_view& text, int line) {
    const std::string_view second =
        holdsAny(trim(text, " \"").substr(0, 1), ",;\t") ? takeWord(text, kAroundSteps) : text.substr(0, 0);
    const std::string_view typed(first.begin(), second.end());
    const std::optional<std::int64_t> files = parseInteger(first);
    const std::optional<std::int64_t> ranks = parseInteger(second);
    if (!files || !ranks) {
        throw malformed(line, files ? typed : first, files ? "is not two whole numbers" : "is not leaps or slides");
    }
    if (std::max(*files, *ranks) > MoveSet::kLongestStep || std::min(*files, *ranks) < -MoveSet::kLongestStep) {
        throw InputError(line, {"the step {} is too long: each of its numbers may be {} at most", excerpt(typed),
                                MoveSet::kLongestStep});
    }
    if (*files == 0 && *ranks == 0) {
        throw InputError(line, "the step 0,0 goes nowhere: give the files and ranks that a move crosses, as in 1,3");
    }
    return MoveSet::written({static_cast<int>(*files), static_cast<int>(*ranks)});
}

MoveSet readSteps(Line value) {
    const std::string text = toLower(plainSymbols(value.text));
    std::vector<Step> leaps;
    std::vector<Step> slides;
    std::vector<Step> all;
    std::vector<Step>* chosen = nullptr;
    bool awaitsStep = false;
    for (std::string_view rest = text, word; !(word = takeWord(rest, kAroundSteps)).empty();) {
        if (startsWithSteps(word)) {
            if (std::exchange(awaitsStep, true)) {
                break;
            }
            chosen = isOneOf(word, kLeapWords) ? &leaps : &slides;
        } else if (word != "and") {
            const Step step = takeStep(word, rest, value.number);
            if (!chosen) {
                throw malformed(value.number, value.text, "does not say whether the piece leaps or slides");
            }
            for (std::vector<Step>* steps : {chosen, &all}) {
                steps->insert(steps->end(), std::ranges::count(*steps, step) == 0 ? 1 : 0, step);
            }
            if (all.size() > MoveSet::kMostWrittenSteps) {
                throw InputError(value.number, {"a piece can have at most {} steps, and {},{} is one more",
                                                MoveSet::kMostWrittenSteps, step.files, step.ranks});
            }
            awaitsStep = false;
        }
    }
    if (awaitsStep || all.empty()) {
        throw malformed(value.number, value.text.empty() ? "piece" : value.text, "lacks a step");
    }
    std::erase_if(leaps, [&](Step step) { return std::ranges::count(slides, step) > 0; });
    return {leaps, slides};
}

Item defineOrRefuse(PieceSet& pieces, char letter, const MoveSet& moves, int line) {
    try {
        return pieces.define(letter, moves);
    } catch (const Refusal& refusal) {
        throw InputError(line, refusal.message);
    }
}

std::vector<Item> whitePieces(const PieceSet& pieces) {
    return pieces.where([](Item item) { return isPiece(item) && !isBlack(item); });
}

} // namespace

bool isDefinition(std::string_view key, std::string_view value) {
    const std::string name = nameDefinedBy(key);
    // "piece.x" may as well be a coordinate.
    const bool isPlainly =
        name.size() == 1 && isLetter(name.front()) && toLower(plainSymbols(key)).starts_with("piece ");
    return isPlainly ||
           (!name.empty() && (startsWithSteps(value) || (name != key && presetNamed(trim(value, kAroundSteps)))));
}

std::string definitionOf(const ItemType& piece) {
    return fmt::format("piece {}: {}", piece.symbol, notationOf(piece.moves));
}

const ItemType* presetNamed(std::string_view name) {
    const auto* preset = std::ranges::find(kPresetPieces, toLower(name), &ItemType::name);
    return preset == kPresetPieces.end() ? nullptr : preset;
}

void definePiece(PieceSet& pieces, std::string_view key, Line value) {
    const std::string name = nameDefinedBy(key);
    const char letter = toUpper(name.front());
    if (name.size() != 1 || !isLetter(letter)) {
        throw InputError(value.number, {"a piece is defined by one letter from A to Z, as in \"piece C:\", not by {}",
                                        excerpt(name)});
    }
    if (!isFreeLetter(letter)) {
        throw InputError(value.number, {"{} is the {}, and cannot be redefined: choose a letter other than K, N, P, R, "
                                        "B and Q",
                                        letter, Message(builtIn(*itemOf(letter)).name)});
    }
    const ItemType* preset = presetNamed(trim(value.text, kAroundSteps));
    const MoveSet moves = preset ? preset->moves : readSteps(value);
    if (const Item piece = inventedItem(letter); pieces.has(piece) && pieces.typeOf(piece).moves != moves) {
        throw InputError(value.number, {"{} is defined already, as \"{}\": keep one definition, or use another letter",
                                        letter, notationOf(pieces.typeOf(piece).moves)});
    }
    defineOrRefuse(pieces, letter, moves, value.number);
}

Item pieceMoving(PieceSet& pieces, const MoveSet& moves, int line) {
    for (const Item piece : whitePieces(pieces)) {
        if (pieces.typeOf(piece).moves == moves) {
            return piece;
        }
    }
    // More letters than a puzzle has pieces, none of them a preset's.
    constexpr std::string_view kSpareLetters = "XYVUTMLJH";
    static_assert(kSpareLetters.size() > PieceSet::kMostInvented);
    const auto isUnused = [&](char letter) { return !pieces.has(inventedItem(letter)); };
    const auto* preset = std::ranges::find(kPresetPieces, moves, &ItemType::moves);
    const bool hasItsLetter = preset != kPresetPieces.end() && isUnused(preset->symbol);
    return defineOrRefuse(pieces, hasItsLetter ? preset->symbol : *std::ranges::find_if(kSpareLetters, isUnused), moves,
                          line);
}

Item pieceNamed(PieceSet& pieces, Line name) {
    const std::string word = toLower(plainSymbols(name.text));
    std::vector<std::string_view> names;
    for (const Item piece : whitePieces(pieces)) {
        const ItemType& type = pieces.typeOf(piece);
        if (word == toLower(type.name) || word == std::string{toLower(type.symbol)} ||
            (!word.empty() && word == type.listKey)) {
            return piece;
        }
        names.insert(names.end(), presetNamed(type.name) ? 0 : 1, type.name);
    }
    if (const ItemType* preset = presetNamed(word); preset || startsWithSteps(word)) {
        return pieceMoving(pieces, preset ? preset->moves : readSteps(name), name.number);
    }
    if (word.size() == 1 && isFreeLetter(toUpper(word.front()))) {
        throw InputError(name.number, {"there is no piece {}: {}", excerpt(name.text), howToDefine(word.front())});
    }
    std::ranges::transform(kPresetPieces, std::back_inserter(names), &ItemType::name);
    throw InputError(name.number, {"there is no piece called {}: {}", excerpt(name.text), suggestion(word, names)});
}

} // namespace chessplan::io
