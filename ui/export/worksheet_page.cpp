#include "ui/export/worksheet_page.hpp"

#include "ui/export/picture.hpp"
#include "ui/render/piece_words.hpp"
#include "ui/render/shapes.hpp"
#include "ui/render/strings.hpp"

#include <QCoreApplication>
#include <QTextLayout>

namespace chessplan::ui {
namespace {

constexpr double kSheetGap = 26;

/// Sets the largest font, down to `least` pixels, in which the text fits the room. Returns the height that it needs.
double fitFont(QPainter& painter, const QString& text, const QRectF& room, double pixels, double least, bool isBold) {
    for (;; --pixels) {
        painter.setFont(pictureFont(pixels, isBold));
        const QRectF used = painter.boundingRect(room, Qt::TextWordWrap, text);
        if ((used.height() <= room.height() && used.width() <= room.width()) || pixels - 1 < least) {
            return used.width() <= room.width() ? used.height() : std::numeric_limits<double>::infinity();
        }
    }
}

/// The left text shrinks and wraps, and is cut short only if that is not enough. Returns the height used.
double paintTitleLine(QPainter& painter, QRectF room, const QString& left, double pixels, const QString& right) {
    constexpr int kLongest = 300;
    painter.setPen(Qt::black);
    painter.drawText(room, Qt::AlignRight, right);
    room.setRight(room.right() - painter.fontMetrics().horizontalAdvance(right + "  "));
    const double height = fitFont(painter, left.left(kLongest), room, pixels, 0.7 * pixels, true);
    if (height > room.height()) {
        painter.drawText(room, 0,
                         painter.fontMetrics().elidedText(left, Qt::ElideRight, static_cast<int>(room.width())));
        return painter.fontMetrics().height();
    }
    painter.drawText(room, Qt::TextWordWrap, left);
    return height;
}

class CellPainter {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    CellPainter(QPainter& painter, const QRectF& room, const Worksheet& sheet, int index)
        : painter_(painter), room_(room), sheet_(sheet), answer_(sheet.answers[index]),
          heading_(QStringLiteral("%1. %2").arg(QString::number(index + 1), titleOf(*answer_.puzzle))),
          textPixels_(sheet.perPage == 1 ? 16 : 11) {}

    void paintQuestion() {
        const Puzzle& puzzle = *answer_.puzzle;
        // If one cannot be done, all of its kind must look as if they might not.
        const bool mayFail = std::ranges::any_of(sheet_.answers, [&](const Answer& other) {
            return other.puzzle->kind == puzzle.kind && other.solution->status == Status::Impossible;
        });
        // Where the answer is a winner or a chance, a par would give it away.
        const bool hasPar = sheet_.showsPars && answer_.solution->count() && !mayFail;
        paintHeading(hasPar ? tr("Par: %1").arg(result()) : QString());
        const QStringList parts{toQString(puzzle.tag(Puzzle::kTask)), toQString(answer_.kind().task(puzzle)),
                                mayFail ? tr("Or show that it cannot be done.") : QString(),
                                describeInventedPieces(puzzle)};
        paintParagraph(parts.join(u' ').simplified(), 6, true);
        paintBoards(painter_, puzzle, Answer::of(answer_.puzzle).scene(), room_, Theme::monochrome());
    }

    /// Returns the answer if it does not fit.
    QString paintAnswer() {
        constexpr double kSmallestLegible = 8;
        constexpr int kLongestNumberedSide = 16;
        const Solution& solution = *answer_.solution;
        const Timeline& timeline = *answer_.timeline;
        const Size size = timeline.startBoard().size();
        const bool fillsBoard = answer_.look().fillsBoard();
        const bool speaksForItself = fillsBoard && std::max(size.width, size.height) <= kLongestNumberedSide;
        const Explanation reason = solution.reason();
        const QString text = solution.status == Status::Impossible ? toQString(spaced(reason.summary, reason.argument))
                             : solution.fraction ? tr("Exactly %1.").arg(toQString(*solution.fraction))
                             : timeline.length() == 0 || speaksForItself ? toQString(reason.summary)
                             : answer_.look().hasTwoPlayers ? toQString(reason.summary) + u' ' + movesOf(timeline)
                                                            : movesOf(timeline);
        paintHeading(result());
        const bool fits = paintParagraph(text, kSmallestLegible, false);
        if (!fits) {
            paintParagraph(tr("The whole answer follows at the end of this key."), kSmallestLegible, true);
        }
        Scene scene = answer_.sceneAt(fillsBoard ? timeline.length() : 0, nullptr);
        scene.showsRoutes = answer_.look().printsRoutes;
        if (solution.status == Status::Impossible) {
            scene.overlay = std::make_shared<const Overlay>(Overlay{.lit = solution.proof});
        }
        paintBoards(painter_, *answer_.puzzle, scene, room_, Theme::monochrome());
        return fits ? QString() : QStringLiteral("%1: %2\u2028%3").arg(heading_, result(), text);
    }

private:
    [[nodiscard]] QString result() const { return toQString(headline(*answer_.puzzle, *answer_.solution)); }

