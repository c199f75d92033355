// Shows one page. It reports a click on a link, and never opens anything by itself.
#pragma once

#include "desktop/help/search.h"

#include <QTextBrowser>

namespace champion::help {

class PageView : public QTextBrowser {
public:
    explicit PageView(QWidget* parent);

    /// Scrolls until the paragraph at that place is at the top, or as near as it can come.
    void show_place(Location place);

    /// Marks the query's words, on this page and on those that follow.
    void highlight(const HelpQuery& query);

    QVariant loadResource(int /*type*/, const QUrl& /*name*/) override { return QByteArray(); }

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void set_page();
    void set_margins();
    void mark_words();

    const HelpPage* page_ = nullptr;
    HelpQuery query_;
};

} // namespace champion::help
