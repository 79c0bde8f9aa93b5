#pragma once

#include <QDir>
#include <QProcess>
#include <QTest>
#include <csignal>
#include <unistd.h>

namespace chessplan::test {

/// A line of bash in a process group of its own, as a terminal runs it. `$0` is the program under test.
class ShellJob {
public:
    ShellJob(const QString& program, const QString& line, const QString& folder = {}) {
        shell_.setChildProcessModifier([] {
            setpgid(0, 0);
            for (const int signal : {SIGINT, SIGQUIT, SIGHUP, SIGTERM, SIGXFSZ}) {
                std::signal(signal, SIG_DFL);
            }
        });
        shell_.setWorkingDirectory(folder);
        shell_.setProcessChannelMode(QProcess::MergedChannels);
        shell_.start("bash", {"-c", "ulimit -c 0; " + line, program});
        shell_.waitForStarted(kPatienceMilliseconds);
    }
    ~ShellJob() {
        send(SIGKILL);
        finish();
    }
    ShellJob(const ShellJob&) = delete;
    ShellJob& operator=(const ShellJob&) = delete;

    /// To the whole group.
    void send(int signal) const {
        if (const auto id = static_cast<pid_t>(shell_.processId()); id > 0) {
            kill(-id, signal);
        }
    }
    /// The shell's exit status, or minus the signal that ended it, or 1000 if it does not end.
    int finish() {
        if (!shell_.waitForFinished(kPatienceMilliseconds) && shell_.state() != QProcess::NotRunning) {
            return kStillRunning;
        }
        output_ += shell_.readAll();
        return shell_.exitStatus() == QProcess::CrashExit ? -shell_.exitCode() : shell_.exitCode();
    }
    [[nodiscard]] const QString& output() const { return output_; }

    // These are about the program. The line must go on after it, or the shell would hand over its own process.
    [[nodiscard]] bool isCatching(int signal) const {
        const QString status = read(programFolder() + "/status");
        const auto field = [&](const char* name) { return status.section(name, 1).section(u'\n', 0, 0); };
        // Until it has become the program, the child has one thread, and the shell's handlers.
        return field("Threads:").toInt() > 1 && (field("SigCgt:").toULongLong(nullptr, 16) >> (signal - 1) & 1) != 0;
    }
    [[nodiscard]] bool waitUntilCatching(int signal) const {
        // A shell that is not yet waiting for its child dies of Ctrl+C at once.
        const QString shell = QStringLiteral("/proc/%1/status").arg(shell_.processId());
        return QTest::qWaitFor([&] { return isCatching(signal) && read(shell).contains("sleeping"); },
                               kPatienceMilliseconds);
    }
    /// Until it has written something to a file in its working folder, with a name or not.
    [[nodiscard]] bool waitUntilWriting() const {
        const QString folder = QDir(shell_.workingDirectory()).canonicalPath();
        const auto isWritten = [&](const QFileInfo& file) {
            return file.symLinkTarget().startsWith(folder) && file.size() > 0;
        };
        return QTest::qWaitFor(
            [&] { return std::ranges::any_of(QDir(programFolder() + "/fd").entryInfoList(QDir::Files), isWritten); },
            kPatienceMilliseconds);
    }

private:
    static constexpr int kStillRunning = 1000;
    static constexpr int kPatienceMilliseconds = 120'000;

    static QString read(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }
    [[nodiscard]] QString programFolder() const {
        return "/proc/" + read(QStringLiteral("/proc/%1/task/%1/children").arg(shell_.processId())).trimmed();
    }

    QProcess shell_;
    QString output_;
};

} // namespace chessplan::test
