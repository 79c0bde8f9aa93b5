#include "core/contest/submission.hpp"

#include "core/base/text.hpp"
#include "core/contest/drivers.hpp"
#include "core/import/encoding.hpp"
#include "core/platform/conventions.hpp"

#include <set>

namespace chessplan {
namespace {

struct Toolchain {
    Language language;
    /// The first is that of the copy.
    std::string_view endings;
    /// Its names, likeliest first.
    std::string_view programs;
    std::string_view debianPackage;
    /// Tried in turn: judges offer several, and each refuses some of what another takes.
    std::string_view standards;
    /// A whole program has one of these words.
    std::string_view signsOfMain = "main";
};

constexpr std::array kToolchains{
    Toolchain{Language::C, ".c", "gcc", "gcc", "gnu17 gnu89"},
    Toolchain{Language::Cpp, ".cpp .cc .cxx .c++", "g++", "g++", "gnu++20 gnu++14 gnu++11"},
    Toolchain{Language::Java, ".java", "javac", "default-jdk-headless", "any"},
    Toolchain{Language::Python, ".py .py3", kConventions.pythons, "python3", "any", "print stdout write"}};

const Toolchain* toolchainFor(const std::filesystem::path& file) {
    const std::string ending = file.extension() == ".C" ? ".cpp" : toLower(file.extension().string());
    const auto* found =
        std::ranges::find_if(kToolchains, [&](const Toolchain& tools) { return isOneOf(ending, tools.endings); });
    return found == kToolchains.end() ? nullptr : found;
}

constexpr std::string_view kBetweenNames = " \t\r\n!\"#%&'()*+,-./:;<=>?@[\\]^{|}~";

/// Comments count, which is enough to choose what to try.
bool mentions(std::string_view source, std::string_view names) {
    for (std::string_view word; !(word = takeWord(source, kBetweenNames)).empty();) {
        if (isOneOf(word, names)) {
            return true;
        }
    }
    return false;
}

/// Blanks what ties Java to the name and folder of its file: the package, and "public" before a class.
void untieFromItsFile(std::string& source) {
    for (io::LineReader lines(source); !lines.atEnd();) {
        const std::string_view line = trim(lines.next().text);
        if (std::string_view rest = line; takeWord(rest) == "package" && isIn(';', line)) {
            std::fill_n(&source[line.data() - source.data()], line.find(';') + 1, ' ');
        }
    }
    std::string_view modifier;
    for (std::string_view rest = source, word; !(word = takeWord(rest, " \t\r\n;}/")).empty();) {
        if (isOneOf(word, "class interface enum record") && !modifier.empty()) {
            std::fill_n(&source[modifier.data() - source.data()], modifier.size(), ' ');
        }
        modifier = word == "public" ? word : isOneOf(word, "final abstract strictfp") ? modifier : "";
    }
}

/// From the names in the compiled classes.
std::optional<std::string> javaMainClassIn(const std::filesystem::path& folder) {
    using namespace std::string_view_literals;
    std::set<std::string> names;
    for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder)) {
        const std::string bytes = file.extension() == ".class" ? readFile(file) : "";
        if (bytes.find("\0\4main"sv) != std::string::npos &&
            bytes.find("([Ljava/lang/String;)V") != std::string::npos) {
            names.insert(file.stem().string());
        }
    }
    for (const char* usual : {"Main", "Solution"}) {
        if (names.contains(usual)) {
            return usual;
        }
    }
    return names.empty() ? std::nullopt : std::optional(*names.begin());
}

/// One try at building, as a class for a driver or as a whole program.
struct Build {
    /// The command that runs the result. Nothing if there is none, and then `words` says why.
    std::optional<Command> run(std::string source, std::string_view standard) {
        const bool isJava = tools.language == Language::Java;
        if (isJava) {
            untieFromItsFile(source);
        }
        if (isJava && format.site == Site::LeetCode) {
            source.insert(0, kLeetCodeImports);
            makePrivateFolder(folder / "javafx/util");
            writeFileAtomically(folder / "javafx/util/Pair.java", kJavaPair);
        }
        writeFileAtomically(folder / copy, source);
        const std::string start = isDriven ? "driver" + std::filesystem::path(copy).extension().string() : copy;
        if (isDriven) {
            writeFileAtomically(folder / start, driverFor(format, tools.language));
        }
        if (isJava) {
            const bool isBuilt = compiles(
                fmt::format("-J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn -cp . -d . {} {}", copy, start));
            const std::optional<std::string> main = isDriven ? "JudgeDriver" : javaMainClassIn(folder);
            words += isBuilt && !main ? "No class has a method main.\n" : "";
            // A small young generation keeps garbage from counting as memory.
            constexpr std::string_view kJava =
                "java -XX:+UseSerialGC -XX:-UsePerfData -Xms32m -Xmn16m -Xss256m -DONLINE_JUDGE=true -cp . ";
            return isBuilt && main ? std::optional(splitCommand(std::string(kJava) + *main)) : std::nullopt;
        }
        if (tools.language == Language::Python) {
            // The interpreter itself starts much sooner than a version manager's wrapper.
            const bool isBuilt =
                compiles("-W ignore -m py_compile " + copy) && compiles("-c 'import sys; print(sys.executable)'");
            return isBuilt ? std::optional(Command{std::string(trim(words)), start}) : std::nullopt;
        }
        // The driver renames a main of the solution's own, which may have no return type.
        const bool isBuilt =
            compiles(fmt::format("-std={} -O2 -w {} -DONLINE_JUDGE -pthread -o program {} -lm {}", standard,
                                 isDriven ? "-fpermissive" : "", start, kConventions.linkFlags));
        return isBuilt ? std::optional(Command{(folder / "program").string()}) : std::nullopt;
    }

