#include "core/platform/child.hpp"

#include "core/platform/files.hpp"
#include "core/platform/windows/win32.hpp"

#include <array>
#include <fcntl.h>
#include <map>
#include <psapi.h>

namespace chessplan {
namespace {

void requireDone(bool hasSucceeded) {
    if (!hasSucceeded) {
        failToPrepare(describeWindowsError());
    }
}

std::wstring wide(std::string_view utf8) {
    return std::filesystem::path(utf8).native();
}

/// Quoted so that the C library splits it into the same words: only backslashes before a quote are doubled.
std::wstring commandLineOf(const Command& command) {
    std::string line;
    for (const std::string& word : command) {
        if (!word.empty() && word.find_first_of(" \t\n\"'*?") == std::string::npos) {
            line += word + ' ';
            continue;
        }
        line += '"';
        const auto doubleBackslashes = [&] { line.append(line.size() - 1 - line.find_last_not_of('\\'), '\\'); };
        for (const char symbol : word) {
            if (symbol == '"') {
                doubleBackslashes();
                line += '\\';
            }
            line += symbol;
        }
        doubleBackslashes();
        line += "\" ";
    }
    line.pop_back();
    return wide(line);
}

/// This process's, with these in place of its own. Windows wants them sorted, whatever their case.
std::wstring environmentWith(const std::vector<std::pair<std::wstring, std::wstring>>& added) {
    const auto isBefore = [](const std::wstring& a, const std::wstring& b) {
        return _wcsicmp(a.c_str(), b.c_str()) < 0;
    };
    std::map<std::wstring, std::wstring, decltype(isBefore)> variables(added.begin(), added.end());
    const std::unique_ptr<wchar_t, decltype(&FreeEnvironmentStringsW)> own(GetEnvironmentStringsW(),
                                                                           FreeEnvironmentStringsW);
    for (std::wstring_view entry = own.get(); !entry.empty(); entry = entry.data() + entry.size() + 1) {
        const std::size_t sign = entry.find(L'=', 1); // a name may begin with one
        variables.emplace(entry.substr(0, sign), entry.substr(sign + 1));
    }
    std::wstring block;
    for (const auto& [name, value] : variables) {
        block.append(name).append(L"=").append(value).push_back(L'\0');
    }
    return block;
}

PROCESS_MEMORY_COUNTERS memoryOf(const Handle& process) {
    PROCESS_MEMORY_COUNTERS memory{};
    GetProcessMemoryInfo(process.get(), &memory, sizeof memory);
    return memory;
}

/// A job object holds the program and all that it starts, and ends them when this process closes it or dies.
class ChildInJob : public Child {
public:
    ChildInJob(const Command& command, std::string_view input, const Surroundings& surroundings) {
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        // The second keeps a crash from waiting behind a dialog.
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        requireDone(SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits));

        std::vector<std::pair<std::wstring, std::wstring>> variables{{L"PYTHONUTF8", L"1"}};
        if (!surroundings.folder.empty()) {
            variables.insert(variables.end(), {{L"TEMP", surroundings.folder}, {L"TMP", surroundings.folder}});
        }
        if (surroundings.offersAnswerFile) {
            answerFile = openFile(files_.path() / "answer", GENERIC_READ, CREATE_NEW);
            requireDone(answerFile.isOpen());
            _setmode(answerFile.number(), _O_TEXT);
            variables.emplace_back(L"OUTPUT_PATH", files_.path() / "answer");
        }
        // A file rather than a pipe, as on a judge: the program may read it late, or not at all.
        const Descriptor inputFile = openFile(files_.path() / "input", GENERIC_READ | GENERIC_WRITE, CREATE_NEW);
        requireDone(inputFile.isOpen() &&
                    write(inputFile.number(), input.data(), static_cast<unsigned>(input.size())) == std::ssize(input));
        lseek(inputFile.number(), 0, SEEK_SET);
        const Handle output = makePipe(Output);
        const Handle errors = makePipe(Errors);
        launch(command, environmentWith(variables), surroundings, {handleOf(inputFile), output.get(), errors.get()});
    }

    // Before its folder goes.
    ~ChildInJob() override { answerFile.close(); }

    bool waitForEnd(int milliseconds) override {
        const bool hasPrinted = unread(Output) > 0 || unread(Errors) > 0;
        return WaitForSingleObject(process_.get(), hasPrinted ? 0 : milliseconds) != WAIT_TIMEOUT;
    }

    bool readSome(Stream stream, std::string& text) override {
        DWORD count = unread(stream);
        std::string bytes(count, '\0');
        if (count == 0 || ReadFile(pipes_[stream].get(), bytes.data(), count, &count, nullptr) == 0) {
            return false;
        }
        std::erase(bytes, '\r'); // so that a report is the same as on Linux
        text += bytes;
        return true;
    }

    Usage usage(std::size_t /*exactAbove*/) override {
        constexpr std::size_t kMostProcesses = 1024;
        struct {
            DWORD assigned;
            DWORD listed;
            std::array<ULONG_PTR, kMostProcesses> ids;
        } members{};
        QueryInformationJobObject(job_.get(), JobObjectBasicProcessIdList, &members, sizeof members, nullptr);
        const JOBOBJECT_BASIC_ACCOUNTING_INFORMATION totals = accounts();
        Usage used{static_cast<double>(totals.TotalUserTime.QuadPart + totals.TotalKernelTime.QuadPart) / 1e7};
        for (DWORD member = 0; member < members.listed; ++member) {
            const auto id = static_cast<DWORD>(members.ids[member]);
            used.residentBytes +=
                memoryOf(Handle(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, id))).WorkingSetSize;
        }
        return used;
    }

