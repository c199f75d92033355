#include "activities/learn/notation_drill.h"

#include "activities/learn/buttons.h"
#include "activities/learn/writing.h"
#include "chess/notation/move_writer.h"
#include "chess/rules/names.h"
#include "core/base/text.h"

namespace champion::learn {

NotationDrill::NotationDrill(TaskContext& world, const lessons::Guide& guide, Kind kind)
    : Task(world), kind_(kind) {
    for (const lessons::Lesson& lesson : guide.lessons) {
        std::ranges::transform(lesson.games, std::back_inserter(games_),
                               [](const auto& game) { return &game; });
    }
    ask_next();
}

board::BoardState NotationDrill::board_state() const {
    return kind_ == Kind::squares ? board::BoardState{.hides_coordinates = true, .is_tapped = true}
                                  : Task::board_state();
}

void NotationDrill::ask_next() {
    if (asked_ == questions_in_a_round) {
        finish({Card::Tone::advice,
                phrase("Learn", "End of the round"),
                phrase("Learn", "Right at the first try: %1 of %2.").with(right_, asked_),
                {LearnButton::another}});
        return;
    }
    ++asked_;
    has_slipped_ = false;
    Random& random = world().random;
    Line game;
    if (kind_ == Kind::squares) {
        move_ = {Square(), Square(static_cast<int>(random.below(64)))};
    } else {
        const std::vector<Move>& moves = *random.pick(games_);
        for (const Move move : std::span(moves).first(random.below(moves.size()))) {
            game.play(move);
        }
        move_ = moves[game.moves().size()];
    }
    stand_at(game, game.position().turn());
    show_question({}, Card::Tone::plain);
}

void NotationDrill::show_question(const Message& remark, Card::Tone tone) {
    Card card{tone, phrase("Learn", "Question %1 of %2").with(asked_, questions_in_a_round)};
    if (kind_ == Kind::squares) {
        card.text = wants_text() ? phrase("Learn", "Type the name of the marked square.")
                                 : phrase("Learn", "Click %1.").with(move_.to().name());
        card.drawing.noted = wants_text() ? move_.to() : Bitboard();
    } else if (wants_text()) {
        card.text = move_.is_promotion()
                        ? phrase("Learn", "Type the move that the arrow shows, making %1.")
                              .with(a_man(move_.promoted_to()))
                        : phrase("Learn", "Type the move that the arrow shows.");
        card.drawing.arrows = {{move_.from(), move_.landing()}};
    } else {
        card.text = phrase("Learn", "Play %1 on the board.").with(write_move(position(), move_));
    }
    card.text = remark + card.text;
    say(card);
}

void NotationDrill::mark(const std::optional<Message>& slip) {
    if (slip) {
        has_slipped_ = true;
        show_question(*slip, Card::Tone::warning);
        return;
    }
    right_ += has_slipped_ ? 0 : 1;
    if (kind_ != Kind::squares) {
        play(move_);
    }
    say(Card{Card::Tone::advice, card()->heading, phrase("Learn", "Right.")});
    pause();
}

void NotationDrill::take_move(Move move) {
    if (wants_text()) {
        show_question({}, Card::Tone::warning);
    } else {
        mark(move == move_
                 ? std::nullopt
                 : std::optional(
                       phrase("Learn", "That was %1.").with(write_move(position(), move))));
    }
}

void NotationDrill::take_tap(Square square) {
    if (awaits_move() && !wants_text()) {
        mark(square == move_.to()
                 ? std::nullopt
                 : std::optional(phrase("Learn", "That was %1.").with(square.name())));
    }
}

bool NotationDrill::take_text(std::string_view text) {
    if (!awaits_move()) {
        return true;
    }
    if (!wants_text()) {
        show_question(phrase("Learn", "Use the mouse or the cursor for this one."),
                      Card::Tone::plain);
    } else if (kind_ == Kind::writing) {
        mark(slip_in_writing(position(), move_, text));
    } else {
        mark(Square::named(lower_case(trimmed(text))) == move_.to()
                 ? std::nullopt
                 : std::optional(phrase("Learn", "No. Count the files and the ranks from a1, which "
                                                 "is White's left-hand corner.")));
    }
    return true;
}

void NotationDrill::take_button(const Button& /*button*/) {
    asked_ = right_ = 0;
    ask_next();
}

} // namespace champion::learn
