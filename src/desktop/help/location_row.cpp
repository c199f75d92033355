#include "desktop/help/location_row.h"

#include "desktop/help/typesetting.h"

#include <QPainter>
#include <QTextCursor>
#include <QTextDocument>

namespace champion::help {
namespace {

constexpr qreal row_padding = 9;
constexpr qreal corner_radius = 6;

} // namespace

QSize LocationRow::sizeHint(const QStyleOptionViewItem& /*option*/,
                            const QModelIndex& index) const {
    QTextDocument text;
    compose(text, index);
    return text.size().toSize();
}

void LocationRow::paint(QPainter* painter, const QStyleOptionViewItem& option,
                        const QModelIndex& index) const {
    const bool is_selected = option.state.testFlag(QStyle::State_Selected);
    const bool has_focus = option.state.testFlag(QStyle::State_HasFocus) &&
                           option.state.testFlag(QStyle::State_KeyboardFocusChange);
    painter->save();
    if (is_selected || has_focus || option.state.testFlag(QStyle::State_MouseOver)) {
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(has_focus ? QPen(option.palette.highlight(), 1) : QPen(Qt::NoPen));
        painter->setBrush(thinned_text(option.palette, is_selected ? 0.13f : 0.06f));
        painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 1.5, -0.5, -1.5), corner_radius,
                                 corner_radius);
    }
    QTextDocument text;
    compose(text, index);
    painter->translate(option.rect.topLeft());
    text.drawContents(painter);
    painter->restore();
}

void LocationRow::compose(QTextDocument& text, const QModelIndex& index) const {
    const QPalette& palette = list_->palette();
    const QString title = index.data().toString();
    QTextCharFormat strong;
    strong.setForeground(palette.text());
    strong.setFontWeight(query_->empty() ? QFont::Normal : QFont::DemiBold);
    QTextCharFormat quiet;
    quiet.setFont(scaled(list_->font(), 0.92));
    quiet.setForeground(thinned_text(palette, 0.75f));

    text.setDefaultFont(list_->font());
    text.setDocumentMargin(row_padding);
    QTextCursor cursor(&text);
    cursor.insertText(title, strong);
    if (!query_->empty()) {
        if (const QString page = index.data(page_role).toString(); page != title) {
            cursor.insertText(QStringLiteral("  ·  ") + page, quiet);
        }
        QTextBlockFormat under;
        under.setTopMargin(3);
        cursor.insertBlock(under);
        cursor.insertText(index.data(context_role).toString(), quiet);
    }
    for (const TextRange span : query_->spans_in(text.toPlainText())) {
        cursor.setPosition(span.start);
        cursor.setPosition(span.start + span.length, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(found_format(palette));
    }
    text.setTextWidth(list_->viewport()->width());
}

} // namespace champion::help
