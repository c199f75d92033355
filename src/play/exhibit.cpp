#include "play/exhibit.h"

#include "arbiter/claims.h"
#include "arbiter/mating.h"
#include "notation/move_writer.h"
#include "rules/legal_moves.h"

namespace champion::play {

Exhibit::Exhibit(Subject subject, Line game, const std::vector<Move>& sequel)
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
    }
}

void Exhibit::add_sequel(std::size_t start, const Message& introduction) {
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

Message Exhibit::moment(std::size_t ply) const {
    return ply == 0
               ? phrase("Exhibit", "This is the start of the game.")
               : phrase("Exhibit", "This is after %1.")
                     .with(numbered_move(game_.position_after(ply - 1), game_.moves()[ply - 1]));
}

board::Tableau Exhibit::tableau() const {
    const std::size_t ply = slides_[shown_].ply;
    return board::tableau_of(game_.position_after(ply), ply > 0 ? game_.moves()[ply - 1] : Move{});
}

Card Exhibit::card() const {
    Card card{Card::Tone::plain,
              phrase("Exhibit", "Arbiter · %1 of %2").with(shown_ + 1, slides_.size()),
              slides_[shown_].text};
    if (can_step(1)) {
        card.offers.push_back(Offer::next_slide);
    }
    if (can_step(-1)) {
        card.offers.push_back(Offer::previous_slide);
    }
    card.offers.push_back(Offer::dismiss);
    return card;
}

} // namespace champion::play
