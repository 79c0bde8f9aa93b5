#include "tests/ui/window_driver.hpp"

#include "core/platform/files.hpp"
#include "tests/oracles/boards.hpp"
#include "ui/export/file_names.hpp"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLibraryInfo>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QProgressDialog>
#include <QPushButton>
#include <QSettings>
#include <QTest>
#include <fstream>

namespace chessplan::test {
namespace {

constexpr int kPatienceMilliseconds = 120'000;

} // namespace

bool hasGtkTheme() {
    return QFile::exists(QLibraryInfo::path(QLibraryInfo::PluginsPath) + "/platformthemes/libqgtk3.so");
}

Sandbox::Sandbox() {
    qputenv("XDG_DATA_HOME", QFile::encodeName(path(".data")));
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(path(".config")));
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, path(".config"));
    ui::prepareApplication();
}

Sandbox::~Sandbox() {
    std::error_code ignored;
    std::filesystem::remove_all(ui::toPath(folder_.path()), ignored); // Qt misses names that are not UTF-8
}

QString Sandbox::write(const QString& name, const QByteArray& bytes) const {
    std::ofstream(ui::toPath(path(name))) << bytes.toStdString();
    return path(name);
}

QByteArray Sandbox::read(const QString& name) const {
    try {
        return QByteArray::fromStdString(readFile(ui::toPath(path(name))));
    } catch (const FileError&) {
        return {};
    }
}

WindowDriver::WindowDriver() {
    window_.resize(1024, 700);
    window_.show();
    activate();
    QObject::connect(&watch_, &QTimer::timeout, &window_, [this] { serveDialog(); });
    watch_.start(2);
}

void WindowDriver::activate() {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    if (QApplication::focusWindow() != window_.windowHandle() || !window_.isActiveWindow()) {
        window_.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window_));
    }
}

std::string WindowDriver::rows() {
    return rowsOf(puzzle().board);
}

QString WindowDriver::text(const char* name) const {
    return find<QLabel>(name)->isVisible() ? find<QLabel>(name)->text() : QString();
}

QPoint WindowDriver::pointOf(Square square, const char* board) const {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    const auto* view = find<ui::BoardView>(board);
    return view->mapTo(&window_, view->viewport().centre(square).toPoint());
}

void WindowDriver::click(std::string_view square, Qt::MouseButton button, const char* board) {
    activate();
    QTest::mouseClick(window_.windowHandle(), button, {}, pointOf(parseSquare(square).value(), board));
}

void WindowDriver::drag(QPoint from, QPoint to, Qt::MouseButton button) {
    activate();
    QTest::mousePress(window_.windowHandle(), button, {}, from);
    QTest::mouseMove(window_.windowHandle(), (from + to) / 2);
    QTest::mouseMove(window_.windowHandle(), to);
    QTest::mouseRelease(window_.windowHandle(), button, {}, to);
}

void WindowDriver::drag(std::string_view from, std::string_view to) {
    drag(pointOf(parseSquare(from).value()), pointOf(parseSquare(to).value()));
}

void WindowDriver::push(const char* button, Qt::MouseButton with) {
    QCoreApplication::processEvents();
    activate();
    const QWidget* widget = find(button);
    QVERIFY2(widget && widget->isVisible(), button);
    const QPoint centre = widget->mapTo(&window_, widget->rect().center());
    // Later Qts give a context menu to the widget that the pointer last entered.
    QTest::mouseMove(window_.windowHandle(), centre + QPoint(1, 0));
    QTest::mouseClick(window_.windowHandle(), with, {}, centre);
}

void WindowDriver::press(const QString& keys) {
    for (const QString& name : keys.split(u' ')) {
        activate();
        const QKeyCombination key = QKeySequence(name)[0];
        QTest::keyClick(window_.windowHandle(), key.key(), key.keyboardModifiers());
    }
}

void WindowDriver::choose(const char* box, int row) const {
    // As closing the popup on that row does; the arrow keys would also apply each row on the way.
    auto* combo = find<QComboBox>(box);
    combo->setCurrentIndex(row);
    emit combo->activated(row);
}

void WindowDriver::paste(const QString& text) {
    QApplication::clipboard()->setText(text);
    press("Ctrl+V");
    QCoreApplication::processEvents();
}

void WindowDriver::drop(const QString& path) {
    QMimeData content;
    content.setData("text/uri-list", "file://" + QByteArray(ui::toPath(path).c_str()).toPercentEncoding("/"));
    // Qt 6.4 takes only a QPoint, which Qt 6.12 deprecates.
    constexpr bool kTakesFractions = std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, QMimeData*,
                                                             Qt::MouseButtons, Qt::KeyboardModifiers>;
    QDragEnterEvent enter(std::conditional_t<kTakesFractions, QPointF, QPoint>(300, 300), Qt::CopyAction, &content,
                          Qt::LeftButton, {});
    QCoreApplication::sendEvent(window_.windowHandle(), &enter);
    QDropEvent release({300, 300}, Qt::CopyAction, &content, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window_.windowHandle(), &release);
    QCoreApplication::processEvents();
}

bool WindowDriver::waitForAnswer() {
    return QTest::qWaitFor([this] { return !session().solver().isSolving(); }, kPatienceMilliseconds);
}

bool WindowDriver::waitForCheck() {
    return waitForAnswer() &&
           QTest::qWaitFor([this] { return session().solver().check() != ui::LiveSolver::Check::Running; },
                           kPatienceMilliseconds);
}

bool WindowDriver::waitForVerdict() {
    return waitForAnswer() &&
           QTest::qWaitFor([this] { return session().attempt().verdict() != nullptr; }, kPatienceMilliseconds);
}

void WindowDriver::expect(std::function<void(QDialog&)> handle) {
    expected_.push_back(std::move(handle));
}

void WindowDriver::expectMessage(const QString& button) {
    expect([this, button](QDialog& dialog) {
        auto* box = qobject_cast<QMessageBox*>(&dialog);
        QVERIFY(box);
        lastMessage_ = box->text();
        for (QAbstractButton* candidate : box->buttons()) {
            if (candidate->text().remove(u'&').contains(button)) {
                QTest::mouseClick(candidate, Qt::LeftButton);
            }
        }
    });
}

void WindowDriver::expectFileDialog(const QString& path) {
    expect([path](QDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        QVERIFY(name);
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

bool WindowDriver::waitForDialogs() const {
    return QTest::qWaitFor([this] { return expected_.empty() && !QApplication::activeModalWidget(); },
                           kPatienceMilliseconds);
}

void WindowDriver::serveDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    // On a busy machine any errand may show its progress.
    if (!dialog || qobject_cast<QProgressDialog*>(dialog) || dialog->property("isServed").toBool()) {
        return;
    }
    dialog->setProperty("isServed", true);
    // From a timer of its own, so that this one goes on ticking for dialogs that the handler opens.
    QTimer::singleShot(0, dialog, [this, dialog] {
        if (!expected_.empty()) {
            const auto handle = std::move(expected_.front());
            expected_.pop_front();
            handle(*dialog);
        }
        if (dialog->isVisible()) {
            const auto* box = qobject_cast<QMessageBox*>(dialog);
            const QString text = box ? box->text() : dialog->windowTitle();
            dialog->reject();
            QFAIL(qPrintable("a dialog was left open: " + text));
        }
    });
}

} // namespace chessplan::test
