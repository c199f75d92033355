#include "desktop/ui/learn/reading_view.h"

#include "desktop/ui/widgets/theme.h"

#include <QEvent>
#include <QScrollBar>
#include <QTextBlock>

namespace champion::ui {

ReadingView::ReadingView(const lessons::Guide& guide)
    : document_(new pages::Document(pages::scenes_of(guide), this)) {
    setAccessibleName(tr("Page of the guide"));
    setOpenLinks(false);
    setFrameShape(QFrame::NoFrame);
    setContextMenuPolicy(Qt::NoContextMenu);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::TabFocus);
    setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    viewport()->setAutoFillBackground(false);
    setDocument(document_);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { emit followed(pages::Address::of(link)); });
}

void ReadingView::show_page(const QString& html) {
    if (std::exchange(html_, html) != html) {
        typeset();
    }
}

void ReadingView::typeset() {
    const int distance = scrolled();
    const Theme& now = theme();
    QFont font = font_for(Type::body);
    font.setPointSizeF(15.0 * 72 / logicalDpiY());
    document_->setDefaultFont(font);
    document_->setDocumentMargin(panel_margin);
    document_->typeset(html_,
                       {now.text, now.muted, now.accent, now.advice,
                        now.raised.lightness() < 128 ? now.raised : now.window},
                       {.pixels = qRound(pages::thumbnail_side * devicePixelRatioF())});
    scroll_to(distance);
    mark(std::exchange(marked_, std::nullopt));
}

void ReadingView::mark(const std::optional<pages::Address>& address) {
    const QTextCursor link = address ? find_link(*address) : QTextCursor();
    QList<ExtraSelection> marks;
    if (!link.isNull() && !link.charFormat().isImageFormat()) {
        QTextCharFormat format;
        format.setBackground(theme().selected);
        marks.append({link, format});
        const QRect area = cursorRect(link).adjusted(0, -2 * panel_margin, 0, 2 * panel_margin);
        if (marked_ != address) {
            scroll_to(scrolled() + std::min(area.top(), 0) +
                      std::max(area.bottom() - viewport()->height(), 0));
        }
    }
    marked_ = address;
    setExtraSelections(marks);
}

int ReadingView::scrolled() const {
    return verticalScrollBar()->value();
}

void ReadingView::scroll_to(int distance) {
    // Qt lays out lazily, and until it has finished the scroll bar cannot reach the end.
    verticalScrollBar()->setMaximum(
        std::max(qRound(document_->size().height()) - viewport()->height(), 0));
    verticalScrollBar()->setValue(distance);
}

QTextCursor ReadingView::find_link(const pages::Address& address) const {
    const QString link = address.link();
    for (QTextBlock block = document_->begin(); block.isValid(); block = block.next()) {
        for (auto each = block.begin(); !each.atEnd(); ++each) {
            if (const QTextFragment part = each.fragment();
                part.charFormat().anchorHref() == link) {
                QTextCursor cursor(document_);
                cursor.setPosition(part.position());
                cursor.setPosition(part.position() + part.length(), QTextCursor::KeepAnchor);
                return cursor;
            }
        }
    }
    return {};
}

/// Tab goes from link to link, of which Qt tells a screen reader nothing.
bool ReadingView::focusNextPrevChild(bool next) {
    const bool has_moved = QTextBrowser::focusNextPrevChild(next);
    const QString link = hasFocus() ? textCursor().selectedText() : QString();
    setAccessibleName(link.isEmpty() ? tr("Page of the guide") : tr("%1, link").arg(link));
    return has_moved;
}

void ReadingView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !html_.isEmpty()) {
        typeset();
    }
}

} // namespace champion::ui
