#include "chess/rules/legal_moves.h"
#include "teaching/coach/case.h"
#include "teaching/coach/development.h"
#include "teaching/coach/features.h"
#include "teaching/coach/grading.h"
#include "teaching/coach/material_gain.h"
#include "teaching/coach/motifs/threats.h"
#include "teaching/coach/plain_words.h"
#include "teaching/coach/safety.h"
#include "teaching/coach/steps/line_move.h"
#include "teaching/coach/telling.h"

namespace champion::coach {
namespace {

/// The pieces that the move puts in danger.
Bitboard newly_attacked(const LineMove& ply) {
    return men_in_danger(ply.after()) & ~men_to_be_won(ply.before()) &
           ~ply.after().pieces(Role::pawn);
}

/// A capture is told first, and has said who moves.
Message by_the_man(const LineMove& ply, Message words) {
    return ply.line.victim(ply.index) ? std::move(words) : ply.with_man(std::move(words));
}

Motif attack_on(Square king) {
    if (king.file() >= File::g) {
        return Motif::kingside_attack;
    }
    return king.file() <= File::c ? Motif::queenside_attack : Motif::exposed_king;
}

/// Where pawns are among the targets, one must really fall.
bool is_fork(const LineMove& ply, Bitboard targets) {
    const std::size_t next = ply.index + 2;
    const bool is_cashed = next < ply.line.size() && ply.line.from(next) == ply.to() &&
                           targets.contains(ply.line.to(next));
    const Bitboard pieces = targets & ~ply.after().pieces(Role::pawn);
    if (const auto trade = cheapest_capture(ply.after(), ply.to(), targets);
        trade && exchange_gain(ply.after(), *trade) >= 0) {
        return false;
    }
    return pieces.several() ||
           (targets.several() && (pieces.empty() ? ply.index == 0 : is_cashed && !ply.is_taken()));
}

bool is_pinned(const Position& position, Square square) {
    return holding_of(Feature::pinned_piece, position, position.at(square).color())
        .men.contains(square);
}

} // namespace

MaybeStep as_tactic(const LineMove& ply) {
    const Position& after = ply.after();
    if (makes_mate_threat(ply.line, ply.index) && !ply.before().in_check()) {
        return PlanStep{
            phrase("Steps", "threaten mate on %1").with(threatened_mate(after)->to().name()),
            Weight::strong,
            attack_on(ply.enemy_king()),
            {},
            ply.origins_of(ply.enemy_king())};
    }
    for (const Square target : newly_attacked(ply) & ~ply.line.reach(ply.index)) {
        if ((after.placement().attackers(target, ply.side()) &
             ~ply.before().placement().attackers(target, ply.side()))
                .any()) {
            return PlanStep{phrase("Steps", "uncover an attack on %1").with(ply.men(target)),
                            Weight::strong,
                            Motif::discovered_attack,
                            {},
                            ply.origins_of(target)};
        }
    }
    if (ply.is_traded()) {
        return std::nullopt;
    }
    if (const Bitboard targets = new_threats_by(ply.line, ply.index, ply.to());
        is_fork(ply, targets)) {
        return PlanStep{by_the_man(ply, phrase("Steps", "fork %1").with(ply.men(targets))),
                        Weight::strong, Motif::fork,
                        ply.role() == Role::knight ? "" : lesson_on(Motif::double_attack),
                        ply.origins_of(targets)};
    }
    if (const auto pin = pin_by(after, ply.to()); pin && !pin_by(ply.before(), ply.from())) {
        return PlanStep{
            phrase("Steps", "pin %1 to %2").with(ply.men(pin->pinned), ply.men(pin->shielded)),
            Weight::strong,
            Motif::pin,
            {},
            ply.origins_of(pin->pinned | pin->shielded)};
    }
    return std::nullopt;
}

MaybeStep as_deep_threat(const LineMove& ply) {
    const analysis::Info* next = ply.index > 0 || ply.is_taken() || ply.before().in_check()
                                     ? nullptr
                                     : if_passed(ply.narration.oracle, ply.after());
    if (next == nullptr) {
        return std::nullopt;
    }
    if (moves_to_mate(next->score).value_or(100) <= 4) {
        return PlanStep{ply.by_going_there(phrase("Steps", "threaten to force mate")),
                        Weight::strong,
                        attack_on(ply.enemy_king()),
                        {},
                        ply.enemy_king()};
    }
    const Sequence threat = line_after_pass(ply.after(), *next);
    const MaterialGain won = lasting_gain(threat);
    const Sequence told = threat.first(won.plies);
    const Found how =
        won.gain >= 2 && won.plies <= 5 ? most_telling(told, find_motifs(told)) : std::nullopt;
    const bool is_by_the_mover =
        threat.from(0) == ply.to() || !is_legal(ply.before(), threat.move(0));
    if (!how || how->ply > 0 || how->motif == Motif::hanging_piece || !is_by_the_mover) {
        return std::nullopt;
    }
    const Bitboard targets = how->targets & ply.after().pieces(~ply.side());
    Message words = phrase("Steps", "threaten to win %3, starting on %1");
    if (how->motif == Motif::fork) {
        words = phrase("Steps", "threaten a fork on %1 of %2");
    } else if (how->motif == Motif::trapped_piece) {
        words = phrase("Steps", "threaten to trap %2");
    }
    return PlanStep{ply.by_going_there(
                        Message(words).with(threat.to(0).name(), ply.men(targets),
                                            gain_in_words(told.start(), told.end(), ply.side()))),
                    Weight::strong, how->motif, lesson_on(*how, told), targets};
}

MaybeStep as_chase(const LineMove& ply) {
    const Position& after = ply.after();
    const Bitboard hit = newly_attacked(ply) & ply.line.reach(ply.index);
    if (hit.empty() || !ply.has_answer() || ply.is_traded()) {
        return std::nullopt;
    }
    const auto step = [&](Message words, Weight weight, Motif motif) {
        return PlanStep{by_the_man(ply, std::move(words).with(ply.men(hit))),
                        weight,
                        motif,
                        {},
                        ply.origins_of(hit)};
    };
    if (is_pinned(after, hit.first())) {
        return PlanStep{phrase("Steps", "%1, while it is pinned")
                            .with(by_the_man(ply, phrase("Steps", "attack %1").with(ply.men(hit)))),
                        Weight::strong,
                        Motif::pin,
                        {},
                        ply.origins_of(hit)};
    }
    if (hit.contains(ply.line.from(ply.index + 1)) && !ply.line.victim(ply.index + 1)) {
        return step(phrase("Steps", "drive away %1"), Weight::strong, Motif::initiative);
    }
    const bool has_a_way_out = !cannot_be_met(ply.line, ply.index, hit) ||
                               std::ranges::any_of(legal_moves(after, hit.first()), [&](Move move) {
                                   return exchange_gain(after, move) >= 0;
                               });
    return has_a_way_out || (ply.is_taken() && !hit.contains(ply.line.from(ply.index + 1))) ||
                   (ply.is_taken() && ply.role() == Role::pawn) || ply.index > 2
               ? step(phrase("Steps", "attack %1"),
                      ply.role() == Role::pawn ? Weight::strong : Weight::useful, Motif::initiative)
               : PlanStep{
                     phrase("Steps", "%1, when it has no safe square")
                         .with(by_the_man(ply, phrase("Steps", "attack %1").with(ply.men(hit)))),
                     Weight::strong,
                     Motif::trapped_piece,
                     {},
                     ply.origins_of(hit)};
}

MaybeStep as_check(const LineMove& ply) {
    const Position& after = ply.after();
    if (!after.in_check() || !ply.has_answer() || ply.is_taken()) {
        return std::nullopt;
    }
    const Square king = ply.enemy_king();
    const bool could_castle = (after.castling_rooks() & after.pieces(~ply.side())).any();
    PlanStep step{
        phrase("Steps", "give check"), Weight::slight, Motif::initiative, {}, ply.origins_of(king)};
    const bool has_to_move = ply.line.from(ply.index + 1) == king;
    const bool invades = ply.role() == Role::rook &&
                         ply.to().seen_by(ply.side()).rank() == Rank::eighth &&
                         king.rank() == ply.to().rank() && !could_castle;
    if (invades) {
        return PlanStep{by_the_man(ply, phrase("Steps", "break in on the back rank")),
                        Weight::strong,
                        Motif::piece_activity,
                        {},
                        step.targets};
    }
    if (has_to_move && could_castle) {
        step.words = phrase("Steps", "force %1 to give up castling").with(ply.men(king));
        step.weight = Weight::strong;
        step.motif = Motif::king_in_centre;
    } else if (has_to_move && !is_endgame(after) &&
               ply.line.to(ply.index + 1).seen_by(~ply.side()).row() >= 2) {
        step.words = phrase("Steps", "drive %1 into the open").with(ply.men(king));
        step.weight = Weight::strong;
        step.motif = Motif::exposed_king;
    }
    if (!ply.is_named() && !ply.line.victim(ply.index)) {
        step.words = (step.weight == Weight::strong ? phrase("Steps", "%2 with a check on %1")
                                                    : phrase("Steps", "give check on %1"))
                         .with(ply.to().name(), step.words);
    }
    return step;
}

} // namespace champion::coach
