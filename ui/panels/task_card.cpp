#include "ui/panels/task_card.hpp"

#include "core/import/encoding.hpp"
#include "ui/render/piece_words.hpp"
#include "ui/render/strings.hpp"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopedValueRollback>

namespace chessplan::ui {
namespace {

constexpr std::size_t kLongestShown = 600;
constexpr std::size_t kLongestEdited = 30'000;

QString shortened(std::string_view text) {
    return toQString(text.substr(0, kLongestShown)) + (text.size() > kLongestShown ? QStringLiteral("…") : QString());
}

} // namespace

QString notesOf(const Puzzle& puzzle) {
    constexpr std::size_t kWrappedLine = 70;
    std::string text;
    for (io::LineReader lines(puzzle.comments); !lines.atEnd() && text.size() <= kLongestShown;) {
        const std::string_view line = trim(lines.next().text).substr(0, kLongestShown + 1);
        text.append(line).append(line.empty() ? "" : line.size() > kWrappedLine ? " " : "\n");
    }
    return shortened(trim(text));
}

TaskCard::TaskCard(Session& session) : session_(session) {
    setObjectName("task card");
    setAccessibleName(tr("Title, task and notes"));
    setToolTip(tr("Click to edit the title, task and notes (F2)"));
    QFont bold = title_->font();
    bold.setBold(true);
    title_->setFont(bold);
    notes_->setContentsMargins(0, 4, 0, 0);
    unfold_->setAutoRaise(true);
    column().setSpacing(3);
    for (QWidget* part : std::initializer_list<QWidget*>{title_, task_, notes_, unfold_}) {
        column().addWidget(part);
    }
    connect(unfold_, &QToolButton::clicked, this, [this] {
        isUnfolded_ = true;
        refresh();
    });
    connect(&session.document(), &Document::wasReset, this, [this] {
        isUnfolded_ = false;
        stopEditing();
    });
    connect(&session, &Session::changed, this, &TaskCard::refresh);
    refresh();
}

void TaskCard::makeFields() {
    fields_ = new QWidget;
    auto* rows = new QVBoxLayout(fields_);
    rows->setContentsMargins({});
    const auto add = [&]<typename Field>(Field*& field, const char* name, const QString& prompt) {
        field = new Field;
        field->setObjectName(name);
        field->setAccessibleName(prompt);
        field->setPlaceholderText(prompt);
        rows->addWidget(field);
    };
    add(titleField_, "title field", tr("Title"));
    add(taskField_, "task field", tr("Task: what a pupil reads first"));
    add(notesField_, "notes field", tr("Notes: what a pupil reads when it is solved"));
    notesField_->setTabChangesFocus(true);
    notesField_->setFixedHeight(6 * fontMetrics().lineSpacing());
    QToolButton* done = makeButton("done button", tr("Done"));
    rows->addWidget(done, 0, Qt::AlignRight);
    column().addWidget(fields_);

    connect(titleField_, &QLineEdit::textEdited, this, [this](const QString& text) {
        write([&](Puzzle& puzzle) { puzzle.title = trim(printable(text.toStdString())); });
    });
    connect(taskField_, &QLineEdit::textEdited, this, [this](const QString& text) {
        write([&](Puzzle& puzzle) { puzzle.setTag(Puzzle::kTask, text.toStdString()); });
    });
    connect(notesField_, &QPlainTextEdit::textChanged, this, [this] {
        write([text = notesField_->toPlainText().trimmed().toStdString()](Puzzle& puzzle) {
            puzzle.comments.clear();
            for (io::LineReader lines(text); !lines.atEnd();) {
                const std::string_view line = lines.next().text;
                puzzle.addComment((line.empty() ? "" : " ") + std::string(line));
            }
        });
    });
    connect(titleField_, &QLineEdit::returnPressed, this, &TaskCard::stopEditing);
    connect(taskField_, &QLineEdit::returnPressed, this, &TaskCard::stopEditing);
    connect(done, &QToolButton::clicked, this, &TaskCard::stopEditing);
}

void TaskCard::edit() {
    if (session_.document().puzzle().unread) {
        return;
    }
    if (!fields_) {
        makeFields();
    }
    isEditing_ = true;
    session_.document().endGesture();
    refresh();
    titleField_->setFocus();
    titleField_->selectAll();
}

void TaskCard::stopEditing() {
    if (std::exchange(isEditing_, false)) {
        session_.document().endGesture();
        emit finishedTyping();
    }
    refresh();
}

void TaskCard::write(const std::function<void(Puzzle&)>& change) {
    const QScopedValueRollback guard(isWriting_, true);
    session_.document().editInGesture(tr("change text"), change);
}

void TaskCard::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !isEditing_ && session_.mode() != Mode::Try) {
        edit();
    }
}

void TaskCard::keyPressEvent(QKeyEvent* event) {
    event->key() == Qt::Key_Escape ? stopEditing() : Card::keyPressEvent(event);
}

void TaskCard::refresh() {
    const Puzzle& puzzle = session_.document().puzzle();
    const bool isFolded = session_.mode() == Mode::Try && !isUnfolded_;
    const QString notes = isEditing_ ? QString() : notesOf(puzzle);
    const QStringList task{shortened(puzzle.tag(Puzzle::kTask)), toQString(kindOf(puzzle).task(puzzle)),
                           describeInventedPieces(puzzle)};
    setHidden(puzzle.unread.has_value());
    setTextOrHide(title_, isEditing_ ? QString() : shortened(puzzle.title));
    setTextOrHide(task_, isEditing_ ? QString() : task.join(u' ').trimmed());
    setTextOrHide(notes_, isFolded ? QString() : notes);
    unfold_->setVisible(isFolded && !notes.isEmpty());
    if (fields_) {
        fields_->setVisible(isEditing_);
    }
    if (!isEditing_ || isWriting_) {
        return;
    }
    // An undo or a paste may have changed them. Otherwise they stay as typed, with the cursor.
    QStringList lines;
    for (io::LineReader reader(std::string_view(puzzle.comments).substr(0, kLongestEdited)); !reader.atEnd();) {
        const std::string_view line = reader.next().text;
        lines << toQString(line.substr(line.starts_with(' ') ? 1 : 0));
    }
    const QSignalBlocker blocker(notesField_);
    notesField_->setReadOnly(puzzle.comments.size() > kLongestEdited);
    if (const QString text = lines.join(u'\n'); text.trimmed() != notesField_->toPlainText().trimmed()) {
        notesField_->setPlainText(text);
    }
    for (const auto& [field, text] : {std::pair(titleField_, toQString(puzzle.title)),
                                      std::pair(taskField_, toQString(puzzle.tag(Puzzle::kTask)))}) {
        if (text != field->text().trimmed()) {
            field->setText(text);
            field->setCursorPosition(0);
        }
    }
}

} // namespace chessplan::ui
