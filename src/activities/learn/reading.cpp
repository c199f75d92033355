#include "activities/learn/reading.h"

#include "chess/arbiter/ending.h"

namespace champion::learn {

Reading::Reading(Surroundings& world, guide::Passage passage, std::size_t ply)
    : Task(world), passage_(std::move(passage)) {
    stand_at(passage_.line.first(ply), passage_.seen_by);
    describe();
}

std::optional<std::size_t> Reading::ply() const {
    const std::vector<Move>& moves = line().moves();
    return std::ranges::mismatch(moves, passage_.line.moves()).in1 == moves.end()
               ? std::optional(moves.size())
               : std::nullopt;
}

board::Tableau Reading::tableau() const {
    board::Tableau tableau = Task::tableau();
    tableau.marks.add(marks_of(passage_.overlay, position(), seen_by()));
    if (ply() == passage_.line.moves().size()) {
        tableau.marks.add(passage_.marks);
    }
    return tableau;
}

void Reading::take_move(Move move) {
    play(move);
    describe();
}

bool Reading::can_step(int by) const {
    return by < 0 ? !line().moves().empty() : ply() && ply() < passage_.line.moves().size();
}

void Reading::step(int by) {
    if (by < 0) {
        take_back_to(line().moves().size() - 1);
    } else {
        play(passage_.line.moves()[*ply()]);
    }
    describe();
}

/// The arbiter speaks of an ending that the pupil has brought about. The text speaks of its own.
void Reading::describe() {
    const auto ending = ply() ? std::nullopt : ending_of(line());
    say(ending ? std::optional(play::arbiter_card(explain(*ending, line()))) : std::nullopt);
}

} // namespace champion::learn
