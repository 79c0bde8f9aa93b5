#pragma once

#include "ui/session/session.hpp"
#include "ui/window/filing.hpp"
#include "ui/window/pupil_view.hpp"

#include <QMainWindow>

namespace chessplan::ui {

/// Only wiring: it puts the menus, panels and board together round one session. It opens on the first example.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    [[nodiscard]] Session& session() { return session_; }
    [[nodiscard]] Filing& filing() { return filing_; }
    /// Null unless a lesson is on.
    [[nodiscard]] PupilView* pupilView() const { return pupilView_; }

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void showTitle();
    void beginLesson(const QString& name, const QString& title, const Collection& puzzles);
    void endLesson();
    void showEditor(bool isShown);

    Session session_;
    Filing filing_{session_, this};
    QWidget* editor_ = new QWidget;
    PupilView* pupilView_ = nullptr;
    QString lessonTitle_;
};

/// Names the application, and applies the preferences that must come before any window.
void prepareApplication();

} // namespace chessplan::ui
