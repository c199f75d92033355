#include "desktop/ui/files/page_preview.h"

#include "desktop/ui/widgets/theme.h"

#include <QPaintEvent>
#include <QPainter>
#include <QScrollBar>

namespace champion::ui {
namespace {

constexpr int space_around_page = 16;

} // namespace

PagePreview::PagePreview(QSizeF paper) : paper_(paper) {
    setAccessibleName(tr("Preview"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // Its coming would narrow the pages.
    verticalScrollBar()->setSingleStep(40);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
}

void PagePreview::show_pages(std::vector<QPicture> pages) {
    pages_ = std::move(pages);
    set_range();
    viewport()->update();
    emit moved();
}

int PagePreview::current_page() const {
    const int middle = verticalScrollBar()->value() + viewport()->height() / 2;
    return std::min(middle / pitch() + 1, page_count());
}

void PagePreview::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    painter.fillRect(event->rect(), theme().selected);
    QRect area({space_around_page, space_around_page - verticalScrollBar()->value()}, page_size());
    const qreal scale = area.width() / paper_.width();
    for (const QPicture& page : pages_) {
        if (area.intersects(event->rect())) {
            painter.save();
            painter.fillRect(area, Qt::white);
            painter.translate(area.topLeft());
            painter.scale(scale, scale);
            painter.setPen(Qt::black);
            painter.drawPicture(0, 0, page);
            painter.restore();
        }
        area.translate(0, pitch());
    }
}

void PagePreview::resizeEvent(QResizeEvent* /*event*/) {
    set_range();
}

void PagePreview::scrollContentsBy(int /*across*/, int down) {
    viewport()->scroll(0, down);
    emit moved();
}

QSize PagePreview::page_size() const {
    const int width = std::max(viewport()->width() - 2 * space_around_page, 1);
    return (paper_ * (width / paper_.width())).toSize();
}

int PagePreview::pitch() const {
    return page_size().height() + space_around_page;
}

void PagePreview::set_range() {
    const int height = page_count() * pitch() + space_around_page;
    verticalScrollBar()->setRange(0, std::max(height - viewport()->height(), 0));
    verticalScrollBar()->setPageStep(viewport()->height());
}

} // namespace champion::ui
