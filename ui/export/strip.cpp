#include "ui/export/strip.hpp"

#include "ui/render/shapes.hpp"
#include "ui/render/strings.hpp"

#include <QPainter>
#include <cmath>

namespace chessplan::ui {
namespace {

constexpr double kPanelNameLines = 1.7;

} // namespace

Strip Strip::ofPlan(const Answer& answer, bool isWanted) {
    constexpr int kLongestSide = 16;
    constexpr std::size_t kMostPanels = 31;
    const Timeline& timeline = *answer.timeline;
    const Size size = timeline.startBoard().size();
    Strip strip;
    if (isWanted ? timeline.length() == 0 : !isTangle(timeline) || std::max(size.width, size.height) > kLongestSide) {
        return strip;
    }
    constexpr int kUsualPanels = 12;
    constexpr int kMostEach = 40;
    const int each = isTangle(timeline) ? 4 : std::min(timeline.length() / kUsualPanels + 1, kMostEach);
    const auto add = [&](int first, int end, const Message& name) {
        strip.panels.push_back({answer.sceneAt(answer.look().fillsBoard() ? end : first), toQString(name)});
        strip.panels.back().scene.drawnMoves = {first, end};
    };
    int end = 0;
    for (int first = 0; first < timeline.length() && strip.panels.size() < kMostPanels; first = end) {
        QStringList moves;
        // Two arrows to one square would hide which piece ends there.
        const auto isNew = [&](Square to) {
            return std::ranges::count(std::span(timeline.moves()).subspan(first, end - first), to, &Move::to) == 0;
        };
        while (end < std::min(timeline.length(), first + each) && isNew(timeline.moves()[end].to)) {
            moves << typesetMove(timeline.describe(end++));
        }
        add(first, end, end == first + 1 ? Message("Move {}", end) : Message("Moves {}–{}", first + 1, end));
        strip.lines << toQString(
            Message("{}: {}", strip.panels.back().name.toStdString(), moves.join(u", ").toStdString()));
    }
    if (!answer.look().fillsBoard()) {
        add(end, end, {"After move {}", end});
    }
    if (end < timeline.length()) {
        strip.lines << toQString(Message("The other {} are not shown.", counted(timeline.length() - end, "move")));
    }
    return strip;
}

int Strip::columns() const {
    return panels.size() <= 4 ? std::min(2, static_cast<int>(panels.size())) : panels.size() <= 12 ? 3 : 4;
}

QSizeF Strip::panelSize(double width, double textPixels) const {
    const Size size = panels.front().scene.timeline->startBoard().size();
    const bool hasGraph = std::ranges::any_of(panels, [](const Panel& panel) { return !panel.scene.layout().empty(); });
    const double side = std::floor(width / columns());
    const double height = hasGraph ? side : std::min(side, side * size.height / size.width + 2 * textPixels);
    return {side, std::round(height + kPanelNameLines * textPixels)};
}

double Strip::height(double width, double textPixels) const {
    return std::ceil(static_cast<double>(panels.size()) / columns()) * panelSize(width, textPixels).height();
}

void Strip::paint(QPainter& painter, const QRectF& bounds, double textPixels, const Theme& theme) const {
    const QSizeF size = panelSize(bounds.width(), textPixels);
    for (int index = 0; index < std::ssize(panels); ++index) {
        const auto& [scene, name] = panels[index];
        const auto [row, column] = std::div(index, columns());
        const QRectF box(bounds.topLeft() + QPointF(column * size.width(), row * size.height()), size);
        const QRectF room = box.adjusted(0, std::round(kPanelNameLines * textPixels), 0, 0);
        paintScene(painter, scene, Viewport(scene.timeline->startBoard().size(), room, scene.layout()), theme);
        painter.setPen(theme.ink);
        painter.setFont(pictureFont(textPixels, true));
        painter.drawText(QRectF(box.topLeft(), room.topRight()), Qt::AlignHCenter | Qt::AlignBottom, name);
    }
}

} // namespace chessplan::ui
