#include "activities/analyse/browsing_task.h"

#include "activities/common/move_list.h"
#include "chess/game/comment.h"
#include "chess/rules/legal_moves.h"

namespace champion::analyse {

BrowsingTask::BrowsingTask(TaskContext& world, Notebook& notebook, Color seen_by)
    : Task(world), notebook_(notebook) {
    stand_at(notebook.tree().line_to(notebook.viewed()), seen_by);
}

bool BrowsingTask::awaits_move() const {
    return count_legal_moves(position()) > 0;
}

void BrowsingTask::take_move(Move move) {
    notebook_.play(std::array{move});
    play(move);
}

board::BoardState BrowsingTask::board_state() const {
    board::BoardState board_state = Task::board_state();
    board_state.captured = captured_up_to(notebook_.tree(), notebook_.viewed());
    board_state.marks.arrows = drawings_in(notebook_.tree().notes(notebook_.viewed()).comment);
    board_state.is_browsed = true;
    return board_state;
}

} // namespace champion::analyse
