#include "desktop/ui/shell/notice_view.h"

#include <QBoxLayout>
#include <QProgressBar>

namespace champion::ui {

NoticeView::NoticeView(services::Notices& notices)
    : notices_(notices), progress_(new QProgressBar) {
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Progress"));
    static_cast<QBoxLayout*>(layout())->insertWidget(2, progress_);
    connect(&notices, &services::Notices::changed, this, &NoticeView::refresh);
    connect(this, &CardView::accepted, &notices, &services::Notices::answer);
}

void NoticeView::refresh() {
    const services::Notice* notice = notices_.current();
    const std::optional<double> share = notice != nullptr ? notice->progress : std::nullopt;
    progress_->setVisible(share.has_value());
    progress_->setValue(static_cast<int>(100 * share.value_or(0)));
    show_card(notice != nullptr ? std::optional(notice->card) : std::nullopt);
}

} // namespace champion::ui
