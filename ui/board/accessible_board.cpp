#include "ui/board/board_view.hpp"

#include <QAccessibleWidget>
#include <QPointer>
#include <QWindow>

namespace chessplan::ui {
namespace {

int childIndexOf(Square square, Size size) {
    return size.index({square.file, size.height - 1 - square.rank});
}

class AccessibleSquare : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessibleSquare(BoardView* view, Square square) : view_(view), square_(square) {}

    [[nodiscard]] Square square() const { return square_; }

    [[nodiscard]] bool isValid() const override { return view_ && view_->viewport().boardSize().contains(square_); }
    [[nodiscard]] QObject* object() const override { return nullptr; }
    [[nodiscard]] QWindow* window() const override { return view_ ? view_->window()->windowHandle() : nullptr; }
    [[nodiscard]] QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(view_); }
    [[nodiscard]] QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    [[nodiscard]] QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    [[nodiscard]] int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    [[nodiscard]] QAccessible::Role role() const override { return QAccessible::Cell; }
    void setText(QAccessible::Text /*which*/, const QString& /*text*/) override {}

    [[nodiscard]] QString text(QAccessible::Text which) const override {
        if (!isValid() || (which != QAccessible::Name && which != QAccessible::Description)) {
            return {};
        }
        const QString lines = view_->describe(square_);
        return which == QAccessible::Name ? lines.section(u'\n', 0, 0) : lines.section(u'\n', 1);
    }
    [[nodiscard]] QRect rect() const override {
        const QRect box = isValid() ? view_->viewport().box(square_).toAlignedRect() : QRect();
        return isValid() ? box.translated(view_->mapToGlobal(QPoint())) : box;
    }
    [[nodiscard]] QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = true;
        state.focused = isValid() && view_->hasFocus() && view_->cursorSquare() == square_;
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this) : nullptr;
    }
    [[nodiscard]] QStringList actionNames() const override { return {pressAction(), setFocusAction()}; }
    [[nodiscard]] QStringList keyBindingsForAction(const QString& /*name*/) const override { return {}; }
    void doAction(const QString& name) override {
        if (isValid()) {
            view_->setFocus();
            view_->moveCursor(square_);
            if (name == pressAction()) {
                view_->activate(square_);
            }
        }
    }

private:
    QPointer<BoardView> view_;
    Square square_;
};

class AccessibleBoard : public QAccessibleWidget {
public:
    explicit AccessibleBoard(BoardView* view) : QAccessibleWidget(view, QAccessible::Grouping) {}
    ~AccessibleBoard() override {
        for (const auto& [square, id] : squares_) {
            QAccessible::deleteAccessibleInterface(id);
        }
    }

    [[nodiscard]] int childCount() const override { return size().area(); }
    [[nodiscard]] QAccessibleInterface* child(int index) const override {
        const bool exists = index >= 0 && index < childCount();
        return exists ? interfaceOf({index % size().width, size().height - 1 - index / size().width}) : nullptr;
    }
    int indexOfChild(const QAccessibleInterface* child) const override {
        const auto* square = dynamic_cast<const AccessibleSquare*>(child);
        return square && square->isValid() ? childIndexOf(square->square(), size()) : -1;
    }
    [[nodiscard]] QAccessibleInterface* childAt(int x, int y) const override {
        const std::optional<Square> square = view()->viewport().squareAt(view()->mapFromGlobal(QPointF(x, y)));
        return square ? interfaceOf(*square) : nullptr;
    }
    [[nodiscard]] QAccessibleInterface* focusChild() const override {
        return view()->hasFocus() ? interfaceOf(view()->cursorSquare()) : nullptr;
    }

private:
    [[nodiscard]] BoardView* view() const { return static_cast<BoardView*>(widget()); }
    [[nodiscard]] Size size() const { return view()->viewport().boardSize(); }

    /// Made on demand, since there may be a million.
    [[nodiscard]] QAccessibleInterface* interfaceOf(Square square) const {
        const auto [entry, isNew] = squares_.try_emplace(square);
        if (isNew) {
            entry->second = QAccessible::registerAccessibleInterface(new AccessibleSquare(view(), square));
        }
        return QAccessible::accessibleInterface(entry->second);
    }

    mutable std::map<Square, QAccessible::Id> squares_;
};

} // namespace

void installAccessibleBoard() {
    QAccessible::installFactory([](const QString& /*className*/, QObject* object) -> QAccessibleInterface* {
        auto* view = qobject_cast<BoardView*>(object);
        return view ? new AccessibleBoard(view) : nullptr;
    });
}

void announceCursor(BoardView& view) {
    if (QAccessible::isActive()) {
        for (const QAccessible::Event type : {QAccessible::NameChanged, QAccessible::Focus}) {
            QAccessibleEvent event(&view, type);
            event.setChild(childIndexOf(view.cursorSquare(), view.viewport().boardSize()));
            QAccessible::updateAccessibility(&event);
        }
    }
}

void announceNewSize(BoardView& view) {
    if (QAccessible::isActive()) {
        QAccessibleEvent event(&view, QAccessible::ObjectReorder);
        QAccessible::updateAccessibility(&event);
    }
}

} // namespace chessplan::ui