    bool compiles(const std::string& arguments) {
        constexpr RunLimits kLimits{.seconds = 120, .usage = {120, 4'000'000'000}};
        std::string_view program;
        for (std::string_view programs = tools.programs; !programs.empty();) {
            program = takeWord(programs);
            try {
                const ProgramRun run = runProgram(splitCommand(fmt::format("{} {}", program, arguments)), "", kLimits,
                                                  stop, {.folder = folder, .joinsErrors = true});
                // Windows comes with a python.exe that only advertises its shop.
                if (constexpr int kNotInstalled = 9009; run.code == kNotInstalled) {
                    continue;
                }
                words = run.output + (run.end == ProgramRun::End::Exited ? "" : "\nThe compiler did not finish.\n");
                return run.end == ProgramRun::End::Exited && run.code == 0;
            } catch (const LaunchError& error) {
                if (!error.isAbsent) {
                    throw;
                }
            }
        }
        throw LaunchError(spaced({"This source needs {}, which is not installed.", program},
                                 kConventions.hasPackages
                                     ? Message("On Debian and Ubuntu it is in the package {}.", tools.debianPackage)
                                     : Message("Install it, and add its folder to PATH.")));
    }

    const JudgeFormat& format;
    const Toolchain& tools;
    const std::filesystem::path& folder;
    const std::string& copy;
    const std::stop_token& stop;
    bool isDriven;
    std::string words;
};

void replaceAll(std::string& text, const std::string& old, const std::string& fresh) {
    for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += fresh.size()) {
        text.replace(at, old.size(), fresh);
    }
}

} // namespace

bool isSourceFile(const std::filesystem::path& file) {
    return toolchainFor(file) != nullptr;
}

Submission::Submission(const JudgeFormat& format, const std::filesystem::path& file, const std::stop_token& stop)
    : usersName_(printable(file.filename().string())) {
    const std::string bytes = readFile(file);
    const Toolchain* tools = toolchainFor(file);
    if (!tools) {
        throw Refusal({"The name {} does not show its language: it must end in .c, .cpp, .java or .py.", usersName_});
    }
    std::string source;
    try {
        source = io::decodeText(bytes).text;
    } catch (const InputError& error) {
        throw Refusal(error.in(usersName_));
    }
    std::string_view endings = tools->endings;
    copysName_ = fmt::format("solution{}", takeWord(endings));

    // The judge calls its method even where a main program stands beside it. TopCoder takes no C.
    const bool isC = tools->language == Language::C;
    const bool mayCall = format.method && (!isC || format.site != Site::TopCoder);
    const bool hasMain = !mayCall || mentions(source, tools->signsOfMain);
    const auto defines = [&](std::string_view keyword, std::string_view name) {
        // Python has no compiler to tell a wrong guess.
        return tools->language == Language::Python
                   ? source.find(fmt::format("{} {}", keyword, name)) != std::string::npos
                   : mentions(source, name);
    };
    const bool hasClass = mayCall && !isC && defines("class", format.method->owner);
    const bool hasMethod = (hasClass || (mayCall && isC)) && defines("def", format.method->name);
    const Message call =
        mayCall ? Message("The judge calls {}.{}.", format.method->owner, format.method->name) : Message();
    std::optional<std::string> firstWords;
    for (const bool isDriven : {true, false}) {
        std::string_view standards = (isDriven ? hasMethod || !hasMain : hasMain) ? tools->standards : "";
        for (std::string_view standard; !(standard = takeWord(standards)).empty() && !stop.stop_requested();) {
            Build build{format, *tools, folder(), copysName_, stop, isDriven};
            if (std::optional<Command> command = build.run(source, standard)) {
                command_ = std::move(*command);
                isDriven_ = isDriven;
                caveat_ =
                    hasClass && !isDriven
                        ? spaced(call,
                                 "That is missing, private or of another type, so the file ran as a whole program.")
                        : Message();
                return;
            }
            firstWords = firstWords.value_or(build.words);
        }
    }
    if (!stop.stop_requested()) {
        throw BuildError(spaced({"{} does not compile.", usersName_}, hasMain || hasMethod ? Message() : call),
                         inUsersTerms(*firstWords));
    }
}

std::string Submission::inUsersTerms(std::string words) const {
    replaceAll(words, (folder() / "").string(), "");
    replaceAll(words, std::string(kLeetCodeImports), "");
    replaceAll(words, copysName_, usersName_);
    return words;
}

} // namespace chessplan
