#include "core/format/collection.hpp"

#include "core/format/sections.hpp"
#include "core/format/writer.hpp"
#include "core/rules/registry.hpp"

#include <utility>

namespace chessplan {
namespace {

constexpr int kCollectionVersion = 2;

struct PuzzleStart {
    /// Of its version line.
    std::size_t offset = 0;
    int line = 1;
};

bool startsKindLine(std::string_view text) {
    return toLower(trim(text).substr(0, 7)) == "puzzle:";
}

std::vector<PuzzleStart> findStarts(std::string_view text) {
    constexpr std::string_view kName = "chessplan ";
    std::vector<PuzzleStart> starts;
    bool hasKind = false;
    for (io::LineReader lines(text); !lines.atEnd() && std::ssize(starts) <= kMostCollected;) {
        const io::Line line = lines.next();
        std::size_t column = 0;
        // `cat` glues the next file to a last line that has no end. A title or a comment may end so too.
        if (const std::size_t glued = line.text.rfind(kName); !starts.empty() && glued != std::string_view::npos) {
            const bool isRow = !holdsAny(line.text, ":/");
            const bool namesKind = hasKind && !lines.atEnd() && startsKindLine(io::LineReader(lines).next().text);
            column = isRow || namesKind ? glued : 0;
        }
        if (io::isVersionLine(line.text.substr(column))) {
            starts.push_back({static_cast<std::size_t>(line.text.data() - text.data()) + column, line.number});
            hasKind = false;
        }
        hasKind = hasKind || startsKindLine(line.text);
    }
    return starts;
}

} // namespace

std::vector<ReadResult> readCollection(std::string_view bytes, std::string_view kind, const OptionValues& overrides,
                                       std::string_view piece) {
    const io::DecodedText decoded = io::decodeText(bytes);
    const std::string_view text = decoded.text;
    std::vector<PuzzleStart> starts = findStarts(text);
    std::vector<ReadResult> results;
    if (starts.size() < 2) {
        results.push_back(readText(text, 1, decoded.damage, kind, overrides, piece));
        return results;
    }
    if (std::ssize(starts) > kMostCollected) {
        throw InputError(starts.back().line, {"there are more than {} puzzles", grouped(kMostCollected)});
    }
    const std::size_t preamble = std::exchange(starts.front(), {}).offset;
    starts.push_back({text.size()});
    std::int64_t squares = 0;
    for (std::size_t index = 0; index + 1 < starts.size(); ++index) {
        const auto [offset, line] = starts[index];
        const std::string_view part = text.substr(offset, starts[index + 1].offset - offset);
        std::optional<Warning> damage;
        if (const std::size_t stray = decoded.damage ? part.find("\uFFFD") : part.npos; stray != part.npos) {
            damage = {line + static_cast<int>(std::ranges::count(part.substr(0, stray), '\n')), decoded.damage->text};
        }
        try {
            results.push_back(readText(part, line, damage, kind, overrides, piece));
        } catch (const InputError& error) {
            const Puzzle::Unread unread{std::string(part), index == 0 ? preamble : 0, error.message};
            results.push_back({.puzzle = {.kind = std::string(allRules().front().id), .unread = unread},
                               .boardLine = std::max(line, error.line()),
                               .isPuzzleFile = true});
        }
        squares += results.back().puzzle.board.size().area();
        if (squares > kMostCollectedSquares) {
            throw InputError(line, {"the boards up to here have more than {} squares", grouped(kMostCollectedSquares)});
        }
    }
    return results;
}

Collection puzzlesOf(std::vector<ReadResult> results) {
    Collection puzzles;
    for (ReadResult& result : results) {
        puzzles.push_back(std::make_shared<const Puzzle>(std::move(result.puzzle)));
    }
    return puzzles;
}

bool opensForPupils(const Collection& puzzles) {
    return std::ranges::any_of(puzzles,
                               [](const auto& puzzle) { return toLower(puzzle->tag(Puzzle::kOpenAs)) == "pupil"; });
}

std::string writeCollection(const Collection& puzzles) {
    if (puzzles.size() == 1) {
        return writePuzzle(*puzzles.front());
    }
    std::string text;
    for (const std::shared_ptr<const Puzzle>& puzzle : puzzles) {
        const bool isFirst = text.empty();
        text += isFirst || text.ends_with("\n\n") || text.ends_with("\n\r\n") ? "" : "\n";
        if (!puzzle->unread || isFirst) {
            text += writePuzzleIn(*puzzle, kCollectionVersion);
        } else {
            // What stood above its version line would now join the puzzle before.
            const auto& [kept, preamble, cause] = *puzzle->unread;
            text.append(kept, preamble).append(kept.ends_with('\n') ? "" : "\n");
            for (io::LineReader above(std::string_view(kept).substr(0, preamble)); !above.atEnd();) {
                const std::string_view line = above.next().text;
                text.append(line.starts_with("//") ? "" : "// ").append(line).append("\n");
            }
        }
    }
    return text;
}

} // namespace chessplan
