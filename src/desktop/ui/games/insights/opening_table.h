// The table of openings in Insights. It is as tall as its rows, since the page around it scrolls.
#pragma once

#include "chess/notation/move_writer.h"
#include "teaching/insights/opening_results.h"

#include <QTreeWidget>

namespace champion::ui {

class OpeningTable : public QTreeWidget {
    Q_OBJECT

public:
    OpeningTable();

    void show_openings(std::span<const insights::OpeningResult> openings, MoveStyle style);

signals:
    void chosen(std::size_t index, bool is_its_slip);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace champion::ui
