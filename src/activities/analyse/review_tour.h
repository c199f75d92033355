// The user's way through a review: what the coach says at each position, and what it still holds
// back.
#pragma once

#include "activities/analyse/notebook.h"
#include "activities/analyse/reviewer.h"

#include <set>

namespace champion::analyse {

class ReviewTour {
public:
    ReviewTour(const Notebook& notebook, const Reviewer& reviewer, const input::Prefer& preferred)
        : notebook_(notebook), reviewer_(reviewer), preferred_(preferred) {}

    /// A game has been opened, so its summary comes first.
    void begin(Color seen_by);
    void note_move_on();
    void tell_more() { wants_more_ = true; }

    /// Of the viewed mistake.
    void reveal_solution() { revealed_.insert(viewed_ply()); }

    Card card() const;

    /// The coach's glyph for a move of the game, if it was bad. Empty until the verdicts are final.
    std::optional<std::uint8_t> glyph_at(std::size_t plies) const;

    /// What the card's "Show me" shows.
    coach::Remark remark() const;

    /// After the viewed move, or else from the start. Only the user's count, where that is known.
    std::optional<std::size_t> next_mistake() const;

private:
    std::size_t viewed_ply() const { return notebook_.tree().ply(notebook_.viewed()); }
    bool has_detail() const { return wants_more_ || preferred_.preferences.wants_lines; }
    const coach::Appraisal* viewed_appraisal() const;
    bool is_users_move(std::size_t ply) const;

    /// The better move is kept from the user until they have tried to find it, or asked for it.
    bool hides_solution() const;
    Card card_on_move(const coach::Appraisal& appraisal) const;
    Card summary_card() const;

    const Notebook& notebook_;
    const Reviewer& reviewer_;
    const input::Prefer& preferred_;
    Color summed_up_for_ = Color::white;
    bool has_browsed_ = false;
    bool wants_more_ = false;
    std::set<std::size_t> revealed_; // By the length of the game after the mistake.
};

} // namespace champion::analyse
