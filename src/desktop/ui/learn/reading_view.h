// Shows one page of the guide. It reports a click on a link, and never opens anything by itself.
#pragma once

#include "desktop/pages/address.h"
#include "desktop/pages/document.h"

#include <QTextBrowser>

namespace champion::ui {

class ReadingView : public QTextBrowser {
    Q_OBJECT

public:
    explicit ReadingView(const lessons::Guide& guide);

    /// Does nothing if that is the page already.
    void show_page(const QString& html);

    /// Highlights the link with that address, and brings it into view.
    void mark(const std::optional<pages::Address>& address);

    int scrolled() const;
    void scroll_to(int distance);

    /// The text of the first link with that address. It is null if there is none.
    QTextCursor find_link(const pages::Address& address) const;

signals:
    void followed(const champion::pages::Address& address);

protected:
    void changeEvent(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void typeset();

    pages::Document* document_;
    QString html_;
    std::optional<pages::Address> marked_;
};

} // namespace champion::ui
