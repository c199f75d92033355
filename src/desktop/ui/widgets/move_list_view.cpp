#include "desktop/ui/widgets/move_list_view.h"

#include "desktop/ui/widgets/inks.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace champion::ui {

MoveListView::MoveListView(QWidget* parent) : QAbstractScrollArea(parent) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(40);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    viewport()->setAutoFillBackground(false);
    setAccessibleName(tr("Moves"));
}

void MoveListView::show_moves(std::vector<ListEntry> entries, NodeId viewed, NodeId live) {
    const bool same_moves = entries == entries_;
    if (same_moves && viewed == viewed_ && live == live_) {
        return;
    }
    entries_ = std::move(entries);
    viewed_ = viewed;
    live_ = live;
    if (!same_moves) {
        lay_out();
        QStringList words;
        for (const MoveCell& cell : cells_) {
            words << cell.text;
        }
        setAccessibleDescription(words.join(' '));
    }
    reveal_viewed();
    viewport()->update();
}

void MoveListView::lay_out() {
    constexpr int scroll_bar_room = 6; // Always left, so that nothing shifts when the bar comes.
    cells_ = lay_out_moves(entries_, width() - scroll_bar_room);
    const int height = cells_.empty() ? 0 : cells_.back().area.bottom() + 7;
    verticalScrollBar()->setRange(0, std::max(0, height - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(28);
}

void MoveListView::reveal_viewed() {
    QScrollBar& bar = *verticalScrollBar();
    const auto cell = std::ranges::find(cells_, std::optional(viewed_), &MoveCell::node);
    if (cell != cells_.end()) {
        const int margin = std::clamp((viewport()->height() - cell->area.height()) / 2, 0, 34);
        const int least = cell->area.bottom() + margin - viewport()->height();
        bar.setValue(std::max(least, std::min(bar.value(), cell->area.top() - margin)));
    } else if (viewed_ == NodeId::root) {
        bar.setValue(0);
    }
}

void MoveListView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    if (hasFocus()) {
        paint_tile(painter, viewport()->rect(), Qt::transparent, theme().muted);
    }
    if (cells_.empty()) {
        painter.setFont(font_for(Type::small));
        painter.setPen(theme().muted);
        painter.drawText(viewport()->rect().marginsRemoved({24, 0, 24, 0}),
                         Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Drag a piece, click it and its square, or type a move."));
    }
    const QRect seen = viewport()->rect().translated(0, verticalScrollBar()->value());
    painter.translate(0, -seen.top());
    bool undone = live_ == NodeId::root;
    for (const MoveCell& cell : cells_) {
        if (cell.area.intersects(seen)) {
            paint_cell(painter, cell, undone);
        }
        undone |= cell.node == live_;
    }
}

void MoveListView::paint_cell(QPainter& painter, const MoveCell& cell, bool undone) const {
    const bool is_viewed = cell.node == viewed_;
    if (is_viewed) {
        paint_tile(painter, cell.area.adjusted(0, 1, 0, -1), theme().selected);
    }
    const Type main_type = is_viewed ? Type::strong : Type::body;
    QFont font = font_for(cell.on_main_line ? main_type : Type::small);
    font.setItalic(cell.on_main_line && undone && cell.node);
    painter.setFont(font);
    painter.setPen(cell.node && !font.italic() ? ink_of(cell.grade, theme()) : theme().muted);
    const int aside_padding = cell.node ? 4 : 2;
    painter.drawText(cell.area.adjusted(cell.on_main_line ? 8 : aside_padding, 0, 8, 0),
                     Qt::AlignVCenter, cell.text);
}

void MoveListView::resizeEvent(QResizeEvent* /*event*/) {
    lay_out();
    reveal_viewed();
}

void MoveListView::mousePressEvent(QMouseEvent* event) {
    const QPoint at = event->pos() + QPoint(0, verticalScrollBar()->value());
    const auto cell =
        std::ranges::find_if(cells_, [&](const MoveCell& each) { return each.area.contains(at); });
    if (cell != cells_.end() && cell->node) {
        emit chosen(*cell->node);
    }
}

void MoveListView::keyPressEvent(QKeyEvent* event) {
    using input::Step;
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Up: emit stepped(Step::previous); break;
    case Qt::Key_Right:
    case Qt::Key_Down: emit stepped(Step::next); break;
    case Qt::Key_Home: emit stepped(Step::first); break;
    case Qt::Key_End: emit stepped(Step::last); break;
    default: event->ignore();
    }
}

void MoveListView::wheelEvent(QWheelEvent* event) {
    wheel_.turn(*event, [this](input::Step step) { emit stepped(step); });
}

} // namespace champion::ui
