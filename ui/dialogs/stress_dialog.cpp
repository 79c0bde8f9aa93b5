#include "ui/dialogs/stress_dialog.hpp"

#include "core/base/text.hpp"
#include "ui/dialogs/prompts.hpp"
#include "ui/document/preferences.hpp"
#include "ui/export/file_names.hpp"
#include "ui/panels/controls.hpp"
#include "ui/render/strings.hpp"

#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QFormLayout>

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
      seconds_(new QDoubleSpinBox), progress_(new QProgressBar), summary_(makeLabel("outcome")),
      report_(new QPlainTextEdit), run_(new QPushButton(tr("&Run"))), close_(new QPushButton) {
    setWindowTitle(tr("Check My Solution"));
    format_->addItems(judgeNames());
    command_->setObjectName("command");
    command_->setAccessibleName(tr("Your program"));
    command_->setPlaceholderText(tr("such as: python3 solution.py"));
    seconds_->setRange(0.1, 600);
    seconds_->setDecimals(1);
    seconds_->setValue(RunLimits{}.seconds);
    seconds_->setSuffix(tr(" seconds"));
    progress_->setAccessibleName(tr("Progress"));
    report_->setAccessibleName(tr("Report"));
    report_->setReadOnly(true);
    report_->setTabChangesFocus(true);
    report_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    summary_->setText(tr("Chessplan gives your program the judge's inputs, compares its answers, and shrinks a failure "
                         "to a smallest board."));
    auto* browseButton = new QPushButton(tr("&Browse…"));
    auto* commandRow = new QHBoxLayout;
    commandRow->addWidget(command_);
    commandRow->addWidget(browseButton);
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(run_, QDialogButtonBox::AcceptRole);
    buttons->addButton(close_, QDialogButtonBox::RejectRole);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Problem:"), format_);
    form->addRow(tr("Your program:"), commandRow);
    form->addRow(tr("&Time for each run:"), seconds_);
    for (QWidget* row : std::initializer_list<QWidget*>{summary_, progress_, report_, buttons}) {
        form->addRow(row);
    }
    run_->setDefault(true);
    resize(fontMetrics().height() * 38, 560);

    connect(browseButton, &QPushButton::clicked, this, &StressDialog::browse);
    connect(run_, &QPushButton::clicked, this, &StressDialog::start);
    connect(close_, &QPushButton::clicked, this, &StressDialog::reject);
    setRunning(false);
}

void StressDialog::browse() {
    if (QString path = askOpenPath(this, tr("Choose Your Program")); !path.isEmpty()) {
        command_->setText(u'\'' + path.replace(u'\'', R"('"'"')") + u'\'');
    }
}

void StressDialog::setRunning(bool isRunning) {
    run_->setEnabled(!isRunning);
    close_->setText(isRunning ? tr("Cancel") : tr("Close"));
    progress_->setVisible(isRunning);
}

void StressDialog::reject() {
    run_->isEnabled() ? QDialog::reject() : background_.stop();
}

void StressDialog::start() {
    preferences::kSolutionCommand.write(command_->text());
    report_->clear();
    showProgress({});
    setRunning(true);
    background_.replace([this, format = &allJudgeFormats()[format_->currentIndex()],
                         typed = toPath(command_->text()).native(),
                         seconds = seconds_->value()](const std::stop_token& stop, const Background::Post& post) {
        try {
            const StressSettings settings{.command = splitCommand(typed), .limits = {.seconds = seconds}};
            const auto report = [&](const StressProgress& progress) {
                post([this, progress] { showProgress(progress); });
            };
            post([this, result = stressTest(*format, settings, stop, report)] { showResult(result); });
        } catch (const std::exception& error) {
            post([this, cause = toQString(messageOf(error))] { showOutcome(cause); });
        }
    });
}

void StressDialog::showProgress(StressProgress progress) {
    progress_->setMaximum(progress.isShrinking ? 0 : progress.plannedRuns);
    progress_->setValue(progress.runs);
    summary_->setText(progress.isShrinking ? tr("It failed. Looking for a smaller board…")
                                           : tr("Running your program…"));
}

void StressDialog::showResult(const StressResult& result) {
    showOutcome(toQString(summaryOf(result)));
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
