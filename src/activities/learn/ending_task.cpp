#include "activities/learn/ending_task.h"

#include "activities/common/tasks/task_button.h"
#include "activities/learn/buttons.h"
#include "chess/arbiter/ending.h"
#include "chess/notation/move_writer.h"
#include "chess/rules/legal_moves.h"
#include "chess/rules/names.h"

namespace champion::learn {
namespace {

using Tone = Card::Tone;

constexpr int moves_to_hold = 20;

/// The pupil has White and the move, with nothing yet attacked.
Position random_ending(tablebases::MaterialKey material, Color stronger, Random& random) {
    for (;;) {
        Setup setup;
        for (const Piece piece : {Piece(Color::white, Role::king), Piece(Color::black, Role::king),
                                  material.first, material.second}) {
            if (piece) {
                setup.placement.set(
                    Square(static_cast<int>(random.below(64))),
                    {piece.color() == Color::white ? stronger : ~stronger, piece.role()});
            }
        }
        const auto position = Position::from(setup);
        const auto is_quiet = [](const Position& each) {
            return std::ranges::none_of(legal_moves(each),
                                        [&](Move move) { return is_noisy(each, move); });
        };
        if (position && position->occupied().count() == material.men() && !position->in_check() &&
            !ending_of(Line(*position)) && is_quiet(*position) &&
            is_quiet(position->after_pass())) {
            return *position;
        }
    }
}

} // namespace

EndingTask::EndingTask(TaskContext& world, lessons::Trainer trainer)
    : Task(world), trainer_(std::move(trainer)) {
    deal();
}

std::string EndingTask::key_of(const lessons::Trainer& trainer) {
    return (trainer.kind == lessons::Trainer::Kind::win_ending ? "win " : "hold ") +
           trainer.material.name();
}

board::BoardState EndingTask::board_state() const {
    return question_ == Question::deal ? board::BoardState() : Task::board_state();
}

Card EndingTask::card_with(Message text, Tone tone) const {
    Card card{tone,
              is_to_win() ? phrase("Learn", "Win the ending") : phrase("Learn", "Hold the draw"),
              std::move(text),
              {TaskButton::hint, LearnButton::another}};
    if (!line().moves().empty()) {
        card.buttons.insert(card.buttons.begin() + 1, LearnButton::take_back);
    }
    return card;
}

void EndingTask::deal() {
    question_ = Question::deal;
    stand_at(Line(random_ending(trainer_.material, is_to_win() ? Color::white : Color::black,
                                world().random)),
             Color::white);
    say(Card{Tone::plain, card_with({}).heading, phrase("Learn", "Setting up a position…")});
    ask_about(line());
}

/// A long win is wanted, but after many deals a shorter one will do.
void EndingTask::consider_deal(const analysis::Info& info) {
    const int moves = info.score.value;
    if (is_to_win() ? moves < std::max(1, 12 - ++deals_ / 6) : moves != 0) {
        deal();
        return;
    }
    deals_ = 0;
    mate_in_ = {moves};
    question_ = Question::move;
    say(card_with(
        is_to_win()
            ? phrase("Learn", "You have White, and can mate in %1.").with(moves)
            : plural_phrase("Learn", "You have White, and it is a draw. Hold it for %n moves.")
                  .of(moves_to_hold)));
}

void EndingTask::take_move(Move move) {
    hints_ = 0;
    play(move);
    if (!has_ended()) {
        question_ = Question::move;
        ask_about(line());
    }
}

void EndingTask::on_answer(const analysis::Info& info) {
    if (question_ == Question::deal) {
        consider_deal(info);
    } else if (question_ == Question::move) {
        measure(info);
    } else {
        Card card = card_with({});
        add_hint(card, position(), info.variation.front(), ++hints_);
        say(card);
    }
}

void EndingTask::measure(const analysis::Info& reply) {
    const int left = -reply.score.value;
    if (left < 0 || (left == 0 && is_to_win())) {
        const Move answer = reply.variation.front();
        fail((left == 0 ? phrase("Learn", "That lets the win slip.")
                        : phrase("Learn", "That loses: Black can now mate in %1.").with(-left)) +
                 phrase("Learn", "%1 answers %2.")
                     .with(name_of(Color::black), write_move(position(), answer)),
             {{answer.from(), answer.landing(), Arrow::Meaning::danger}});
        return;
    }
    const int cost = left + 1 - mate_in_.back();
    mate_in_.push_back(left);
    reply_ = reply.variation.front();
    Message words = phrase("Learn", "Still a draw. Moves to go: %1.")
                        .with(moves_to_hold + 1 - std::ssize(mate_in_));
    if (is_to_win()) {
        words = cost == 0 ? phrase("Learn", "Best. Mate in %1.").with(left)
                          : phrase("Learn", "Mate in %1; that move costs you %2.").with(left, cost);
    }
    say(card_with(words, cost > 0 && is_to_win() ? Tone::plain : Tone::advice));
    pause();
}

void EndingTask::on_wake() {
    play(reply_);
    has_ended();
}

bool EndingTask::has_ended() {
    const auto ending = ending_of(line());
    const auto moves = (std::ssize(line().moves()) + 1) / 2;
    if (ending && (ending->result == Result::white_wins ||
                   (!is_to_win() && ending->result == Result::draw))) {
        succeed(is_to_win() ? phrase("Learn", "Checkmate on move %1. Perfect play takes %2.")
                                  .with(moves, mate_in_.front())
                            : explain(*ending, line()).text + phrase("Learn", "You have held it."));
    } else if (ending) {
        fail(explain(*ending, line()).text);
    } else if (is_to_win() && position().halfmove_clock() >= 100) {
        fail(phrase("Learn",
                    "That is fifty moves with no capture or pawn move, so Black claims a draw."));
    } else if (!is_to_win() && std::ssize(mate_in_) > moves_to_hold) {
        succeed(phrase("Learn", "You have held it."));
    } else {
        return false;
    }
    return true;
}

void EndingTask::succeed(const Message& words) {
    ++world().progress.endings_done[key_of(trainer_)];
    Card card = card_with(words, Tone::advice);
    card.buttons = {LearnButton::another};
    world().effects.emplace_back(Sound::game_end);
    finish(card);
}

void EndingTask::fail(const Message& words, std::vector<Arrow> arrows) {
    Card card = card_with(words, Tone::warning);
    card.drawing.arrows = std::move(arrows);
    card.buttons = {LearnButton::take_back, LearnButton::another};
    finish(card);
}

void EndingTask::take_button(const Button& button) {
    if (button == LearnButton::another || question_ == Question::deal) {
        deal();
    } else if (button == TaskButton::hint && awaits_move()) {
        question_ = Question::hint;
        ask_about(line());
    } else if (button == TaskButton::try_again && question_ == Question::hint) {
        take_back_to(line().moves().size());
        ask_about(line());
    } else if (button != TaskButton::hint && !line().moves().empty()) {
        take_back_to((line().moves().size() - 1) / 2 * 2);
        mate_in_.resize(line().moves().size() / 2 + 1);
        say(card_with(is_to_win() ? phrase("Learn", "Mate in %1.").with(mate_in_.back())
                                  : phrase("Learn", "It is a draw again.")));
    }
}

} // namespace champion::learn
