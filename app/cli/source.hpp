#pragma once

#include "app/cli/answer.hpp"
#include "core/format/reader.hpp"
#include "core/kind/rules.hpp"

// From the command line's files and words to puzzles.
namespace chessplan::cli {

/// As messages and answers call it: printable, and "<stdin>" for "-".
std::string displayName(const std::string& file);
/// "-" is standard input. Throws InputError.
std::string readSource(const std::string& file);

/// Throws for a kind or a format that does not exist, before any file is blamed for it.
void checkSourceFlags(const SourceFlags& flags);
/// The file's puzzles, which may have problems. Prints the warnings, and throws InputError.
std::vector<ReadResult> readPuzzles(const std::string& file, const SourceFlags& flags);
/// Throws InputError unless there is just one.
ReadResult& onlyOne(std::vector<ReadResult>& sources);
/// Prints it, and keeps it for the JSON.
void addWarning(const std::string& file, ReadResult& source, Warning warning);

/// "FILE:LINE: cause" on standard error.
void printInputError(const std::string& file, const InputError& error);
/// As above, for one that ends the work on a file or a puzzle: with --json, it is a line of the output too.
void reportBadInput(const SolveArguments& arguments, const std::string& file, const InputError& error,
                    const Origin& origin = {});
void printWarning(const std::string& file, const Warning& warning);

/// "8x8", or "8" for a square board. Throws Refusal.
Size sizeArgument(std::string_view text);
/// "--closed", or "--no-walls-block" where yes is the default.
std::string flagFor(const OptionSpec& option);

/// Does the work on the one puzzle of the command's one file, and reports an InputError from either.
Exit withOnePuzzle(const SolveArguments& arguments, const std::function<Exit(ReadResult&)>& work);

} // namespace chessplan::cli
