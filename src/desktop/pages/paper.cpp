#include "desktop/pages/paper.h"

#include <QAbstractTextDocumentLayout>
#include <QPagedPaintDevice>
#include <QPainter>
#include <QRegularExpression>
#include <QTextTable>

namespace champion::pages {
namespace {

constexpr qreal dots_per_inch = 96;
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

void print_html(QPagedPaintDevice& device, QString html, Scenes scenes) {
    QFont font(QStringLiteral("Inter"));
    font.setPixelSize(13);
    font.setHintingPreference(QFont::PreferNoHinting);
    const QColor grey(90, 90, 90);
    html.remove(QRegularExpression(QStringLiteral(R"((class="term" )?href="[^"]*")")));
    const qreal scale = device.logicalDpiX() / dots_per_inch;
    const QSizeF body =
        QSizeF(device.width(), device.height()) / scale - QSizeF(2, 2) * paper_margin;

    Document document(std::move(scenes));
    document.setDefaultFont(font);
    document.setUseDesignMetrics(true);
    document.typeset(html, {Qt::black, grey, Qt::black, grey, Qt::white},
                     {.pixels = 512, .has_coordinates = true});
    document.setPageSize(body);
    keep_tables_whole(document);

    QPainter painter;
    if (!painter.begin(&device)) {
        return;
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.scale(scale, scale);
    painter.translate(paper_margin, paper_margin);
    painter.setFont(font);
    painter.setPen(grey);
    const QPageRanges wanted = device.pageRanges();
    bool is_blank = true;
    for (int page = 0; page < document.pageCount(); ++page) {
        if (!wanted.isEmpty() && !wanted.contains(page + 1)) {
            continue;
        }
        if (!std::exchange(is_blank, false) && !device.newPage()) {
            return;
        }
        const QRectF part({0, page * body.height()}, body);
        painter.save();
        painter.translate(-part.topLeft());
        document.drawContents(&painter, part);
        painter.restore();
        painter.drawText(QRectF(0, body.height(), body.width(), paper_margin / 2),
                         Qt::AlignRight | Qt::AlignBottom, QString::number(page + 1));
    }
}

} // namespace champion::pages
