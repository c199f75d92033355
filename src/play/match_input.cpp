// How a match takes the user's moves.

#include "notation/move_reader.h"
#include "play/match.h"
#include "play/wording.h"
#include "rules/legal_moves.h"

namespace champion::play {

void Match::on(event::MovePiece attempt) {
    if (!awaits_user()) {
        const Piece piece = position().at(attempt.from);
        const bool is_own = piece && piece.color() == seating().first_player;
        premove_ = is_own ? std::optional(attempt) : std::nullopt;
        return;
    }
    const auto plain = move_between(position(), attempt.from, attempt.to);
    const auto queening = move_between(position(), attempt.from, attempt.to, Role::queen);
    if (plain || (queening && preferences_.always_queen)) {
        play(plain ? *plain : *queening);
    } else if (queening) {
        promotion_ = queening;
        notice_.reset();
    } else {
        notice_ = refusal_card(illegal_attempt(position(), attempt.from, attempt.to));
    }
}

void Match::on(const event::TypeMove& typed) {
    if (!awaits_user() || viewed_ != live()) {
        notice_ = cannot_move_card(is_over(), viewed_ != live());
        return;
    }
    const auto move = read_move(position(), typed.text);
    if (!move && move.error().kind != Misreading::Kind::promotion_needed) {
        notice_ = refusal_card(move.error().message);
        return;
    }
    effects_.emplace_back(effect::ClearTyping{});
    if (move) {
        play(*move);
    } else {
        const Move queening = move.error().fits[0];
        on(event::MovePiece{queening.from(), queening.to()});
    }
}

void Match::on(event::Promote promote) {
    if (const auto move =
            move_between(position(), promotion_->from(), promotion_->to(), promote.role)) {
        play(*move);
    }
}

void Match::on(event::Cancel /*unused*/) {
    if (consultation_.purpose() == Consultation::Purpose::suggestion) {
        consultation_.cancel(effects_);
    }
    promotion_.reset();
    premove_.reset();
    suggestion_.reset();
    notice_.reset();
}

void Match::on(const event::Prefer& prefer) {
    preferences_ = prefer.preferences;
    if (!preferences_.premoves) {
        premove_.reset();
    }
}

void Match::on(const event::Notify& notify) {
    notice_ = notify.card;
}

bool Match::takes_premoves() const {
    return preferences_.premoves && !paused_ && !is_over() && !awaits_user();
}

/// A premove that has become illegal is dropped without a word, and a pawn becomes a queen.
void Match::try_premove() {
    const auto attempt = std::exchange(premove_, std::nullopt);
    if (!attempt || !awaits_user()) {
        return;
    }
    const auto plain = move_between(position(), attempt->from, attempt->to);
    const auto move =
        plain ? plain : move_between(position(), attempt->from, attempt->to, Role::queen);
    if (move) {
        play(*move);
    }
}

} // namespace champion::play
