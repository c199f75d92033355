// The path at a glance: its stages, the units of one of them, and what comes next.
#pragma once

#include "desktop/services/path_host.h"
#include "desktop/ui/widgets/choice_list.h"
#include "desktop/ui/widgets/controls.h"

class QProgressBar;

namespace champion::ui {

class PathOverview : public QWidget {
    Q_OBJECT

public:
    explicit PathOverview(services::PathHost& host);

    void refresh();

private:
    void show_totals(const std::vector<path::Stop>& stops);

    services::PathHost& host_;
    QLabel* totals_ = plain_label({}, Type::small);
    QProgressBar* progress_;
    Segments* stages_;
    QLabel* title_ = plain_label({}, Type::title);
    QLabel* summary_ = plain_label({}, Type::small);
    ChoiceList* stops_;
    QPushButton* main_;
};

} // namespace champion::ui
