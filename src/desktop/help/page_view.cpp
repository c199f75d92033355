#include "desktop/help/page_view.h"

#include "desktop/help/typesetting.h"

#include <QAbstractTextDocumentLayout>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextFrame>
#include <algorithm>

namespace champion::help {
namespace {

constexpr qreal reading_size = 1.1; // Of the size of the window's labels.
constexpr qreal least_margin = 32;
constexpr qreal longest_line = 46; // In ems. The eye loses its way back along a longer one.

} // namespace

PageView::PageView(QWidget* parent) : QTextBrowser(parent) {
    setOpenLinks(false);
    setFrameShape(QFrame::NoFrame);
    setContextMenuPolicy(Qt::NoContextMenu);
    // A bar that came and went would move the text from one page to the next.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

void PageView::show_place(Location place) {
    if (page_ != place.page) {
        page_ = place.page;
        set_page();
    }
    const QTextBlock block = document()->findBlock(place.position);
    const qreal top = document()->documentLayout()->blockBoundingRect(block).top();
    verticalScrollBar()->setValue(block == document()->begin() ? 0
                                                               : qRound(top - least_margin / 2));
}

void PageView::highlight(const HelpQuery& query) {
    query_ = query;
    mark_words();
}

void PageView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (page_ && (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)) {
        const int scrolled = verticalScrollBar()->value();
        set_page();
        verticalScrollBar()->setValue(scrolled);
    }
}

void PageView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    set_margins();
}

void PageView::set_page() {
    document()->setDefaultFont(scaled(font(), reading_size));
    setMarkdown(page_->markdown);
    typeset(*document(), palette());
    set_margins();
    mark_words();
}

void PageView::set_margins() {
    const qreal line = longest_line * QFontInfo(document()->defaultFont()).pixelSize();
    const qreal side = std::max(least_margin, (viewport()->width() - line) / 2);
    QTextFrameFormat format = document()->rootFrame()->frameFormat();
    format.setMargin(least_margin);
    format.setLeftMargin(side);
    format.setRightMargin(side);
    document()->rootFrame()->setFrameFormat(format);
    // Qt lays out lazily, and until it has finished the scroll bar cannot reach the end.
    verticalScrollBar()->setMaximum(qRound(document()->size().height()) - viewport()->height());
}

void PageView::mark_words() {
    QList<ExtraSelection> marks;
    for (const TextRange span : query_.spans_in(toPlainText())) {
        QTextCursor cursor(document());
        cursor.setPosition(span.start);
        cursor.setPosition(span.start + span.length, QTextCursor::KeepAnchor);
        marks.append({cursor, found_format(palette())});
    }
    setExtraSelections(marks);
}

} // namespace champion::help
