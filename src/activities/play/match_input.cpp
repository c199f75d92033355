// How a match takes the user's moves.

#include "activities/play/discipline.h"
#include "activities/play/draws.h"
#include "activities/play/match.h"
#include "activities/play/wording.h"
#include "chess/arbiter/refusal.h"
#include "chess/notation/move_reader.h"
#include "chess/rules/legal_moves.h"

namespace champion::play {
namespace {

/// A pawn whose new piece has not been named becomes a queen.
std::optional<Move> move_of(const Position& position, Attempt attempt) {
    const auto move = move_between(position, attempt.from, attempt.to, attempt.promotion);
    return move || attempt.promotion
               ? move
               : move_between(position, attempt.from, attempt.to, Role::queen);
}

/// Whether a hand could do it at a real board.
bool is_physically_possible(const Position& position, Attempt attempt) {
    const Bitboard own = position.pieces(position.turn());
    return own.contains(attempt.from) && !own.contains(attempt.to);
}

/// The king is moved to beside a rook that has just left its corner.
bool completes_castling(const Line& game, Attempt attempt) {
    const Position before = game.position_after(game.moves().size() - 1);
    const auto castling = move_between(before, attempt.from, attempt.to);
    return castling && castling->is_castling() && castling->to() == game.moves().back().from();
}

} // namespace

void Match::on(event::MovePiece piece) {
    if (!awaits_user()) {
        const bool is_own = position().pieces(seating().first_player).contains(piece.from);
        premove_ = is_own ? std::optional(piece) : std::nullopt;
        return;
    }
    if (const auto misplaced = std::exchange(hand_.misplaced, std::nullopt)) {
        piece.from = piece.from == misplaced->to ? misplaced->from : piece.from;
    }
    if (piece.from != piece.to) {
        try_move({piece.from, piece.to});
    }
}

void Match::on(const event::TypeMove& typed) {
    if (conditions().own_score_sheet && !is_over() && !hand_.is_claiming) {
        apply(write_on_score_sheet(record_, line_, typed.text));
        if (!notice_) {
            effects_.emplace_back(effect::ClearTyping{});
        }
        return;
    }
    if (!awaits_user() || viewed_ != live()) {
        notice_ = viewed_ != live() ? looking_back_card(!is_strict()) : cannot_move_card(is_over());
        return;
    }
    hand_.misplaced.reset();
    const auto move = read_move(position(), typed.text);
    if (move) {
        try_move({move->from(), move->to(),
                  move->is_promotion() ? std::optional(move->promoted_to()) : std::nullopt});
    } else {
        try_misread_move(move.error());
    }
    if (!notice_ || move || hand_.promotion) {
        effects_.emplace_back(effect::ClearTyping{});
    }
}

void Match::try_misread_move(const Misreading& misreading) {
    const bool is_clear = misreading.sketch && misreading.kind != Misreading::Kind::ambiguous;
    const auto meant = is_clear ? attempt_meant(position(), *misreading.sketch) : std::nullopt;
    const auto refusal = why_not(line_, misreading);
    demonstration_.reset();
    if (record_.proceedings.clock_unpressed) {
        notice_ = move_is_made_card(line_, false);
    } else if (misreading.kind == Misreading::Kind::promotion_needed) {
        try_move({misreading.fits[0].from(), misreading.fits[0].to()});
    } else if (meant && !move_of(position(), *meant) && conditions().tournament) {
        try_move(*meant);
    } else {
        notice_ = refusal ? arbiter_card(refusal->why) : refusal_card(misreading.message);
    }
}

void Match::try_move(Attempt attempt) {
    clear_table();
    clocks_stopped_ = false;
    const auto move = move_of(position(), attempt);
    if (record_.proceedings.clock_unpressed) {
        notice_ = move_is_made_card(line_, completes_castling(line_, attempt));
        return;
    }
    if (!hand_.is_claiming && is_behind_with_score_sheet(record(now_))) {
        notice_ = write_first_card();
        return;
    }
    if (!move) {
        refuse(attempt);
        return;
    }
    touch(attempt.from);
    if (!hand_.touches.permitted(position()).contains(*move)) {
        notice_ = arbiter_card(*hand_.touches.duty(position()));
    } else if (move->is_promotion() && !attempt.promotion && !preferences_.always_queen) {
        hand_.promotion = move;
    } else {
        submit(*move);
    }
}

/// At a tournament nobody stops an illegal move. It stands until the clock is pressed (7.5.1).
void Match::refuse(Attempt attempt) {
    Explanation why = why_not(line_, attempt)->why;
    touch(attempt.from);
    if (is_physically_possible(position(), attempt)) {
        touch(attempt.to);
        if (conditions().tournament && !hand_.is_claiming) {
            hand_.misplaced = attempt;
            effects_.emplace_back(sounds::Sound::move);
            return;
        }
    }
    why.text = why.text + hand_.touches.duty(position()).value_or(Explanation{}).text;
    notice_ = arbiter_card(why);
}

void Match::submit(Move move) {
    if (hand_.is_claiming) {
        apply(claim_draw(record_, line_, move));
    } else {
        play(move);
    }
}

void Match::on(event::Touch touched) {
    if (record_.proceedings.clock_unpressed || hand_.misplaced) {
        return;
    }
    if (std::exchange(hand_.is_adjusting, false) || touched.is_adjusting) {
        notice_ = is_touch_move() ? std::optional(adjusting_card(touched.square)) : notice_;
        return;
    }
    const bool was_bound = hand_.touches.duty(position()).has_value();
    touch(touched.square);
    const bool is_own = position().pieces(position().turn()).contains(touched.square);
    const auto duty = hand_.touches.duty(position());
    if (duty && (!is_own || (was_bound && duty->evidence.noted != touched.square))) {
        notice_ = arbiter_card(*duty);
    } else if (notice_ && notice_->drawing != board::Marks()) {
        notice_.reset(); // Its drawing would be mixed up with the marks of the piece in the hand.
    }
}

void Match::on(event::SayJadoube /*unused*/) {
    hand_.is_adjusting = true;
    notice_ = adjusting_card(std::nullopt);
}

void Match::touch(Square square) {
    if (hand_.is_claiming || !position().at(square)) {
        return;
    }
    if (record_.proceedings.draw_offer == ~position().turn()) {
        decline_draw();
    }
    if (is_touch_move()) {
        hand_.touches.add(square);
    }
}

void Match::on(event::Promote promote) {
    const Move queening = *std::exchange(hand_.promotion, std::nullopt);
    if (const auto move = move_between(position(), queening.from(), queening.to(), promote.role)) {
        submit(*move);
    }
}

void Match::on(event::Cancel /*unused*/) {
    if (consultation_.purpose() == Consultation::Purpose::suggestion) {
        consultation_.cancel(effects_);
    }
    const bool tries_to_retract =
        record_.proceedings.clock_unpressed && !notice_ && !demonstration_ && !is_over();
    if (!notice_ && !demonstration_ && !suggestion_ && !premove_ && !hand_.promotion) {
        commentary_.hush();
    }
    hand_ = {hand_.touches};
    premove_.reset();
    suggestion_ = demonstration_ ? suggestion_ : std::nullopt;
    demonstration_.reset();
    notice_ = tries_to_retract ? std::optional(move_is_made_card(line_, false)) : std::nullopt;
}

void Match::on(const event::Prefer& prefer) {
    preferences_ = prefer.preferences;
    style_ = prefer.style;
    commentary_.go_by(prefer.judge);
    if (!preferences_.premoves) {
        premove_.reset();
    }
    if (!is_touch_move()) {
        hand_.touches = {};
    }
}

void Match::on(const event::Notify& notify) {
    demonstration_.reset();
    notice_ = notify.card;
}

bool Match::takes_premoves() const {
    return preferences_.premoves && !is_touch_move() && is_under_way() && !awaits_user();
}

/// A premove that has become illegal is dropped without a word, and a pawn becomes a queen.
void Match::try_premove() {
    const auto attempt = std::exchange(premove_, std::nullopt);
    if (!attempt || !awaits_user()) {
        return;
    }
    if (const auto move = move_of(position(), {attempt->from, attempt->to})) {
        play(*move);
    }
}

} // namespace champion::play
