#include "tests/ui/pseudo_language.hpp"

#include "tests/ui/paint_record.hpp"
#include "ui/dialogs/stress_dialog.hpp"

#include <QAbstractItemView>
#include <QAction>
#include <QComboBox>
#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

namespace chessplan::test {
namespace {

/// What a widget says without painting it, or paints only when it is scrolled to.
QStringList unpaintedTextOf(const QWidget& widget) {
    QStringList texts{widget.windowTitle(), widget.toolTip(), widget.accessibleName(), widget.accessibleDescription()};
    for (const QAction* action : widget.actions()) {
        texts << action->text() << action->toolTip();
    }
    if (const auto* box = qobject_cast<const QComboBox*>(&widget)) {
        for (int row = 0; row < box->count(); ++row) {
            texts << box->itemText(row);
        }
    }
    if (const auto* view = qobject_cast<const QAbstractItemView*>(&widget)) {
        const QAbstractItemModel& model = *view->model();
        for (const QModelIndex row :
             model.match(model.index(0, 0), Qt::DisplayRole, "", -1, Qt::MatchContains | Qt::MatchRecursive)) {
            texts << row.data().toString() << row.siblingAtColumn(1).data().toString();
        }
    }
    return texts;
}

/// The part of it that the widgets around it leave room for. Whatever scrolls may do so up and down.
QRect roomOf(const QWidget& widget) {
    QRect room = widget.rect();
    for (const QWidget* inner = &widget; !inner->isWindow(); inner = inner->parentWidget()) {
        const QWidget* outer = inner->parentWidget();
        const QRect around(widget.mapFrom(outer, QPoint()), outer->size());
        if (qobject_cast<const QAbstractScrollArea*>(outer->parentWidget())) {
            return room & QRect(around.left(), room.top(), around.width(), room.height());
        }
        room &= around;
    }
    return room;
}

} // namespace

QString PseudoLanguage::translate(const char* /*context*/, const char* source, const char* /*comment*/,
                                  int count) const {
    static const QString kLetters = "åƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýž";
    static const QRegularExpression kPart(R"((%L?\d|\{\w*\}|\[\*\]|\(\*.*?\))|.)",
                                          QRegularExpression::DotMatchesEverythingOption);
    if (source == std::string_view("QT_LAYOUT_DIRECTION")) {
        return {};
    }
    QString text = count < 0 ? "[" : "[{} ";
    for (const QRegularExpressionMatch& part : kPart.globalMatch(QString::fromUtf8(source))) {
        const QChar letter = part.captured().front().toLower();
        if (letter < u'a' || letter > u'z') {
            text += part.captured();
        } else {
            const QChar accented = kLetters[letter.unicode() - 'a'];
            text += QString(QString("aeiou").contains(letter) ? 2 : 1,
                            part.captured().front().isUpper() ? accented.toUpper() : accented);
        }
    }
    return text + (count < 0 || count == 1 ? "]" : "š]");
}

bool hasEnglish(QString text) {
    static const QRegularExpression kNames(R"([A-Zn]?[a-z]{1,3}\d+|[Cc]hessplan)");
    static const QRegularExpression kWord("[A-Za-z]{2}");
    static const QRegularExpression kPath(QRegularExpression::escape(QDir::tempPath()) + R"(/[\w/.-]+)");
    for (const QString& problem : ui::judgeNames()) {
        text.remove(problem);
    }
    return text.remove(kPath).remove(kNames).contains(kWord);
}

std::set<QString> proofread(QWidget& window) {
    // Each layout that settles may unsettle the one around it.
    for (int round = 0; round < 4; ++round) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
    std::set<QString> faults;
    for (QWidget* widget : window.findChildren<QWidget*>() + QWidgetList{&window}) {
        if (!widget->isVisible() || widget->window() != &window) {
            continue;
        }
        PaintRecord record(widget->size());
        widget->render(&record, {}, {}, {});
        const QRectF room = roomOf(*widget);
        QString painted;
        bool isCut = false;
        for (const auto& [text, box, clip] : record.texts) {
            painted += text + u' ';
            const QRectF shown = room.intersected(clip).adjusted(-1, -1, 1, 1);
            const bool isListed = qobject_cast<QAbstractScrollArea*>(widget->parentWidget()) != nullptr;
            const QRectF needed = isListed ? QRectF(box.left(), shown.center().y(), box.width(), 1) : box;
            isCut = isCut || (!text.trimmed().isEmpty() && !shown.contains(needed));
        }
        // Lines that are left out or elided take a mark with them.
        if (isCut || painted.count(u'[') != painted.count(u']')) {
            faults.insert(QString("clipped in %1: %2").arg(widget->objectName(), painted));
        }
        for (const QString& text : unpaintedTextOf(*widget) + QStringList{painted}) {
            if (hasEnglish(text)) {
                faults.insert("untranslated: " + text);
            }
        }
    }
    return faults;
}

} // namespace chessplan::test