    static QString movesOf(const Timeline& timeline) {
        constexpr int kMostListed = 10'000; // some ten pages
        QStringList moves;
        for (int index = 0; index < std::min(timeline.length(), kMostListed); ++index) {
            // Word joiners keep a move on one line.
            const QString move = typesetMove(timeline.describe(index)).replace(u'–', QStringLiteral("–\u2060"));
            moves << QStringLiteral("%1.\u00a0%2").arg(index + 1).arg(move);
        }
        if (timeline.length() > kMostListed) {
            moves << tr("and %L1 more").arg(timeline.length() - kMostListed);
        }
        return moves.join(u"  ");
    }

    void paintHeading(const QString& right) {
        painter_.setFont(pictureFont(textPixels_ * 1.1, true));
        const QRectF lines(room_.topLeft(), QSizeF(room_.width(), textPixels_ * 2.8));
        room_.setTop(room_.top() + paintTitleLine(painter_, lines, heading_, textPixels_ * 1.1, right) + 3);
    }

    /// Says whether it fits. If not, it is left out unless it `isNeeded`.
    bool paintParagraph(const QString& text, double leastPixels, bool isNeeded) {
        constexpr int kLongest = 4000;
        const QRectF share(room_.topLeft(), QSizeF(room_.width(), room_.height() * 0.38));
        const double height = fitFont(painter_, text.left(kLongest), share, textPixels_, leastPixels, false);
        const bool fits = height <= share.height() && text.size() <= kLongest;
        if (fits || isNeeded) {
            painter_.drawText(share, Qt::TextWordWrap, text.left(kLongest));
            room_.setTop(room_.top() + std::clamp(height, textPixels_ * 2.4, share.height()) + 2);
        }
        return fits;
    }

    QPainter& painter_;
    QRectF room_;
    const Worksheet& sheet_;
    const Answer& answer_;
    QString heading_;
    double textPixels_;
};

/// Returns the room between the heading and the footer.
QRectF paintSheetFrame(QPainter& painter, const QRectF& bounds, const Worksheet& sheet, bool isKey) {
    const QString corner = isKey               ? CellPainter::tr("Answer key")
                           : sheet.hasNameLine ? CellPainter::tr("Name:") + QString(26, u'_')
                                               : QString();
    painter.setFont(pictureFont(13, isKey));
    const QRectF header(bounds.topLeft(), QSizeF(bounds.width(), 36));
    const double rule = bounds.top() + std::max(24.0, paintTitleLine(painter, header, sheet.title, 19, corner)) + 4;
    painter.drawLine(QLineF(bounds.left(), rule, bounds.right(), rule));
    painter.setFont(pictureFont(9));
    painter.drawText(bounds, Qt::AlignBottom | Qt::AlignRight, sheet.footer);
    return {QPointF(bounds.left(), rule + 12), bounds.bottomRight() - QPointF(0, 14)};
}

} // namespace

QStringList paintWorksheetPage(QPainter& painter, const QRectF& bounds, const Worksheet& sheet, int first, bool isKey) {
    const QRectF room = paintSheetFrame(painter, bounds, sheet, isKey);
    const int columns = sheet.perPage == 1 ? 1 : 2;
    const int rows = sheet.perPage / columns;
    const QSizeF pitch((room.width() + kSheetGap) / columns, (room.height() + kSheetGap / 2) / rows);
    const QSizeF size(pitch.width() - kSheetGap, std::min(pitch.height() - kSheetGap / 2, pitch.width() * 1.2));
    QStringList overflow;
    for (int place = 0; place < sheet.perPage && first + place < std::ssize(sheet.answers); ++place) {
        const auto [row, column] = std::div(place, columns);
        CellPainter cell(painter, {room.topLeft() + QPointF(column * pitch.width(), row * pitch.height()), size}, sheet,
                         first + place);
        if (isKey) {
            overflow << cell.paintAnswer();
        } else {
            cell.paintQuestion();
        }
    }
    overflow.removeAll(QString());
    return overflow;
}

void paintLongAnswers(QPainter& painter, const QRectF& bounds, const Worksheet& sheet, const QStringList& answers,
                      const std::function<void()>& turnPage) {
    constexpr double kTextPixels = 11;
    QRectF room;
    for (const QString& answer : answers) {
        QTextLayout layout(answer, pictureFont(kTextPixels), painter.device());
        QTextOption wrapping;
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setTextOption(wrapping);
        layout.setCacheEnabled(true);
        layout.beginLayout();
        for (QTextLine line; (line = layout.createLine()).isValid();) {
            line.setLineWidth(bounds.width());
        }
        layout.endLayout();
        for (int number = 0; number < layout.lineCount(); ++number) {
            if (room.height() < (number == 0 ? 4 : 1.5) * kTextPixels) {
                turnPage();
                room = paintSheetFrame(painter, bounds, sheet, true);
            }
            layout.lineAt(number).draw(&painter, room.topLeft());
            room.setTop(room.top() + 1.4 * kTextPixels);
        }
        room.setTop(room.top() + kTextPixels);
    }
}

} // namespace chessplan::ui
