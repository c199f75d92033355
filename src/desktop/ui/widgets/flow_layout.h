// Lays its items out like words: side by side, and on another line when there is no room.
#pragma once

#include <QLayout>

namespace champion::ui {

class FlowLayout : public QLayout {
public:
    /// `gaps` are those between items and between lines.
    explicit FlowLayout(QSize gaps) : gaps_(gaps) { setContentsMargins({}); }
    ~FlowLayout() override { qDeleteAll(items_); }

    void addItem(QLayoutItem* item) override { items_.append(item); }
    int count() const override { return static_cast<int>(items_.size()); }
    QLayoutItem* itemAt(int index) const override { return items_.value(index); }
    QLayoutItem* takeAt(int index) override;

    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return minimumSize(); }
    QSize minimumSize() const override;
    void setGeometry(const QRect& area) override;

private:
    QList<QRect> places(int width) const;

    QSize gaps_;
    QList<QLayoutItem*> items_;
};

} // namespace champion::ui
