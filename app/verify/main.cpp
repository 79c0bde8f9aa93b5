#include "core/format/reader.hpp"
#include "core/kind/proof.hpp"
#include "core/platform/terminal.hpp"
#include "core/verify/verify.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

using namespace chessplan;
using verify::Outcome;

namespace {

constexpr const char* kUsage = R"(Usage: chessplan-verify FILE CERTIFICATE
Checks what `chessplan-cli solve FILE --certificate CERTIFICATE` wrote. Either may be - for standard input.

  --help     Print this and exit
  --version  Print the version and exit

Exit 0: the certificate proves its claim about this puzzle.
Exit 1: it does not.
Exit 2: bad input.
Exit 3: the plan is legal, but the claim that nothing is better has no checkable proof.
)";

std::string shown(const std::string& name) {
    return name == "-" ? "<stdin>" : name;
}

/// It stops once it has more than any reader takes.
std::string bytesOf(const std::string& name) {
    const std::unique_ptr<FILE, int (*)(FILE*)> file(name == "-" ? stdin : std::fopen(name.c_str(), "rb"), std::fclose);
    std::string bytes;
    std::array<char, 65536> block{};
    while (file && !std::feof(file.get()) && !std::ferror(file.get()) && bytes.size() <= kMaxCertificateBytes) {
        bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
    }
    if (!file || std::ferror(file.get())) {
        throw std::runtime_error(shown(name) + ": " + std::strerror(errno));
    }
    return bytes;
}

int report(Outcome outcome, const std::string& line) {
    writeText(outcome == Outcome::Proven ? stdout : stderr, printable(line) + '\n');
    return static_cast<int>(outcome);
}

} // namespace

int main(int argc, char** argv) {
    const Terminal terminal;
    const std::vector<std::string> words(argv + std::min(argc, 1), argv + argc);
    if (words.size() == 1 && (words[0] == "--help" || words[0] == "-h" || words[0] == "--version")) {
        return std::fputs(words[0] == "--version" ? "chessplan-verify " CHESSPLAN_VERSION "\n" : kUsage, stdout) < 0;
    }
    if (words.size() != 2 || (words[0] == "-" && words[1] == "-")) {
        std::fputs(kUsage, stderr);
        return static_cast<int>(Outcome::Unreadable);
    }
    try {
        const ReadResult source = readPuzzle(bytesOf(words[0]));
        for (const Warning& warning : source.warnings) { // a misspelt key makes another puzzle
            printError(printable(warning.in(shown(words[0])).text()) + '\n');
        }
        requireSolvable(source);
        const std::string certificate = bytesOf(words[1]);
        Budget budget(verify::kLimits);
        const auto [outcome, cause] = verify::check(source.puzzle, certificate, budget);
        constexpr std::array kHeadings{"verified", "refused", "unreadable", "not verified"};
        return report(outcome, shown(words[1]) + ": " + kHeadings.at(static_cast<int>(outcome)) + ": " + cause);
    } catch (const InputError& error) {
        return report(Outcome::Unreadable, error.text(shown(words[0])));
    } catch (const std::bad_alloc&) {
        return report(Outcome::Unreadable, "There is not enough memory to read the files.");
    } catch (const std::exception& error) {
        return report(Outcome::Unreadable, error.what());
    }
}
