// Shows the program's own notices above the side panel, whichever place is there.
#pragma once

#include "desktop/services/notices.h"
#include "desktop/ui/widgets/card_view.h"

class QProgressBar;

namespace champion::ui {

class NoticeView : public CardView {
    Q_OBJECT

public:
    explicit NoticeView(services::Notices& notices);

    /// It has no width of its own, and takes the panel's.
    QSize sizeHint() const override { return {0, CardView::sizeHint().height()}; }

    void refresh();

private:
    services::Notices& notices_;
    QProgressBar* progress_;
};

} // namespace champion::ui
