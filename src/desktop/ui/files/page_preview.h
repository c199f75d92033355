// The pages of a printout, one below another and as wide as there is room for.
#pragma once

#include <QAbstractScrollArea>
#include <QPicture>
#include <vector>

namespace champion::ui {

class PagePreview : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// The paper's size is in points, as the pictures are.
    explicit PagePreview(QSizeF paper);

    void show_pages(std::vector<QPicture> pages);
    int page_count() const { return static_cast<int>(pages_.size()); }

    /// The one in the middle of the view, from 1.
    int current_page() const;

signals:
    void moved();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int across, int down) override;

private:
    QSize page_size() const;
    int pitch() const;
    void set_range();

    QSizeF paper_;
    std::vector<QPicture> pages_;
};

} // namespace champion::ui
