#pragma once

#include "ui/board/board_view.hpp"
#include "ui/window/main_window.hpp"

#include <QDialog>
#include <QTemporaryDir>
#include <deque>

namespace chessplan::test {

/// Debian's Qt has it, and conda-forge's has not.
bool hasGtkTheme();

/// Gives one test empty settings and data folders of its own, and a place for files.
class Sandbox {
public:
    Sandbox();
    ~Sandbox();

    [[nodiscard]] QString path(const QString& name) const {
        return name.startsWith(u'/') ? name : folder_.filePath(name);
    }
    /// Returns the path.
    QString write(const QString& name, const QByteArray& bytes) const;
    [[nodiscard]] QByteArray read(const QString& name) const;

private:
    QTemporaryDir folder_;
};

/// Uses the real window as a person does, through mouse and key events. An unexpected dialog fails the test.
class WindowDriver {
public:
    WindowDriver();

    [[nodiscard]] ui::MainWindow& window() { return window_; }
    /// This and find() are of the pupil's view while there is one.
    [[nodiscard]] ui::Session& session() {
        return window_.pupilView() ? window_.pupilView()->lesson().session() : window_.session();
    }
    [[nodiscard]] const Puzzle& puzzle() { return session().document().puzzle(); }
    [[nodiscard]] std::string rows();
    template <typename Widget = QWidget>
    [[nodiscard]] Widget* find(const char* name) const {
        return window_.pupilView() ? window_.pupilView()->findChild<Widget*>(name) : window_.findChild<Widget*>(name);
    }
    /// Of a label; empty while it is hidden.
    [[nodiscard]] QString text(const char* name) const;
    [[nodiscard]] QPoint pointOf(Square square, const char* board = "board") const;

    void click(std::string_view square, Qt::MouseButton button = Qt::LeftButton, const char* board = "board");
    void drag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton);
    void drag(std::string_view from, std::string_view to);
    void push(const char* button, Qt::MouseButton with = Qt::LeftButton);
    /// Keys as QKeySequence writes them, separated by spaces: "Ctrl+Z Up Return".
    void press(const QString& keys);
    /// Picks a row of a combo box.
    void choose(const char* box, int row) const;
    void paste(const QString& text);
    void drop(const QString& path);
    [[nodiscard]] bool waitForAnswer();
    /// For the answer, and then for the check of its certificate.
    [[nodiscard]] bool waitForCheck();
    [[nodiscard]] bool waitForVerdict();

    /// Says what to do with the next modal dialog.
    void expect(std::function<void(QDialog&)> handle);
    /// The next is a message box: note its text, and push the button whose text holds this.
    void expectMessage(const QString& button);
    /// The next is a file dialog: type this path.
    void expectFileDialog(const QString& path);
    [[nodiscard]] bool waitForDialogs() const;
    [[nodiscard]] const QString& lastMessage() const { return lastMessage_; }

private:
    void activate();
    void serveDialog();

    ui::MainWindow window_;
    std::deque<std::function<void(QDialog&)>> expected_;
    QString lastMessage_;
    QTimer watch_;
};

} // namespace chessplan::test
