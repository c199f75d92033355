#include "activities/common/demonstration.h"

#include "chess/arbiter/claims.h"
#include "chess/arbiter/ending.h"
#include "chess/arbiter/mating.h"
#include "chess/notation/move_writer.h"
#include "chess/rules/legal_moves.h"

namespace champion {
namespace {

constexpr Duration time_on_a_slide = 1300ms;

} // namespace

Demonstration::Demonstration(const coach::Remark& remark, Instant now)
    : game_(remark.start),
      slides_{
          {0, remark.text + phrase("Exhibit", "The line: %1.")
                                .with(numbered_moves(remark.start, remark.line, remark.style))}},
      style_(remark.style),
      is_the_coachs_(true),
      due_(now + time_on_a_slide) {
    for (const Move move : remark.line) {
        game_.play(move);
        slides_.push_back({game_.moves().size(), slides_.front().text});
    }
}

void Demonstration::step(int by) {
    shown_ += by;
    due_.reset();
}

void Demonstration::wake(Instant now) {
    if (due_ && now >= *due_) {
        step(can_step(1) ? 1 : 0);
        due_ = can_step(1) ? std::optional(now + time_on_a_slide) : std::nullopt;
    }
}

Demonstration::Demonstration(Subject subject, Line game, const std::vector<Move>& sequel)
    : game_(std::move(game)) {
    const std::size_t start = game_.moves().size();
    for (const Move move :
         subject == Subject::forced_line ? why_dead(game_.position()).line : sequel) {
        game_.play(move);
    }
    const std::size_t end = game_.moves().size();
    switch (subject) {
    case Subject::repetitions:
        for (const std::size_t ply : plies_of_occurrences(game_)) {
            slides_.push_back(
                {ply, phrase("Exhibit", "The same position, with the same side to move.") +
                          moment(ply)});
        }
        break;
    case Subject::count: {
        const auto quiet = static_cast<std::size_t>(game_.position().halfmove_clock());
        const std::size_t ply = end - std::min(quiet, end);
        slides_ = {{ply, when_count_began(game_)},
                   {end, phrase("Exhibit", "Nothing has been taken since, and no pawn has moved.") +
                             moment(end)}};
        break;
    }
    case Subject::helpmate:
        add_sequel(start,
                   phrase("Exhibit", "The law asks only whether mate is possible, however "
                                     "badly the other side would have to play. Here is one way."));
        break;
    case Subject::forced_line:
        add_sequel(start, phrase("Exhibit", "Every way of going on ends like this one."));
        break;
    case Subject::mate: {
        const auto ending = ending_of(game_);
        const Card card = ending ? arbiter_card(explain(*ending, game_)) : Card();
        slides_ = {{end, card.text, card.drawing}};
        break;
    }
    }
}

void Demonstration::add_sequel(std::size_t start, const Message& introduction) {
    slides_.push_back({start, introduction});
    for (std::size_t ply = start + 1; ply <= game_.moves().size(); ++ply) {
        slides_.push_back({ply, moment(ply)});
    }
    if (slides_.size() > 1) {
        const Position& last = game_.position();
        Message& text = slides_.back().text;
        if (count_legal_moves(last) > 0) {
            text = text + phrase("Exhibit", "No mate can be built from here.");
        } else {
            text = text + (last.in_check() ? phrase("Exhibit", "That is checkmate.")
                                           : phrase("Exhibit", "That is stalemate."));
        }
    }
}

Message Demonstration::moment(std::size_t ply) const {
    return ply == 0
               ? phrase("Exhibit", "This is the start of the game.")
               : phrase("Exhibit", "This is after %1.")
                     .with(numbered_move(game_.position_after(ply - 1), game_.moves()[ply - 1]));
}

board::BoardState Demonstration::board_state() const {
    const std::size_t ply = slides_[shown_].ply;
    board::BoardState board_state =
        board::board_state_of(game_.position_after(ply), ply > 0 ? game_.moves()[ply - 1] : Move{});
    board_state.marks.add(slides_[shown_].drawing);
    if (is_the_coachs_ && ply < game_.moves().size()) {
        using Meaning = Arrow::Meaning;
        const Move next = game_.moves()[ply];
        board_state.marks.arrows = {
            {next.from(), next.landing(), ply % 2 == 0 ? Meaning::advice : Meaning::danger}};
    }
    return board_state;
}

Card Demonstration::card() const {
    const std::size_t ply = std::max<std::size_t>(slides_[shown_].ply, 1) - 1;
    Card card{Card::Tone::plain,
              is_the_coachs_
                  ? phrase("Exhibit", "Coach · %1 · %2 of %3")
                        .with(numbered_move(game_.position_after(ply), game_.moves()[ply], style_),
                              ply + 1, game_.moves().size())
                  : phrase("Exhibit", "Arbiter · %1 of %2").with(shown_ + 1, slides_.size()),
              slides_[shown_].text};
    if (slides_.size() == 1 && !is_the_coachs_) {
        card.heading = phrase("Match", "Arbiter");
    }
    if (can_step(1)) {
        card.buttons.emplace_back(CardButton::next_slide);
    }
    if (can_step(-1)) {
        card.buttons.emplace_back(CardButton::previous_slide);
    }
    card.buttons.emplace_back(CardButton::dismiss);
    return card;
}

} // namespace champion
