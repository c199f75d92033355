#include "desktop/ui/games/insights/trend_view.h"

#include "desktop/text/qt_strings.h"
#include "desktop/ui/widgets/controls.h"

#include <QComboBox>

namespace champion::ui {

TrendView::TrendView() : menu_(new QComboBox), meaning_(plain_label({}, Type::small)) {
    name_combo_box(*menu_, tr("What the chart shows"));
    menu_->setProperty("small", true);
    menu_->setFocusPolicy(Qt::TabFocus);
    menu_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    chart_->setAccessibleName(tr("Over time"));
    chart_->setMinimumHeight(150);
    QLabel* title = plain_label(tr("Over time"), Type::strong);
    column().addWidget(row_of({title, menu_}, title));
    column().addWidget(meaning_);
    column().addWidget(chart_, 1);
    connect(menu_, &QComboBox::activated, this, &TrendView::show_chosen);
}

void TrendView::show_trends(std::vector<insights::Trend> trends) {
    if (!std::ranges::equal(trends, trends_, {}, &insights::Trend::name, &insights::Trend::name)) {
        const QString chosen = menu_->currentText();
        const bool was_first = menu_->currentIndex() <= 0;
        menu_->clear();
        for (const insights::Trend& trend : trends) {
            menu_->addItem(translated(trend.name));
        }
        menu_->setCurrentIndex(was_first ? 0 : std::max(menu_->findText(chosen), 0));
    }
    trends_ = std::move(trends);
    menu_->setVisible(!trends_.empty());
    show_chosen();
}

void TrendView::show_chosen() {
    const insights::Trend trend = trends_.empty()
                                      ? insights::Trend()
                                      : trends_.at(static_cast<std::size_t>(menu_->currentIndex()));
    std::vector<LineChart::Point> points;
    points.reserve(trend.points.size());
    for (const auto& [date, value] : trend.points) {
        points.push_back({date_in_short(to_qt(date.text())), value});
    }
    meaning_->setText(translated(trend.meaning));
    chart_->show_points(std::move(points), trend.is_percentage, tr("A trend needs twenty games."));
}

} // namespace champion::ui
