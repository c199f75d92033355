#include "desktop/ui/games/insights/comparison_table.h"

#include "desktop/text/qt_strings.h"
#include "desktop/ui/widgets/controls.h"

namespace champion::ui {

using Verdict = insights::Comparison::Verdict;

/// To the left is worse, and to the right better.
class ComparisonTable::Bar : public QWidget {
public:
    Bar() { setMinimumSize(60, 18); }

    void show_lead(double lead, Verdict verdict) {
        lead_ = lead;
        verdict_ = verdict;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const QPointF middle = QRectF(rect()).center();
        const auto band = [&](qreal from, qreal to) {
            return QRectF(QPointF(from, middle.y() - 4), QPointF(to, middle.y() + 4)).normalized();
        };
        paint_tile(painter, band(0, width()), theme().line);
        if (verdict_ != Verdict::too_few) {
            const QColor ink = lead_ > 0 ? theme().advice : theme().warning;
            paint_tile(painter, band(middle.x(), middle.x() * (1 + lead_)),
                       verdict_ == Verdict::level ? theme().chip : ink);
        }
        painter.fillRect(QRectF(qRound(middle.x()) - 1, middle.y() - 8, 2, 16), theme().muted);
    }

private:
    double lead_ = 0;
    Verdict verdict_ = Verdict::too_few;
};

ComparisonTable::ComparisonTable(Figures figures)
    : figures_(figures), title_(plain_label({}, Type::strong)), grid_(new QGridLayout) {
    grid_->setHorizontalSpacing(gap);
    grid_->setVerticalSpacing(0);
    grid_->setColumnStretch(1, 1);
    QLabel* worse = plain_label(tr("Worse"), Type::small);
    QLabel* better = plain_label(tr("Better"), Type::small);
    better->setAlignment(Qt::AlignRight);
    grid_->addWidget(row_of({worse, better}, worse), 0, 1);
    column().addWidget(title_);
    column().addLayout(grid_);
    column().addStretch(1);
}

ComparisonTable::Row ComparisonTable::add_row() {
    const Row row{plain_label(), new Bar, plain_label(), plain_label({}, Type::small)};
    const int line = 1 + 2 * static_cast<int>(rows_.size());
    row.name->setWordWrap(false);
    row.name->setMinimumHeight(28);
    row.verdict->setWordWrap(false);
    row.verdict->setProperty("muted", true);
    row.verdict->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    row.verdict->setMinimumWidth(84);
    grid_->addWidget(row.name, line, 0);
    grid_->addWidget(row.bar, line, 1);
    grid_->addWidget(row.verdict, line, 2);
    grid_->addWidget(row.figures, line + 1, 0, 1, 3);
    row.figures->setContentsMargins(0, 0, 0, 8);
    row.figures->setVisible(figures_ == Figures::under_rows);
    return row;
}

void ComparisonTable::show_rows(const QString& title, std::span<const insights::Comparison> rows) {
    setVisible(!rows.empty());
    title_->setText(title);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (index == rows_.size()) {
            rows_.push_back(add_row());
        }
        const Row& row = rows_[index];
        const QString figures = translated(rows[index].figures);
        row.name->setText(translated(rows[index].name));
        row.bar->show_lead(rows[index].lead, rows[index].verdict);
        row.verdict->setText(translated(name_of(rows[index].verdict)));
        row.verdict->setAccessibleDescription(figures);
        row.figures->setText(figures);
        for (QWidget* part : std::initializer_list<QWidget*>{row.name, row.bar, row.verdict}) {
            part->setToolTip(figures);
        }
    }
}

} // namespace champion::ui
