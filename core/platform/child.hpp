#pragma once

#include "core/platform/descriptor.hpp"
#include "core/platform/process.hpp"

namespace chessplan {

/// What runProgram() needs of each system: a running program, with all that it starts. They end with this.
class Child {
public:
    enum Stream { Output, Errors };

    struct Ending {
        bool wasSignalled = false;
        /// As ProgramRun::code.
        int code = 0;
        Usage usage;
    };

    /// This or finish() throws LaunchError.
    static std::unique_ptr<Child> start(const Command& command, std::string_view input,
                                        const Surroundings& surroundings);
    virtual ~Child() = default;

    /// Says whether the program has ended. It may return early when there is something to read.
    virtual bool waitForEnd(int milliseconds) = 0;
    /// Adds to the text without blocking, and says whether there was anything.
    virtual bool readSome(Stream stream, std::string& text) = 0;
    /// Now. Pages that processes share count once in a total above `exactAbove`, where the system can tell.
    virtual Usage usage(std::size_t exactAbove) = 0;
    /// Ends the program if it still runs, and waits until all is gone. Call it once.
    virtual Ending finish() = 0;

    /// What $OUTPUT_PATH names, if anything.
    Descriptor answerFile;

protected:
    explicit Child(Descriptor answers = Descriptor()) : answerFile(std::move(answers)) {}
};

constexpr const char* kNotAProgram = "it is not an executable program; compile it, or put its interpreter before it";

/// For a system call that failed on the way to starting a program.
[[noreturn]] void failToPrepare(const Message& cause = describeSystemError());
[[noreturn]] void failToLaunch(const std::string& program, const Message& cause, bool isAbsent);

} // namespace chessplan
