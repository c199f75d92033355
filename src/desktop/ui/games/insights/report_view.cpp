#include "desktop/ui/games/insights/report_view.h"

#include "desktop/ui/widgets/controls.h"

namespace champion::ui {

ReportView::ReportView()
    : advice_{new AdviceCard(tr("First")), new AdviceCard(tr("Second")),
              new AdviceCard(tr("Third"))},
      method_(plain_label(tr("The peers are players of rapid games at Lichess, so quicker games "
                             "look worse beside them. "
                             "A difference is named only where chance does not explain it. Point "
                             "at a row for its figures."),
                          Type::small)) {
    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins({});
    column->setSpacing(10);
    const auto add_row = [&](std::initializer_list<QWidget*> parts) {
        auto* row = rows_.emplace_back(new QHBoxLayout);
        for (QWidget* part : parts) {
            part->setMinimumWidth(240);
            row->addWidget(part, 1);
        }
        column->addLayout(row);
    };
    add_row({advice_[0], advice_[1], advice_[2]});
    add_row({skills_, trends_});
    column->addWidget(openings_);
    add_row({allowed_, missed_});
    column->addWidget(clock_);
    column->addWidget(method_);
    column->addStretch(1);

    setAccessibleName(tr("Insights"));
    setWidget(body);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (std::size_t index = 0; index < advice_.size(); ++index) {
        connect(advice_[index], &AdviceCard::training_wanted, this,
                [this, index] { emit training_wanted(index); });
        connect(advice_[index], &AdviceCard::games_wanted, this,
                [this, index] { emit games_wanted(index); });
    }
    connect(openings_, &OpeningTable::chosen, this, &ReportView::opening_wanted);
}

void ReportView::show_report(const insights::Report& report, bool is_users, MoveStyle style,
                             const QString& obstacle) {
    for (std::size_t index = 0; index < advice_.size(); ++index) {
        advice_[index]->setVisible(index < report.advice.size());
        if (index < report.advice.size()) {
            advice_[index]->show_advice(report.advice[index], is_users, obstacle);
        }
    }
    std::vector<insights::Comparison> allowed;
    std::vector<insights::Comparison> missed;
    for (const insights::TacticResult& each : report.tactics) {
        allowed.push_back(each.allowed);
        missed.push_back(each.missed);
    }
    skills_->show_rows(tr("Beside players of this rating (about %1 at Lichess)").arg(report.rating),
                       report.skills);
    allowed_->show_rows(tr("Tactics allowed"), allowed);
    missed_->show_rows(tr("Tactics missed"), missed);
    clock_->show_rows(tr("The clock"), report.clock);
    trends_->show_trends(report.trends);
    trends_->setVisible(report.reviewed >= insights::games_for_a_first_look);
    method_->setVisible(!report.skills.empty());
    openings_->show_openings(report.openings, style);
}

void ReportView::resizeEvent(QResizeEvent* event) {
    constexpr int room_for_columns = 800;
    QScrollArea::resizeEvent(event);
    for (QBoxLayout* row : rows_) {
        row->setDirection(width() < room_for_columns ? QBoxLayout::TopToBottom
                                                     : QBoxLayout::LeftToRight);
    }
}

} // namespace champion::ui
