#pragma once

#include "core/contest/stress.hpp"
#include "ui/document/background.hpp"

#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>

namespace chessplan::ui {

/// The judges' names, in the order of allJudgeFormats().
QStringList judgeNames();

/// "Test my solution". It runs only the file or the command that the user has named here, and only when Run is pushed.
/// It is not modal, so that the failing board can be studied beside its report.
class StressDialog : public QDialog {
    Q_OBJECT

public:
    explicit StressDialog(QWidget* parent);

    /// Cancels a run, or else closes.
    void reject() override;

signals:
    void foundFailure(const Puzzle& puzzle);

private:
    void browse();
    void start();
    void showProgress(StressProgress progress);
    void showResult(const StressResult& result);
    void showOutcome(const QString& summary);
    void setRunning(bool isRunning);

    QComboBox* format_;
    QLineEdit* command_;
    QDoubleSpinBox* seconds_;
    QSpinBox* megabytes_;
    QProgressBar* progress_;
    QLabel* summary_;
    QPlainTextEdit* report_;
    QPushButton* run_;
    QPushButton* close_;
    Background background_;
};

} // namespace chessplan::ui
