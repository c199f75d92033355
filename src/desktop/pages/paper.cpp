#include "desktop/pages/paper.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QRegularExpression>
#include <QTextTable>

namespace champion::pages {
namespace {

constexpr qreal points_per_dot = 72.0 / 96;
constexpr qreal paper_margin = 64;

void keep_tables_whole(QTextDocument& document) {
    const qreal page = document.pageSize().height();
    for (QTextFrame* table : document.rootFrame()->childFrames()) {
        const QRectF area = document.documentLayout()->frameBoundingRect(table);
        if (static_cast<int>(area.top() / page) != static_cast<int>((area.bottom() - 1) / page)) {
            QTextFrameFormat format = table->frameFormat();
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            table->setFrameFormat(format);
        }
    }
}

} // namespace

void print_html(const print::PageWriter& writer, QString html, Scenes scenes) {
    QFont font(QStringLiteral("Inter"));
    font.setPixelSize(13);
    font.setHintingPreference(QFont::PreferNoHinting);
    const QColor grey(90, 90, 90);
    html.remove(QRegularExpression(QStringLiteral(R"((class="term" )?href="[^"]*")")));
    const QSizeF body = writer.layout.paintRect(QPageLayout::Point).size() / points_per_dot -
                        QSizeF(2, 2) * paper_margin;

    Document document(std::move(scenes));
    document.setDefaultFont(font);
    document.setUseDesignMetrics(true);
    document.typeset(html, {Qt::black, grey, Qt::black, grey, Qt::white},
                     {.pixels = 512, .has_coordinates = true});
    document.setPageSize(body);
    keep_tables_whole(document);

    writer.write(document.pageCount(), [&](QPainter& painter, int number) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.scale(points_per_dot, points_per_dot);
        painter.translate(paper_margin, paper_margin);
        painter.setFont(font);
        painter.setPen(grey);
        const QRectF part({0, (number - 1) * body.height()}, body);
        painter.save();
        painter.translate(-part.topLeft());
        document.drawContents(&painter, part);
        painter.restore();
        painter.drawText(QRectF(0, body.height(), body.width(), paper_margin / 2),
                         Qt::AlignRight | Qt::AlignBottom, QString::number(number));
    });
}

} // namespace champion::pages
