// Insights, in place of the list in Games. It is about the games that the list would show.
#pragma once

#include "desktop/services/games/insights_host.h"
#include "desktop/ui/commands/command_context.h"
#include "desktop/ui/games/empty_list.h"
#include "desktop/ui/games/filter_bar.h"
#include "desktop/ui/games/insights/report_view.h"

class QComboBox;
class QProgressBar;

namespace champion::ui {

class InsightsPage : public QWidget {
    Q_OBJECT

public:
    InsightsPage(const CommandContext& context, const CommandBar& commands);

    void refresh();

private:
    QWidget* make_invitation();
    void connect_parts();
    void show_review_state(const insights::Report& report);
    void review();
    void list_opening(std::size_t index, bool only_its_slip);
    const insights::Report& report() const { return host_->answer()->report; }

    const CommandContext& context_;
    services::InsightsHost* host_;
    services::BulkReviewer& reviewer_;
    QLabel* title_;
    QLabel* basis_;
    QProgressBar* progress_;
    QPushButton* review_link_;
    QComboBox* last_;
    FilterBar* filters_;
    QLabel* invitation_text_;
    QPushButton* review_button_;
    QWidget* invitation_;
    ReportView* body_ = new ReportView;
    EmptyList* empty_;
    std::pair<std::uint64_t, QString> shown_; // The answer's edition, and the obstacle to training.
};

} // namespace champion::ui
