#include "desktop/ui/widgets/choice_list.h"

#include "desktop/help/tinted_icon.h"
#include "desktop/ui/widgets/theme.h"
#include "graphics/view2d/piece_art.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace champion::ui {

class ChoiceList::Cell : public QStyledItemDelegate {
public:
    explicit Cell(ChoiceList& list) : QStyledItemDelegate(&list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& index) const override {
        const Row& row = row_at(index);
        const auto [title, detail] = places_in(row, {0, 0, list_.viewport()->width(), 0});
        return {0,
                (row.detail.isEmpty() ? title : detail).bottom() + padding_of(row) + between_rows};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Row& row = row_at(index);
        const QRect box = option.rect.adjusted(0, 0, 0, -between_rows);
        const bool is_pointed_at = row.choose && option.state.testFlag(QStyle::State_MouseOver);
        painter->save();
        paint_tile(*painter, box, is_pointed_at ? theme().selected : theme().raised,
                   option.state.testFlag(QStyle::State_HasFocus) ? theme().muted : theme().line);
        const QRect picture(box.left() + 10, box.center().y() - 15, 32, 32);
        if (row.is_done) {
            help::tinted_icon("check", theme().advice)
                .paint(painter, picture.adjusted(3, 3, -3, -3));
        } else if (row.picture) {
            view2d::paint_piece(*painter, {Color::white, *row.picture}, picture);
        }
        if (row.choose) {
            help::tinted_icon("next", theme().muted)
                .paint(painter, {box.right() - 24, box.center().y() - 7, 16, 16});
        }
        const auto [title, detail] = places_in(row, box);
        painter->setPen(theme().text);
        painter->setFont(title_font(row));
        painter->drawText(title, Qt::TextWordWrap, row.title);
        painter->setPen(theme().muted);
        painter->setFont(font_for(Type::small));
        painter->drawText(detail, Qt::TextWordWrap, row.detail);
        painter->restore();
    }

private:
    static constexpr int between_rows = 6;

    static int padding_of(const Row& row) { return row.picture ? 12 : 7; }
    static QFont title_font(const Row& row) {
        return font_for(row.picture ? Type::strong : Type::label);
    }

    /// Of the title and the detail.
    static std::pair<QRect, QRect> places_in(const Row& row, const QRect& box) {
        const int left = box.left() + (row.picture || row.is_done ? 52 : gap);
        const auto place = [&](const QFont& font, const QString& text, int top) {
            QRect area(left, top, box.right() - 28 - left, 1000);
            area.setHeight(QFontMetrics(font).boundingRect(area, Qt::TextWordWrap, text).height());
            return area;
        };
        const QRect title = place(title_font(row), row.title, box.top() + padding_of(row));
        return {title, place(font_for(Type::small), row.detail, title.bottom() + 3)};
    }

    const Row& row_at(const QModelIndex& index) const {
        return list_.rows_.at(static_cast<std::size_t>(index.row()));
    }

    const ChoiceList& list_;
};

ChoiceList::ChoiceList(const QString& name) {
    setAccessibleName(name);
    setProperty("bare", true);
    setItemDelegate(new Cell(*this));
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setSelectionMode(NoSelection);
    setResizeMode(Adjust);
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumHeight(48);
    connect(this, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { choose(index.row()); });
}

void ChoiceList::show_rows(std::vector<Row> rows) {
    const bool looks_the_same =
        std::ranges::equal(rows, rows_, [](const Row& one, const Row& other) {
            return one.title == other.title && one.detail == other.detail;
        });
    if (!looks_the_same) {
        clear();
    }
    rows_ = std::move(rows);
    for (const Row& row : std::span(rows_).subspan(static_cast<std::size_t>(count()))) {
        (new QListWidgetItem(row.title, this))->setData(Qt::AccessibleDescriptionRole, row.detail);
    }
    viewport()->update();
}

void ChoiceList::choose(int index) const {
    // It is copied, since it may well replace the rows.
    if (const auto action =
            index < 0 ? nullptr : rows_.at(static_cast<std::size_t>(index)).choose) {
        action();
    }
}

void ChoiceList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ||
        event->key() == Qt::Key_Space) {
        choose(currentRow());
    } else {
        QListWidget::keyPressEvent(event);
    }
}

} // namespace champion::ui
