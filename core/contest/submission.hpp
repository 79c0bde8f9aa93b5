#pragma once

#include "core/contest/judge/judge.hpp"
#include "core/platform/files.hpp"
#include "core/platform/process.hpp"

namespace chessplan {

/// A source that does not compile.
struct BuildError : Error<std::runtime_error> {
    BuildError(Message sentence, std::string words) : Error(std::move(sentence)), compilersWords(std::move(words)) {}

    /// Any bytes, so show them through printable().
    std::string compilersWords;
};

/// Whether its ending is that of C, C++, Java or Python.
bool isSourceFile(const std::filesystem::path& file);

/// A solution's one source file, built as the judge would build it, in a temporary folder that goes with this.
class Submission {
public:
    /// Throws BuildError, LaunchError for a compiler that is missing, FileError and Refusal.
    /// After a stop, the command is empty.
    Submission(const JudgeFormat& format, const std::filesystem::path& file, const std::stop_token& stop = {});

    /// To be run in the folder.
    [[nodiscard]] const Command& command() const { return command_; }
    [[nodiscard]] const std::filesystem::path& folder() const { return folder_.path(); }
    /// The judge's method is called, by a driver: see driverFor().
    [[nodiscard]] bool isDriven() const { return isDriven_; }
    /// What may explain a failure.
    [[nodiscard]] const Message& caveat() const { return caveat_; }
    /// A compiler's or the program's words, with the user's file in place of the copy.
    [[nodiscard]] std::string inUsersTerms(std::string words) const;

private:
    TemporaryFolder folder_;
    std::string usersName_;
    std::string copysName_;
    Command command_;
    bool isDriven_ = false;
    Message caveat_;
};

} // namespace chessplan
