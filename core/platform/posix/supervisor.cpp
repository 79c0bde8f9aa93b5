// The supervisor is a fork of a process that may have other threads, so everything in the unnamed namespace below
// makes system calls only: it allocates nothing and takes no lock.
#include "core/platform/posix/supervisor.hpp"

#include <algorithm>
#include <charconv>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>

namespace chessplan::stress {
namespace {

/// In the supervisor, the line to its parent follows the three standard streams.
constexpr int kLine = 3;

/// Makes these the descriptors 0 to 3, and closes all others.
void keepOnly(std::array<int, kLine + 1> descriptors) {
    for (int& descriptor : descriptors) {
        descriptor = fcntl(descriptor, F_DUPFD, kLine + 1);
    }
    for (int number = 0; number <= kLine; ++number) {
        dup2(descriptors[number], number);
    }
    closefrom(kLine + 1);
    fcntl(kLine, F_SETFD, FD_CLOEXEC);
}

/// Made before the fork. The lists end in null.
struct Launch {
    std::vector<char*> arguments;
    std::vector<char*> environment;
    const char* folder;
    rlim_t stackBytes;
};

/// Returns an error number, or 0.
int launch(pid_t& program, const Launch& what) {
    if (*what.folder != '\0' && chdir(what.folder) != 0) {
        return errno;
    }
    sigset_t all;
    sigset_t none;
    if (rlimit stack{}; getrlimit(RLIMIT_STACK, &stack) == 0) {
        stack.rlim_cur = std::clamp(what.stackBytes, stack.rlim_cur, stack.rlim_max);
        setrlimit(RLIMIT_STACK, &stack);
    }
    sigfillset(&all);
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
    return posix_spawnp(&program, what.arguments[0], nullptr, &attributes, what.arguments.data(),
                        what.environment.data());
}

/// Until the program exits or the parent hangs up. The program is not reaped, so its id cannot be reused yet.
void waitForEither(pid_t program) {
    sigset_t childSignal;
    sigemptyset(&childSignal);
    sigaddset(&childSignal, SIGCHLD);
    std::array<pollfd, 2> watched{{{kLine, POLLIN, 0}, {signalfd(-1, &childSignal, SFD_NONBLOCK), POLLIN, 0}}};
    constexpr int kRecheckMilliseconds = 100;
    siginfo_t exited{};
    while (waitid(P_PID, program, &exited, WEXITED | WNOHANG | WNOWAIT) == 0 && exited.si_pid == 0 &&
           watched[0].revents == 0) {
        poll(watched.data(), watched.size(), kRecheckMilliseconds);
        signalfd_siginfo ignored{};
        [[maybe_unused]] const ssize_t drained = read(watched[1].fd, &ignored, sizeof ignored);
    }
}

/// Ends this process's own children, whose children it then inherits. Says whether there were any.
bool endChildren() {
    std::array<char, 4096> list{};
    const Descriptor file(open("/proc/thread-self/children", O_RDONLY));
    const char* const end = list.data() + std::max<ssize_t>(read(file.number(), list.data(), list.size()), 0);
    bool endedAny = false;
    for (const char* next = list.data(); next < end; ++next) {
        pid_t child = 0;
        next = std::from_chars(next, end, child).ptr;
        // An id with no space after it was cut short by the buffer, and waits for the next round.
        if (next == end) {
            break;
        }
        if (child > 0 && kill(child, SIGKILL) == 0) {
            endedAny = waitpid(child, nullptr, 0) == child || endedAny;
        }
    }
    return endedAny;
}

Usage usageOfReaped() {
    rusage own{};
    rusage reaped{};
    getrusage(RUSAGE_SELF, &own);
    getrusage(RUSAGE_CHILDREN, &reaped);
    const auto seconds = [](timeval time) { return static_cast<double>(time.tv_sec * 1'000'000 + time.tv_usec) / 1e6; };
    // The kernel starts a program's peak at this process's, which it counts only roughly.
    constexpr long kSlackKilobytes = 1024;
    const long peak = reaped.ru_maxrss > own.ru_maxrss + kSlackKilobytes ? reaped.ru_maxrss : 0;
    return {seconds(reaped.ru_utime) + seconds(reaped.ru_stime), static_cast<std::size_t>(peak) * 1024};
}

[[noreturn]] void supervise(const Launch& what, std::array<int, kLine + 1> descriptors) {
    // A signal to the parent's group must leave the supervisor alive to clean up.
    setpgid(0, 0);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    std::signal(SIGCHLD, SIG_DFL);
    const rlimit noCoreFiles{};
    setrlimit(RLIMIT_CORE, &noCoreFiles);
    keepOnly(descriptors);
    pid_t program = 0;
    Ending ending{.launchError = launch(program, what)};
    if (ending.launchError == 0) {
        waitForEither(program);
        kill(-program, SIGKILL);
        kill(program, SIGKILL);
        waitpid(program, &ending.waitStatus, 0);
        while (endChildren()) {
        }
        ending.usage = usageOfReaped();
    }
    send(kLine, &ending, sizeof ending, MSG_NOSIGNAL);
    _exit(0);
}

} // namespace

Supervisor::Supervisor(Command command, Command environment, const Surroundings& surroundings,
                       std::array<int, 3> streams) {
    const auto listOf = [](Command& words) {
        std::vector<char*> list(words.size() + 1);
        std::ranges::transform(words, list.begin(), [](std::string& word) { return word.data(); });
        return list;
    };
    const Launch what{listOf(command), listOf(environment), surroundings.folder.c_str(), surroundings.stackBytes};

    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        failToPrepare();
    }
    line_ = Descriptor(ends[0]);
    const Descriptor farEnd(ends[1]);
    // The supervisor keeps all signals blocked, so that none of this process's handlers runs in it.
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    child_ = fork();
    if (child_ == 0) {
        supervise(what, {streams[0], streams[1], streams[2], farEnd.number()});
    }
    const int forkError = errno;
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    if (child_ < 0) {
        failToPrepare(describeSystemError(forkError));
    }
}

Supervisor::~Supervisor() {
    if (child_ > 0) {
        finish();
    }
}

Ending Supervisor::finish() {
    shutdown(line_.number(), SHUT_WR);
    // This stands if the supervisor itself was killed.
    Ending ending{.waitStatus = SIGKILL};
    while (recv(line_.number(), &ending, sizeof ending, MSG_WAITALL) < 0 && errno == EINTR) {
    }
    while (waitpid(child_, nullptr, 0) < 0 && errno == EINTR) {
    }
    child_ = -1;
    return ending;
}

} // namespace chessplan::stress
