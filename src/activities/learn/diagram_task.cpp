#include "activities/learn/diagram_task.h"

#include "chess/arbiter/ending.h"

namespace champion::learn {

DiagramTask::DiagramTask(TaskContext& world, lessons::Passage passage, std::size_t ply)
    : Task(world), passage_(std::move(passage)) {
    stand_at(passage_.line.first(ply), passage_.seen_by);
    describe();
}

std::optional<std::size_t> DiagramTask::ply() const {
    const std::vector<Move>& moves = line().moves();
    return std::ranges::mismatch(moves, passage_.line.moves()).in1 == moves.end()
               ? std::optional(moves.size())
               : std::nullopt;
}

board::BoardState DiagramTask::board_state() const {
    board::BoardState board_state = Task::board_state();
    board_state.marks.add(marks_of(passage_.overlay, position(), seen_by()));
    if (ply() == passage_.line.moves().size()) {
        board_state.marks.add(passage_.marks);
    }
    return board_state;
}

void DiagramTask::take_move(Move move) {
    play(move);
    describe();
}

bool DiagramTask::can_step(int by) const {
    return by < 0 ? !line().moves().empty() : ply() && ply() < passage_.line.moves().size();
}

void DiagramTask::step(int by) {
    if (by < 0) {
        take_back_to(line().moves().size() - 1);
    } else {
        play(passage_.line.moves()[*ply()]);
    }
    describe();
}

/// The arbiter speaks of an ending that the pupil has brought about. The text speaks of its own.
void DiagramTask::describe() {
    const auto ending = ply() ? std::nullopt : ending_of(line());
    say(ending ? std::optional(arbiter_card(explain(*ending, line()))) : std::nullopt);
}

} // namespace champion::learn
