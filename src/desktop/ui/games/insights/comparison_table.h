// Rows that set a player beside their peers. Each has a bar from the middle and a verdict in words.
#pragma once

#include "desktop/ui/widgets/tile.h"
#include "teaching/insights/comparison.h"

class QGridLayout;
class QLabel;

namespace champion::ui {

class ComparisonTable : public Tile {
    Q_OBJECT

public:
    enum class Figures : std::uint8_t { in_tips, under_rows };

    explicit ComparisonTable(Figures figures = Figures::in_tips);

    /// It hides itself if there are none.
    void show_rows(const QString& title, std::span<const insights::Comparison> rows);

private:
    class Bar;

    struct Row {
        QLabel* name;
        Bar* bar;
        QLabel* verdict;
        QLabel* figures;
    };

    Row add_row();

    Figures figures_;
    QLabel* title_;
    QGridLayout* grid_;
    std::vector<Row> rows_;
};

} // namespace champion::ui
