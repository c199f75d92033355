// Where each word of the move list goes: the main line in two columns, and variations and comments
// flowing between its rows.
#pragma once

#include "activities/common/move_list.h"
#include "desktop/ui/widgets/theme.h"

#include <QRect>

namespace champion::ui {

struct MoveCell {
    QRect area;
    QString text;
    std::optional<NodeId> node; ///< For a move, which can be clicked.
    bool on_main_line = false;
    coach::Grade grade = coach::Grade::good;
};

/// In order from top to bottom.
std::vector<MoveCell> lay_out_moves(const std::vector<ListEntry>& entries, int width);

} // namespace champion::ui