    Ending finish() override {
        TerminateJobObject(job_.get(), 1);
        WaitForSingleObject(process_.get(), INFINITE);
        // Their folders cannot be removed until they are gone.
        constexpr int kMostWaits = 2000;
        for (int waits = 0; waits < kMostWaits && accounts().ActiveProcesses > 0; ++waits) {
            Sleep(1);
        }
        DWORD code = 0;
        GetExitCodeProcess(process_.get(), &code);
        // An exception's number has the bits for "error", and the next two clear, unlike the status -1.
        return {
            code >> 28 == 0xc, static_cast<int>(code), {usage(0).cpuSeconds, memoryOf(process_).PeakWorkingSetSize}};
    }

private:
    /// Returns the end for the program. It is roomy, since this side cannot wait for it to fill.
    Handle makePipe(Stream stream) {
        constexpr DWORD kRoom = 1U << 20;
        HANDLE reading = nullptr;
        HANDLE writing = nullptr;
        requireDone(CreatePipe(&reading, &writing, nullptr, kRoom));
        pipes_[stream] = Handle(reading);
        return Handle(writing);
    }

    void launch(const Command& command, std::wstring environment, const Surroundings& surroundings,
                std::array<HANDLE, 3> streams) {
        for (HANDLE stream : streams) {
            requireDone(SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT));
        }
        // It inherits these streams alone, and not those of another thread's program. It is born in the job.
        constexpr DWORD_PTR kJobList = ProcThreadAttributeValue(13, FALSE, TRUE, FALSE); // which MinGW 10 lacks
        HANDLE job = job_.get();
        SIZE_T size = 0;
        InitializeProcThreadAttributeList(nullptr, 2, 0, &size);
        std::vector<char> room(size);
        auto* const list = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(room.data());
        requireDone(InitializeProcThreadAttributeList(list, 2, 0, &size));
        const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&DeleteProcThreadAttributeList)> owner(
            list, DeleteProcThreadAttributeList);
        requireDone(UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams.data(),
                                              sizeof streams, nullptr, nullptr) &&
                    UpdateProcThreadAttribute(list, 0, kJobList, &job, sizeof job, nullptr, nullptr));
        STARTUPINFOEXW start{.StartupInfo = {.cb = sizeof start,
                                             .dwFlags = STARTF_USESTDHANDLES,
                                             .hStdInput = streams[0],
                                             .hStdOutput = streams[1],
                                             .hStdError = streams[surroundings.joinsErrors ? 1 : 2]},
                             .lpAttributeList = list};
        // A hidden console of its own keeps Ctrl+C from it, and keeps the window from opening one.
        constexpr DWORD kFlags = CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT;
        // It inherits this, and a missing DLL then ends it with no dialog.
        SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS);
        PROCESS_INFORMATION started{};
        std::wstring line = commandLineOf(command);
        if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, kFlags, environment.data(),
                           surroundings.folder.empty() ? nullptr : surroundings.folder.c_str(), &start.StartupInfo,
                           &started) == 0) {
            const DWORD error = GetLastError();
            failToLaunch(command.front(), stampOf(command.front()) ? kNotAProgram : describeWindowsError(error),
                         error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND);
        }
        CloseHandle(started.hThread);
        process_ = Handle(started.hProcess);
    }

    [[nodiscard]] DWORD unread(Stream stream) const {
        DWORD count = 0;
        PeekNamedPipe(pipes_[stream].get(), nullptr, 0, nullptr, &count, nullptr);
        return count;
    }

    [[nodiscard]] JOBOBJECT_BASIC_ACCOUNTING_INFORMATION accounts() const {
        JOBOBJECT_BASIC_ACCOUNTING_INFORMATION totals{};
        QueryInformationJobObject(job_.get(), JobObjectBasicAccountingInformation, &totals, sizeof totals, nullptr);
        return totals;
    }

    TemporaryFolder files_;
    std::array<Handle, 2> pipes_;
    Handle job_{CreateJobObjectW(nullptr, nullptr)};
    Handle process_;
};

} // namespace

std::unique_ptr<Child> Child::start(const Command& command, std::string_view input, const Surroundings& surroundings) {
    return std::make_unique<ChildInJob>(command, input, surroundings);
}

Message describeSignal(int signal) {
    static const std::map<DWORD, const char*> kCauses{{STATUS_ACCESS_VIOLATION, "access violation"},
                                                      {STATUS_STACK_OVERFLOW, "stack overflow"},
                                                      {STATUS_INTEGER_DIVIDE_BY_ZERO, "division by zero"},
                                                      {STATUS_ILLEGAL_INSTRUCTION, "illegal instruction"},
                                                      {STATUS_STACK_BUFFER_OVERRUN, "aborted"},
                                                      {STATUS_DLL_NOT_FOUND, "a DLL is missing"}};
    const std::string number = fmt::format("0x{:X}", static_cast<DWORD>(signal));
    const auto cause = kCauses.find(signal);
    return cause == kCauses.end() ? Message("It was ended by exception {}.", number)
                                  : Message("It was ended by exception {} ({}).", number, cause->second);
}

} // namespace chessplan
