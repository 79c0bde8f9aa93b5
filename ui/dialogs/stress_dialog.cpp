#include "ui/dialogs/stress_dialog.hpp"

#include "core/base/text.hpp"
#include "core/contest/submission.hpp"
#include "ui/dialogs/prompts.hpp"
#include "ui/document/preferences.hpp"
#include "ui/export/file_names.hpp"
#include "ui/panels/controls.hpp"
#include "ui/render/strings.hpp"

#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QScreen>
#include <QStyle>

namespace chessplan::ui {
namespace {

QString reportSection(const QString& heading, std::string_view bytes) {
    constexpr std::size_t kLongest = 4000;
    QStringList lines{heading};
    for (const QString& line : toQString(bytes.substr(0, kLongest)).split(u'\n')) {
        lines << "    " + toQString(printable(line.toStdString()));
    }
    return lines.join(u'\n') + (bytes.size() > kLongest ? "…\n" : "\n");
}

/// A file's name needs no quotes, whatever is in it.
void nameProgram(StressSettings& settings, const std::string& typed) {
    const bool isFile = stampOf(typed).value_or(FileStamp()).isOrdinary;
    settings.command = isFile ? Command{typed} : splitCommand(typed);
    if (settings.command.size() == 1 && isSourceFile(settings.command.front())) {
        settings.source = settings.command.front();
    }
}

} // namespace

QStringList judgeNames() {
    QStringList names;
    for (const JudgeFormat& format : allJudgeFormats()) {
        names << toQString(format.name);
    }
    return names;
}

StressDialog::StressDialog(QWidget* parent)
    : QDialog(parent), format_(new QComboBox), command_(new QLineEdit(preferences::kSolutionCommand.read())),
      seconds_(new QDoubleSpinBox), megabytes_(new QSpinBox), progress_(new QProgressBar),
      summary_(makeLabel("outcome")), report_(new QPlainTextEdit), run_(new QPushButton(tr("&Run"))),
      close_(new QPushButton) {
    setWindowTitle(tr("Test My Solution"));
    format_->addItems(judgeNames());
    const auto last =
        std::ranges::find(allJudgeFormats(), preferences::kSolutionJudge.read().toStdString(), &JudgeFormat::id);
    format_->setCurrentIndex(last == allJudgeFormats().end() ? 0 : static_cast<int>(last - allJudgeFormats().begin()));
    command_->setObjectName("command");
    command_->setAccessibleName(tr("Your solution"));
    command_->setPlaceholderText(tr("a file or a command"));
    seconds_->setRange(0.1, 600);
    seconds_->setDecimals(1);
    seconds_->setValue(StressSettings{}.seconds);
    seconds_->setSuffix(tr(" seconds"));
    megabytes_->setRange(1, 100'000);
    megabytes_->setValue(StressSettings{}.megabytes);
    megabytes_->setSuffix(tr(" MB"));
    progress_->setAccessibleName(tr("Progress"));
    report_->setAccessibleName(tr("Report"));
    report_->setReadOnly(true);
    report_->setTabChangesFocus(true);
    report_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    summary_->setText(tr("Choose the C, C++, Java or Python file that you would submit. Chessplan builds it, runs it "
                         "on the judge's inputs, and shrinks a failure to a smallest board."));
    auto* browseButton = new QPushButton(tr("&Browse…"));
    browseButton->setObjectName("browse");
    run_->setObjectName("run");
    auto* commandLabel = new QLabel(tr("Your &solution:"));
    commandLabel->setBuddy(command_);
    auto* commandRow = new QHBoxLayout;
    commandRow->addWidget(command_);
    commandRow->addWidget(browseButton);
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(run_, QDialogButtonBox::AcceptRole);
    buttons->addButton(close_, QDialogButtonBox::RejectRole);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Problem:"), format_);
    form->addRow(commandLabel, commandRow);
    form->addRow(tr("&Time for each run:"), seconds_);
    form->addRow(tr("&Memory:"), megabytes_);
    for (QWidget* row : std::initializer_list<QWidget*>{summary_, progress_, report_, buttons}) {
        form->addRow(row);
    }
    run_->setDefault(true);
    command_->setFocus();
    // As far beside the window as the screen allows, since a failing board opens there.
    const QSize size(fontMetrics().height() * 38, 560);
    const QRect room = parent->geometry().adjusted(0, 0, size.width(), 0) & parent->screen()->availableGeometry();
    setGeometry(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignRight | Qt::AlignVCenter, size, room));

    connect(browseButton, &QPushButton::clicked, this, &StressDialog::browse);
    connect(run_, &QPushButton::clicked, this, &StressDialog::start);
    connect(close_, &QPushButton::clicked, this, &StressDialog::reject);
    setRunning(false);
}

void StressDialog::browse() {
    const QString filter = tr("Source files (*.c *.cpp *.cc *.cxx *.java *.py)") + ";;" + tr("All files (*)");
    if (const QString path = askOpenPath(this, tr("Choose Your Solution"), {}, filter); !path.isEmpty()) {
        command_->setText(path);
    }
}

void StressDialog::setRunning(bool isRunning) {
    run_->setEnabled(!isRunning);
    close_->setText(isRunning ? tr("Stop") : tr("Close"));
    progress_->setVisible(isRunning);
}

void StressDialog::reject() {
    run_->isEnabled() ? QDialog::reject() : background_.stop();
}

void StressDialog::start() {
    preferences::kSolutionCommand.write(command_->text());
    const JudgeFormat* format = &allJudgeFormats()[format_->currentIndex()];
    preferences::kSolutionJudge.write(toQString(format->id));
    const StressSettings limits{
        .seconds = seconds_->value(), .megabytes = megabytes_->value(), .threads = availableThreads()};
    report_->clear();
    showProgress({});
    setRunning(true);
    background_.replace([this, format, limits, typed = toPath(command_->text()).string()](
                            const std::stop_token& stop, const Background::Post& post) {
        try {
            StressSettings settings = limits;
            nameProgram(settings, typed);
            const auto report = [&](const StressProgress& progress) {
                post([this, progress] { showProgress(progress); });
            };
            post([this, result = stressTest(*format, settings, stop, report)] { showResult(result); });
        } catch (const BuildError& error) {
            post([this, error] {
                showOutcome(toQString(error.message));
                report_->setPlainText(reportSection(tr("The compiler says:"), error.compilersWords));
            });
        } catch (const std::exception& error) {
            post([this, cause = toQString(messageOf(error))] { showOutcome(cause); });
        }
    });
}

void StressDialog::showProgress(StressProgress progress) {
    using enum StressProgress::Phase;
    progress_->setMaximum(progress.phase == Hunting ? progress.plannedRuns : 0);
    progress_->setValue(progress.runs);
    summary_->setText(progress.phase == Building    ? tr("Getting your program ready…")
                      : progress.phase == Shrinking ? tr("It failed. Looking for a smaller board…")
                                                    : tr("Running your program…"));
}

void StressDialog::showResult(const StressResult& result) {
    showOutcome(toQString(
        spaced(summaryOf(result), result.verdict == StressVerdict::Passed ? summaryOf(result.peak) : Message())));
    if (const std::optional<StressFailure>& failure = result.failure) {
        report_->setPlainText(
            reportSection(tr("Input:"), failure->input) + reportSection(tr("Expected output:"), failure->expected) +
            reportSection(tr("Your output:"), failure->actual) +
            (failure->errors.empty() ? QString() : reportSection(tr("Your standard error:"), failure->errors)));
        emit foundFailure(failure->puzzle);
    }
}

void StressDialog::showOutcome(const QString& summary) {
    summary_->setText(summary);
    setRunning(false);
}

} // namespace chessplan::ui
