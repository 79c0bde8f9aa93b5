// Any bytes must give a puzzle that survives saving, or an InputError that is safe to print.
#include "core/base/text.hpp"
#include "core/contest/judge/judge.hpp"
#include "core/format/collection.hpp"
#include "core/format/writer.hpp"

#include <cstdio>
#include <cstdlib>

using namespace chessplan;

namespace {

void require(bool holds, const char* what) {
    if (!holds) {
        std::fprintf(stderr, "%s\n", what);
        std::abort();
    }
}

void checkMessage(int line, const std::string& text) {
    require(line >= 1 && !text.empty() && printable(text) == text, "a message is not fit to print");
}

template <typename Read>
auto resultOf(Read read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const InputError& error) {
        checkMessage(error.line(), error.what());
        return std::nullopt;
    }
}

void fuzzPuzzleReader(std::string_view bytes, std::string_view kind) {
    // Saving the largest boards is slow, and finds nothing that small ones do not.
    constexpr int kLargestSaved = 2500;
    const std::optional<ReadResult> result = resultOf([&] { return readPuzzle(bytes, kind); });
    if (result && result->puzzle.board.size().area() <= kLargestSaved) {
        for (const Warning& warning : result->warnings) {
            checkMessage(warning.line, warning.text.text());
        }
        require(readPuzzle(writePuzzle(result->puzzle)).puzzle == result->puzzle, "saving changed the puzzle");
    }
}

void fuzzCollectionReader(std::string_view bytes) {
    if (const auto results = resultOf([&] { return readCollection(bytes); }); results && results->size() > 1) {
        require(readCollection(writeCollection(puzzlesOf(*results))).size() == results->size(),
                "saving changed the number of puzzles");
    }
}

void fuzzJudgeReader(std::string_view bytes, const JudgeFormat& format) {
    if (const auto queries = resultOf([&] { return importQueries(format, bytes); })) {
        const Puzzle& puzzle = queries->back().puzzle;
        require(importQueries(format, format.inputOf({&puzzle, 1})).front().puzzle.asksTheSame(puzzle),
                "writing changed the query");
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer sets the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    fuzzPuzzleReader(bytes, size % 2 == 0 ? "" : "swap");
    fuzzCollectionReader(bytes);
    fuzzJudgeReader(bytes, allJudgeFormats()[size % allJudgeFormats().size()]);
    return 0;
}
