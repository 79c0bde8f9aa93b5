#pragma once

#include <QTranslator>
#include <set>

class QWidget;

namespace chessplan::test {

/// Turns "Add %1" into "[ÅÅðð %1]": about a third longer, with no plain letter left, and with both ends marked.
class PseudoLanguage : public QTranslator {
public:
    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* comment, int count) const override;
};

/// Whether a word of plain letters is left. Squares, moves, single keys, paths and the names of published problems are
/// the same in every language.
bool hasEnglish(QString text);

/// What a window in the pseudo-language paints or tells untranslated, and what it paints cut off.
std::set<QString> proofread(QWidget& window);

} // namespace chessplan::test
