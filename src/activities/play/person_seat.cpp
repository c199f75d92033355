#include "activities/play/person_seat.h"

#include "activities/play/discipline.h"
#include "activities/play/draws.h"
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

void PersonSeat::on(event::MovePiece piece) {
    if (!may_.awaits_user()) {
        view_.premoves().add(position().placement(), game_.record().seating.first_player, piece);
        return;
    }
    if (const auto misplaced = std::exchange(hand_.misplaced, std::nullopt)) {
        piece.from = piece.from == misplaced->to ? misplaced->from : piece.from;
    }
    if (piece.from != piece.to) {
        try_move({piece.from, piece.to});
    }
}

void PersonSeat::on(const event::TypeMove& typed) {
    if (game_.record().in_force().own_score_sheet && !game_.is_over() && !hand_.is_claiming) {
        const auto write = [&](Record& record) {
            return write_on_score_sheet(record, game_.line(), typed.text);
        };
        view_.tell(game_.rule(write, may_.clock_press()), Presentation::Span::past_the_reply);
        if (!view_.notice()) {
            effects_.emplace_back(effect::ClearTyping{});
        }
        return;
    }
    if (!may_.awaits_user() || view_.is_looking_back()) {
        view_.tell(view_.is_looking_back() ? looking_back_card(!may_.is_strict())
                                           : cannot_move_card(game_.is_over()));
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
    if (!view_.notice() || move || hand_.promotion) {
        effects_.emplace_back(effect::ClearTyping{});
    }
}

void PersonSeat::on(event::Touch touched) {
    if (proceedings().clock_unpressed || hand_.misplaced) {
        return;
    }
    if (std::exchange(hand_.is_adjusting, false) || touched.is_adjusting) {
        if (may_.is_touch_move()) {
            view_.tell(adjusting_card(touched.square));
        }
        return;
    }
    const bool was_bound = hand_.touches.duty(position()).has_value();
    touch(touched.square);
    const bool is_own = position().pieces(position().turn()).contains(touched.square);
    const auto duty = hand_.touches.duty(position());
    if (duty && (!is_own || (was_bound && duty->evidence.noted != touched.square))) {
        view_.tell(arbiter_card(*duty));
    } else if (view_.notice() && view_.notice()->drawing != Marks()) {
        view_.tell(
            std::nullopt); // Its drawing would be mixed up with the marks of the piece in the hand.
    }
}

void PersonSeat::on(event::SayJadoube /*unused*/) {
    hand_.is_adjusting = true;
    view_.tell(adjusting_card(std::nullopt));
}

void PersonSeat::on(event::Promote promote) {
    const Move queening = *std::exchange(hand_.promotion, std::nullopt);
    if (const auto move = move_between(position(), queening.from(), queening.to(), promote.role)) {
        submit(*move);
    }
}

void PersonSeat::on(event::PlaySuggestion /*unused*/) {
    const Move move = view_.suggestion()->move;
    view_.clear();
    game_.play(position().turn(), move, may_.clock_press());
}

void PersonSeat::press_clock(bool was_stopped) {
    const Color side = position().turn();
    std::optional<Explanation> offence;
    if (const auto attempt = std::exchange(hand_.misplaced, std::nullopt)) {
        offence = why_not(game_.line(), *attempt)->why;
    } else if (!proceedings().clock_unpressed && !was_stopped &&
               !game_.time().has_just_been_pressed()) {
        offence = {phrase("Match", "You pressed your clock without making a move.")};
    }
    game_.press_clock();
    if (offence) {
        hand_.is_claiming = false;
        const auto penalise = [&](Record& record) {
            return penalise_illegal_move(record, side, *offence);
        };
        view_.tell(game_.rule(penalise, may_.clock_press()), Presentation::Span::past_the_reply);
    }
}

void PersonSeat::try_premove() {
    const std::optional<event::MovePiece> attempt = view_.premoves().take_first();
    const auto move = attempt && may_.awaits_user()
                          ? move_of(position(), {attempt->from, attempt->to})
                          : std::nullopt;
    if (move) {
        game_.play(position().turn(), *move, may_.clock_press());
    }
    if (!move || game_.is_over()) {
        view_.premoves().clear();
    }
}

void PersonSeat::try_misread_move(const Misreading& misreading) {
    const bool is_clear = misreading.sketch && misreading.kind != Misreading::Kind::ambiguous;
    const auto meant = is_clear ? attempt_meant(position(), *misreading.sketch) : std::nullopt;
    const auto refusal = why_not(game_.line(), misreading);
    view_.demonstrate(std::nullopt);
    if (proceedings().clock_unpressed) {
        view_.tell(move_is_made_card(game_.line(), false));
    } else if (misreading.kind == Misreading::Kind::promotion_needed) {
        try_move({misreading.fits[0].from(), misreading.fits[0].to()});
    } else if (meant && !move_of(position(), *meant) && may_.is_strict()) {
        try_move(*meant);
    } else {
        view_.tell(refusal ? arbiter_card(refusal->why) : misreading_card(misreading));
    }
}

void PersonSeat::try_move(Attempt attempt) {
    view_.return_to_game();
    hand_.promotion.reset();
    game_.set_clocks_stopped(false);
    const auto move = move_of(position(), attempt);
    if (proceedings().clock_unpressed) {
        view_.tell(move_is_made_card(game_.line(), completes_castling(game_.line(), attempt)));
        return;
    }
    if (!hand_.is_claiming && is_behind_with_score_sheet(game_.snapshot())) {
        view_.tell(write_first_card());
        return;
    }
    if (!move) {
        refuse(attempt);
        return;
    }
    touch(attempt.from);
    if (!hand_.touches.permitted(position()).contains(*move)) {
        view_.tell(arbiter_card(*hand_.touches.duty(position())));
    } else if (move->is_promotion() && !attempt.promotion && !preferences_.always_queen) {
        hand_.promotion = move;
    } else {
        submit(*move);
    }
}

/// At a tournament nobody stops an illegal move. It stands until the clock is pressed (7.5.1).
void PersonSeat::refuse(Attempt attempt) {
    Explanation why = why_not(game_.line(), attempt)->why;
    touch(attempt.from);
    if (is_physically_possible(position(), attempt)) {
        touch(attempt.to);
        if (may_.is_strict() && !hand_.is_claiming) {
            hand_.misplaced = attempt;
            effects_.emplace_back(Sound::move);
            return;
        }
    }
    why.text = why.text + hand_.touches.duty(position()).value_or(Explanation{}).text;
    view_.tell(arbiter_card(why));
}

void PersonSeat::submit(Move move) {
    view_.clear();
    if (std::exchange(hand_.is_claiming, false)) {
        const auto claim = [&](Record& record) { return claim_draw(record, game_.line(), move); };
        view_.tell(game_.rule(claim, may_.clock_press()), Presentation::Span::past_the_reply);
    } else {
        game_.play(position().turn(), move, may_.clock_press());
    }
}

void PersonSeat::touch(Square square) {
    if (hand_.is_claiming || !position().at(square)) {
        return;
    }
    if (proceedings().draw_offer == ~position().turn()) {
        game_.decline_draw();
    }
    if (may_.is_touch_move()) {
        hand_.touches.add(square);
    }
}

} // namespace champion::play
