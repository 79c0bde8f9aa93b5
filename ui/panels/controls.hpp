#pragma once

#include "core/board/item.hpp"

#include <QBoxLayout>
#include <QIcon>
#include <QLabel>
#include <QToolButton>

// The small parts that panels are made of.
namespace chessplan::ui {

/// A rounded panel in the palette's base colour.
class Card : public QWidget {
public:
    Card();
    [[nodiscard]] QVBoxLayout& column() const { return *column_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout* column_;
};

/// A short status on a tinted pill.
class Badge : public QLabel {
public:
    enum class Tone { Good, Warning, Bad, Neutral };

    explicit Badge(const char* objectName);
    /// An empty text hides it.
    void present(const QString& text, Tone tone);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone tone_ = Tone::Neutral;
};

/// Wraps its words, and never takes its text for markup.
QLabel* makeLabel(const char* objectName);
QLabel* makeHeadline(const char* objectName);
/// Hides the label when there is nothing to say.
void setTextOrHide(QLabel* label, const QString& text);

/// A click leaves the focus on the board, where Space and the arrow keys go on working.
QToolButton* makeButton(const char* objectName, const QString& text);

/// An icon that is painted afresh at each size, with the palette's text colour at hand.
QIcon paintedIcon(std::function<void(QPainter&, const QRectF& box, const QColor& ink)> paint);
/// An item as the board shows it, on a light ground where the palette is dark.
QIcon itemIcon(Item item);

} // namespace chessplan::ui
