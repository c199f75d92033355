#include "activities/train/replay_task.h"

#include "activities/common/tasks/task_button.h"
#include "activities/train/buttons.h"
#include "chess/arbiter/ending.h"
#include "chess/rules/names.h"

namespace champion::train {

ReplayTask::ReplayTask(TrainContext& context, schedule::Replay replay)
    : Task(context.tasks), context_(context), replay_(std::move(replay)) {
    stand_at(replay_.game, replay_.game.position().turn());
    say(card_with(phrase("Today", "%1.").with(replay_.description()) +
                      (replay_.is_to_win ? phrase("Today", "You were winning here.")
                                         : phrase("Today", "You could still hold this.")) +
                      phrase("Today", "Play it for %1 moves, against an opponent rated %2.")
                          .with(moves_to_play, context.rating),
                  {TaskButton::hint, TrainButton::give_up}));
}

Message ReplayTask::title() const {
    return (replay_.is_to_win ? phrase("Today", "Win it for %1")
                              : phrase("Today", "Hold it for %1"))
        .with(name_of(seen_by()));
}

Card ReplayTask::card_with(Message text, std::vector<Button> buttons) const {
    return {Card::Tone::plain,
            replay_.opponent.empty()
                ? phrase("Puzzles", "From your game")
                : phrase("Puzzles", "From your game against %1").with(replay_.opponent),
            std::move(text), std::move(buttons)};
}

void ReplayTask::take_move(Move move) {
    hints_ = 0;
    play(move);
    if (!has_ended()) {
        ask(Question::standing);
    }
}

void ReplayTask::ask(Question question) {
    question_ = question;
    if (question == Question::reply) {
        ask_for_move_by(context_.rating);
    } else {
        ask_about(question == Question::best_before ? line().first(line().moves().size() - 1)
                                                    : line());
    }
}

void ReplayTask::on_answer(const analysis::Info& info) {
    switch (question_) {
    case Question::standing:
        after_move_ = on_usual_scale(info);
        is_on_course() ? judge(std::nullopt) : ask(Question::best_before);
        break;
    case Question::best_before: judge(on_usual_scale(info)); break;
    case Question::reply:
        reply_ = info.variation.front();
        pause();
        break;
    case Question::hint: {
        Card card = card_with({}, {TaskButton::hint, TrainButton::give_up});
        add_hint(card, position(), info.variation.front(), ++hints_);
        say(card);
        break;
    }
    }
}

bool ReplayTask::is_on_course() const {
    return coach::standing(after_move_.score.before_the_move()) >= (replay_.is_to_win ? 68 : 25);
}

void ReplayTask::judge(const std::optional<analysis::Info>& best_before) {
    if (best_before) {
        const Line before = line().first(line().moves().size() - 1);
        const coach::Appraisal appraisal = coach::appraise(
            {before, line().moves().back(), *best_before, after_move_, context_.pupil(seen_by())});
        if (appraisal.grade >= coach::Grade::mistake) {
            slip_ = appraisal.reproach;
            Card card = coach_card(replay_.is_to_win ? phrase("Today", "That lets the win slip")
                                                     : phrase("Today", "That loses"),
                                   slip_, Card::Tone::warning);
            card.buttons.insert(card.buttons.begin(),
                                {TrainButton::take_back, TrainButton::play_on});
            card.lesson.clear();
            conclude(false, card);
            return;
        }
    }
    if (moves_played() != moves_to_play) {
        ask(Question::reply);
        return;
    }
    const Message success = replay_.is_to_win
                                ? phrase("Today", "You have kept the win in hand. Well played.")
                                : phrase("Today", "You have held it. Well played.");
    conclude(is_on_course(),
             card_with(is_on_course() ? success
                                      : phrase("Today", "It has slipped away, little by little."),
                       {TrainButton::play_on}));
}

void ReplayTask::on_wake() {
    play(reply_);
    if (!has_ended()) {
        await_move();
    }
}

void ReplayTask::await_move() {
    const bool is_counted = !is_recorded_ && moves_played() < moves_to_play;
    const bool is_slipping = moves_played() > 0 && !is_recorded_ && !is_on_course();
    say(card_with(
        (is_slipping ? phrase("Today", "It is slipping away.") : Message()) +
            phrase("Today", "Your move.") +
            (is_counted ? phrase("Today", "Moves to go: %1.").with(moves_to_play - moves_played())
                        : Message()),
        {TaskButton::hint, is_recorded_ ? TrainButton::next : TrainButton::give_up}));
}

bool ReplayTask::has_ended() {
    const auto ending = ending_of(line());
    if (!ending && line().occurrences() < 3 && position().halfmove_clock() < 100) {
        return false;
    }
    const Result result = ending ? ending->result : Result::draw;
    const bool is_done_right =
        result == win_for(seen_by()) || (result == Result::draw && !replay_.is_to_win);
    world().effects.emplace_back(Sound::game_end);
    conclude(is_done_right,
             card_with((ending ? explain(*ending, line()).text
                               : phrase("Today", "Nothing is changing, so it is a draw.")) +
                           (is_done_right ? phrase("Today", "That is how it could have gone.")
                                          : Message()),
                       {}));
    return true;
}

void ReplayTask::conclude(bool is_done_right, Card card) {
    if (!std::exchange(is_recorded_, true)) {
        context_.edit_practice().note_repetition(schedule::Part::game, replay_.id,
                                                 is_done_right && !has_had_help_, context_.today);
    }
    const bool offers_another_try = card.tone == Card::Tone::warning;
    card.buttons.insert(offers_another_try ? card.buttons.end() : card.buttons.begin(),
                        {TrainButton::next, TrainButton::analyse});
    card.tone = is_done_right ? Card::Tone::advice : card.tone;
    finish(std::move(card));
}

void ReplayTask::take_button(const Button& button) {
    const std::size_t plies = line().moves().size();
    const bool is_users_turn = position().turn() == seen_by();
    if (button == TaskButton::hint && awaits_move()) {
        has_had_help_ = true;
        ask(Question::hint);
    } else if (button == TrainButton::give_up) {
        take_back_to(plies);
        conclude(false, card_with(phrase("Today", "It will come back in a few days."), {}));
    } else if (button == TrainButton::take_back || button == TaskButton::try_again) {
        take_back_to(is_users_turn ? plies : plies - 1);
        await_move();
    } else if (button == TrainButton::play_on) {
        take_back_to(plies);
        await_move();
        ask(Question::reply);
    }
}

} // namespace champion::train
