#include "activities/analyse/browsing_task.h"

#include "activities/common/drawings.h"
#include "activities/common/move_list.h"
#include "chess/rules/legal_moves.h"

namespace champion::analyse {

BrowsingTask::BrowsingTask(TaskContext& world, Notebook& notebook, Color seen_by)
    : Task(world), notebook_(notebook) {
    stand_at(notebook.game.tree.line_to(notebook.viewed), seen_by);
}

bool BrowsingTask::awaits_move() const {
    return count_legal_moves(position()) > 0;
}

void BrowsingTask::take_move(Move move) {
    GameTree& tree = notebook_.game.tree;
    notebook_.is_changed |= !tree.find(notebook_.viewed, move);
    notebook_.viewed = tree.find_or_add(notebook_.viewed, move);
    play(move);
}

board::BoardState BrowsingTask::board_state() const {
    const GameTree& tree = notebook_.game.tree;
    board::BoardState board_state = Task::board_state();
    board_state.captured = captured_up_to(tree, notebook_.viewed);
    board_state.marks.arrows = drawings_in(tree.notes(notebook_.viewed).comment);
    return board_state;
}

} // namespace champion::analyse
