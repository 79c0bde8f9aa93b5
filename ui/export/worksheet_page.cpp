#include "ui/export/worksheet_page.hpp"

#include "ui/export/picture.hpp"
#include "ui/render/piece_words.hpp"
#include "ui/render/shapes.hpp"
#include "ui/render/strings.hpp"

#include <QCoreApplication>

namespace chessplan::ui {
namespace {

class CellPainter {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    CellPainter(QPainter& painter, const QRectF& room, double textPixels)
        : painter_(painter), room_(room), textPixels_(textPixels) {}

    void paintQuestion(const Answer& answer, int number) {
        const PuzzleKind& kind = answer.kind();
        // Where the answer is a winner or a chance, a par would give it away.
        const QString par = answer.solution->count()
                                ? tr("Par: %1").arg(toQString(headline(*answer.puzzle, *answer.solution)))
                                : QString();
        paintHeading(number, titleOf(answer), par);
        paintParagraph((toQString(kind.task(*answer.puzzle)) + u' ' + describeInventedPieces(*answer.puzzle)).trimmed(),
                       2);
        paintBoards(painter_, *answer.puzzle, Answer::of(answer.puzzle).scene(), room_, Theme::monochrome());
    }

    void paintAnswer(const Answer& answer, int number) {
        const bool speaksForItself = answer.look().fillsBoard();
        paintHeading(number, titleOf(answer), toQString(headline(*answer.puzzle, *answer.solution)));
        const bool listsMoves = answer.timeline->length() > 0 && !speaksForItself;
        paintParagraph(listsMoves ? movesOf(*answer.timeline) : toQString(answer.solution->reason().summary), 2);
        Scene scene = answer.sceneAt(speaksForItself ? answer.timeline->length() : 0, nullptr);
        scene.showsRoutes = answer.look().printsRoutes;
        paintBoards(painter_, *answer.puzzle, scene, room_, Theme::monochrome());
    }

private:
    static QString movesOf(const Timeline& timeline) {
        constexpr int kMostListed = 70;
        QStringList moves;
        for (int index = 0; index < std::min(timeline.length(), kMostListed); ++index) {
            // Word joiners keep a move on one line.
            const QString move = typesetMove(timeline.describe(index)).replace(u'–', u"–\u2060"_qs);
            moves << QStringLiteral("%1.\u00a0%2").arg(index + 1).arg(move);
        }
        if (timeline.length() > kMostListed) {
            moves << tr("and %1 more").arg(timeline.length() - kMostListed);
        }
        return moves.join(u"  ");
    }

    void paintHeading(int number, const QString& left, const QString& right) {
        QRectF line(room_.topLeft(), QSizeF(room_.width(), textPixels_ * 1.6));
        painter_.setPen(Qt::black);
        painter_.setFont(pictureFont(textPixels_ * 1.1, true));
        painter_.drawText(line, Qt::AlignRight | Qt::AlignVCenter, right);
        const int width = static_cast<int>(line.width()) - painter_.fontMetrics().horizontalAdvance(right + u' ');
        const QString heading = QStringLiteral("%1. %2").arg(QString::number(number), left);
        painter_.drawText(line, Qt::AlignVCenter, painter_.fontMetrics().elidedText(heading, Qt::ElideRight, width));
        room_.setTop(line.bottom());
    }

    void paintParagraph(const QString& text, int leastLines) {
        QRectF used;
        for (int pixels = qRound(textPixels_); pixels >= 6; --pixels) {
            painter_.setFont(pictureFont(pixels));
            used = painter_.boundingRect(room_, Qt::TextWordWrap, text);
            if (used.height() <= room_.height() * 0.3) {
                break;
            }
        }
        painter_.drawText(room_, Qt::TextWordWrap, text);
        room_.setTop(room_.top() + std::max(used.height(), textPixels_ * 1.2 * leastLines) + 2);
    }

    QPainter& painter_;
    QRectF room_;
    double textPixels_;
};

} // namespace

void paintWorksheetPage(QPainter& painter, const QRectF& bounds, const WorksheetPage& page) {
    constexpr double kHeader = 44;
    constexpr double kGap = 26;
    const QRectF header(bounds.topLeft(), QSizeF(bounds.width(), kHeader - 14));
    const QString corner =
        page.isAnswerKey ? CellPainter::tr("Answer key") : CellPainter::tr("Name:") + QString(26, u'_');
    painter.setPen(Qt::black);
    painter.setFont(pictureFont(13, page.isAnswerKey));
    painter.drawText(header, Qt::AlignRight | Qt::AlignVCenter, corner);
    const int room = static_cast<int>(header.width() - kGap) - painter.fontMetrics().horizontalAdvance(corner);
    painter.setFont(pictureFont(19, true));
    painter.drawText(header, Qt::AlignVCenter, painter.fontMetrics().elidedText(page.title, Qt::ElideRight, room));
    painter.drawLine(header.bottomLeft(), header.bottomRight());

    const int columns = page.perPage == 1 ? 1 : 2;
    const int rows = page.perPage / columns;
    const QSizeF pitch((bounds.width() + kGap) / columns, (bounds.height() - kHeader + kGap / 2) / rows);
    const QSizeF size(pitch.width() - kGap, std::min(pitch.height() - kGap / 2, pitch.width() * 1.12));
    for (int index = 0; index < std::ssize(page.puzzles); ++index) {
        const int row = index / columns;
        const QPointF place(index % columns * pitch.width(), kHeader + row * pitch.height());
        CellPainter cell(painter, {bounds.topLeft() + place, size}, page.perPage == 1 ? 16 : 11);
        if (page.isAnswerKey) {
            cell.paintAnswer(page.puzzles[index], page.firstNumber + index);
        } else {
            cell.paintQuestion(page.puzzles[index], page.firstNumber + index);
        }
    }
}

} // namespace chessplan::ui
