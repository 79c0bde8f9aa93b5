#include "ui/export/exporter.hpp"

#include <QBuffer>
#include <QFontInfo>
#include <QSvgGenerator>

namespace chessplan::ui {

void writeSvg(Picture& picture, QIODevice& device) {
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(kScreenDpi);
    svg.setSize(picture.size());
    svg.setViewBox(QRect({}, picture.size()));
    // Qt escapes the title itself only from 6.5 on.
    const bool qtEscapes = QT_VERSION >= QT_VERSION_CHECK(6, 5, 0);
    svg.setTitle(qtEscapes ? picture.title() : picture.title().toHtmlEscaped());
    svg.setDescription(QStringLiteral("Chessplan"));
    QPainter painter(&svg);
    picture.paint(painter, picture.stillStep());
    painter.end();
    // Qt writes the family that was asked for, "Sans Serif", which is fontconfig's alias and means nothing in CSS.
    const auto attribute = [](const QString& family) { return ("font-family=\"" + family + u'"').toUtf8(); };
    const QString used = QFontInfo(QFont()).family().remove(u'\'').toHtmlEscaped();
    device.write(buffer.buffer().replace(attribute(QFont().family()), attribute(u'\'' + used + "', sans-serif")));
}

} // namespace chessplan::ui
