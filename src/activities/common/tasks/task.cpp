#include "activities/common/tasks/task.h"

#include "activities/common/move_cards.h"
#include "activities/common/tasks/task_button.h"
#include "chess/notation/fen.h"
#include "chess/rules/names.h"
#include "engines/tablebases/coverage.h"
#include "engines/uci/levels.h"
#include "teaching/coach/review.h"

namespace champion {

board::BoardState Task::board_state() const {
    board::BoardState board_state = board::board_state_of(
        position(), line_.moves().empty() ? last_move_ : line_.moves().back());
    if (awaits_move()) {
        board::offer_moves(board_state, position());
    }
    return board_state;
}

void Task::hear(const uci::Answer& answer) {
    if (answer.ticket == world_.ticket && std::exchange(is_asking_, false)) {
        scale_ = coach::scale_of(answer.engine);
        on_answer(coach::opinion_in(answer));
    }
}

void Task::hear_of_failure() {
    if (std::exchange(is_asking_, false)) {
        finish({Card::Tone::warning,
                phrase("Learn", "Engine"),
                phrase("Learn", "The engine did not answer, so this move cannot be judged."),
                {TaskButton::try_again}});
    }
}

void Task::wake() {
    if (due_ && world_.now >= *due_) {
        due_.reset();
        on_wake();
    }
}

void Task::stand_at(Line line, Color seen_by, Move last_move) {
    line_ = std::move(line);
    seen_by_ = seen_by;
    last_move_ = last_move;
    due_.reset();
    is_asking_ = is_finished_ = false;
}

void Task::play(Move move) {
    world_.effects.emplace_back(sound_of(position(), move));
    line_.play(move);
}

void Task::take_back_to(std::size_t plies) {
    stand_at(line_.first(plies), seen_by_, last_move_);
}

void Task::finish(Card card) {
    is_finished_ = true;
    say(std::move(card));
}

void Task::ask_about(const Line& game, bool may_use_tables) {
    is_asking_ = true;
    world_.effects.emplace_back(
        output::Search{.request = {world_.next_ticket(),
                                   game,
                                   variant_needed_by(game.start()),
                                   {.move_time = 2s, .nodes = 600'000},
                                   {{"Level", std::to_string(uci::strongest_level)},
                                    {"UCI_LimitStrength", "false"},
                                    {"MultiPV", "1"}}},
                       .from_tables = may_use_tables && tablebases::is_covered(game.position())});
}

void Task::ask_for_move_by(int rating) {
    is_asking_ = true;
    world_.effects.emplace_back(output::Search{
        .request = {world_.next_ticket(),
                    line_,
                    variant_needed_by(line_.start()),
                    {.move_time = 2s},
                    {{"UCI_LimitStrength", "true"}, {"UCI_Elo", std::to_string(rating)}}}});
}

analysis::Info Task::on_usual_scale(analysis::Info answer) const {
    answer.score = coach::scaled(answer.score, scale_);
    return answer;
}

void Task::pause() {
    due_ = world_.now + 600ms;
}

void add_hint(Card& card, const Position& position, Move move, int step) {
    if (step == 1) {
        card.text = phrase("Learn", "Look at %1.").with(men_on(position.placement(), move.from()));
        card.drawing.noted = move.from();
    } else {
        card.text = move_in_words(position, move);
        card.drawing.arrows = {{move.from(), move.landing()}};
    }
}

} // namespace champion
