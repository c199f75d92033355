#include "activities/study/browsing.h"

#include "activities/play/drawings.h"
#include "activities/play/move_list.h"
#include "chess/rules/legal_moves.h"

namespace champion::study {

Browsing::Browsing(learn::Surroundings& world, Notebook& notebook, Color seen_by)
    : Task(world), notebook_(notebook) {
    stand_at(notebook.game.tree.line_to(notebook.viewed), seen_by);
}

bool Browsing::awaits_move() const {
    return !is_frozen_ && count_legal_moves(position()) > 0;
}

void Browsing::take_move(Move move) {
    GameTree& tree = notebook_.game.tree;
    notebook_.is_changed |= !tree.find(notebook_.viewed, move);
    notebook_.viewed = tree.find_or_add(notebook_.viewed, move);
    play(move);
}

board::Tableau Browsing::tableau() const {
    const GameTree& tree = notebook_.game.tree;
    board::Tableau tableau = Task::tableau();
    tableau.captured = play::captured_up_to(tree, notebook_.viewed);
    tableau.marks.arrows = play::drawings_in(tree.notes(notebook_.viewed).comment);
    return tableau;
}

} // namespace champion::study
