// Draws a row of the list: a title, and for a hit its page and the words around it.
#pragma once

#include "desktop/help/search.h"

#include <QListView>
#include <QStyledItemDelegate>

class QTextDocument;

namespace champion::help {

class LocationRow : public QStyledItemDelegate {
public:
    static constexpr int page_role = Qt::UserRole;
    static constexpr int context_role = Qt::AccessibleDescriptionRole; // So it is read aloud too.

    /// It marks the words that `query` holds at the time of painting.
    LocationRow(const HelpQuery& query, QListView* list)
        : QStyledItemDelegate(list), query_(&query), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    void compose(QTextDocument& text, const QModelIndex& index) const;

    const HelpQuery* query_;
    const QListView* list_;
};

} // namespace champion::help
