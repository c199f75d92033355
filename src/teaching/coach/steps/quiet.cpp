#include "chess/rules/attacks.h"
#include "chess/rules/names.h"
#include "chess/rules/pawns.h"
#include "teaching/coach/development.h"
#include "teaching/coach/features.h"
#include "teaching/coach/safety.h"
#include "teaching/coach/steps/line_move.h"

namespace champion::coach {
namespace {

constexpr Bitboard middle = (Bitboard(File::d) | File::e) & (Bitboard(Rank::fourth) | Rank::fifth);

} // namespace

MaybeStep as_pawn_play(const LineMove& ply) {
    if (ply.role() != Role::pawn) {
        return std::nullopt;
    }
    const Position& after = ply.after();
    const Square to = ply.to();
    const Square king = ply.enemy_king();
    const int row = to.seen_by(ply.side()).row();
    const Bitboard hit = ply.line.reach(ply.index) & after.pieces(~ply.side(), Role::pawn);
    if (passed_pawns(after, ply.side()).contains(to) && (row >= 4 || is_endgame(after))) {
        return PlanStep{(ply.is_named() ? phrase("Steps", "get the passed pawn moving")
                                        : phrase("Steps", "push the passed pawn to %1"))
                            .with(to.name()),
                        Weight::strong, Motif::passed_pawn};
    }
    const bool is_on_wing = king.file() <= File::c || king.file() >= File::g;
    if (is_on_wing && !is_endgame(after) && row >= 3 &&
        std::abs(king.column() - to.column()) <= 2 && !middle.contains(to) &&
        (to.column() < 4) == (king.column() < 4)) {
        const bool is_race = std::abs(after.king(ply.side()).column() - king.column()) >= 4;
        return PlanStep{
            phrase("Steps", "send %1 forward against %2").with(ply.man(), ply.men(king)),
            is_race || row >= 4 ? Weight::strong : Weight::useful,
            king.file() <= File::c ? Motif::queenside_attack : Motif::kingside_attack,
            {},
            ply.origins_of(king)};
    }
    if (hit.any()) {
        const bool is_central = ((hit | to) & middle).any() && !is_endgame(after);
        return PlanStep{
            ply.with_man((is_central ? phrase("Steps", "fight for the centre by attacking %1")
                                     : phrase("Steps", "open lines by attacking %1"))
                             .with(ply.men(hit))),
            is_central ? Weight::strong : Weight::useful,
            Motif::pawn_break,
            {},
            ply.origins_of(hit)};
    }
    if (middle.contains(to) && !is_endgame(after)) {
        return PlanStep{ply.with_man(phrase("Steps", "take space in the centre")), Weight::useful,
                        Motif::centre};
    }
    return std::nullopt;
}

MaybeStep as_freeing(const LineMove& ply) {
    for (const Square bishop : ply.after().pieces(ply.side(), Role::bishop) & ~Bitboard(ply.to())) {
        if (freedom_of(ply.after(), bishop) >= freedom_of(ply.before(), bishop) + 3) {
            return PlanStep{
                ply.with_man(phrase("Steps", "open a line for %1").with(ply.men(bishop))),
                Weight::useful};
        }
    }
    return std::nullopt;
}

MaybeStep as_posting(const LineMove& ply) {
    const Color side = ply.side();
    const auto gains = [&](Feature feature, Color owner) {
        return std::abs(holding_of(feature, ply.after(), owner).worth) >
               std::abs(holding_of(feature, ply.before(), owner).worth);
    };
    const auto step = [&](Message words, Weight weight, Feature feature) {
        return PlanStep{std::move(words).with(ply.man(), ply.to().name(),
                                              letter_of(ply.to().file()),
                                              ply.men(ply.enemy_king())),
                        weight, motif_of(feature), lesson_on(feature)};
    };
    if (ply.move().is_castling()) {
        return PlanStep{ply.is_named() ? phrase("Steps", "get the king out of the centre")
                                       : phrase("Steps", "castle"),
                        Weight::useful, Motif::king_in_centre};
    }
    if (ply.role() == Role::pawn) {
        return std::nullopt;
    }
    if (gains(Feature::barred_castling, ~side)) {
        return step(ply.by_going_there(
                        phrase("Steps", "stop %1 from castling").with(ply.men(ply.enemy_king()))),
                    Weight::strong, Feature::barred_castling);
    }
    if (gains(Feature::outpost, side)) {
        return step(phrase("Steps", "plant %1 on %2, where no pawn can chase it"), Weight::strong,
                    Feature::outpost);
    }
    if (gains(Feature::seventh_rank, side)) {
        return step(phrase("Steps", "invade the seventh rank with %1"), Weight::strong,
                    Feature::seventh_rank);
    }
    if (gains(Feature::rook_behind_pawn, side)) {
        return step(phrase("Steps", "put %1 behind the passed pawn"), Weight::strong,
                    Feature::rook_behind_pawn);
    }
    if (gains(Feature::open_file, side)) {
        return step(phrase("Steps", "take the open %3-file with %1"), Weight::useful,
                    Feature::open_file);
    }
    if (ply.role() == Role::king) {
        const bool advances = gains(Feature::active_king, side) ||
                              (is_endgame(ply.after()) &&
                               ply.to().seen_by(side).row() > ply.from().seen_by(side).row());
        return advances ? MaybeStep(step(phrase("Steps", "bring %1 into play"), Weight::useful,
                                         Feature::active_king))
                        : std::nullopt;
    }
    if (holding_of(Feature::undeveloped, ply.before(), side).men.contains(ply.from())) {
        return step(ply.is_named() ? phrase("Steps", "bring a new piece into play")
                                   : phrase("Steps", "develop %1 to %2"),
                    ply.is_named() ? Weight::useful : Weight::slight, Feature::undeveloped);
    }
    return std::nullopt;
}

MaybeStep as_pressure(const LineMove& ply) {
    const Position& after = ply.after();
    const Square king = ply.enemy_king();
    const Bitboard fresh = ply.line.reach(ply.index) & ~attacks_from(ply.before(), ply.from());
    if (const Bitboard pawns = men_in_danger(after) & ~men_to_be_won(ply.before()) & fresh;
        pawns.any()) {
        return PlanStep{ply.with_man(phrase("Steps", "attack %1").with(ply.men(pawns))),
                        Weight::useful,
                        Motif::piece_activity,
                        {},
                        ply.origins_of(pawns)};
    }
    if (ply.role() == Role::pawn || ply.role() == Role::king) {
        return std::nullopt;
    }
    const bool is_near = std::abs(ply.to().column() - king.column()) <= 3 &&
                         ply.to().seen_by(ply.side()).row() >= 3 && king.file() != File::e;
    if (!is_endgame(after) && is_near && (fresh & king_attacks(king)).any()) {
        return PlanStep{phrase("Steps", "bring %1 close to %2").with(ply.man(), ply.men(king)),
                        Weight::useful,
                        Motif::piece_activity,
                        {},
                        ply.origins_of(king)};
    }
    if (freedom_of(after, ply.to()) >= freedom_of(ply.before(), ply.from()) + 3) {
        return PlanStep{(ply.is_named() ? phrase("Steps", "give %1 more scope")
                                        : phrase("Steps", "give %1 more scope on %2"))
                            .with(ply.man(), ply.to().name()),
                        Weight::slight, Motif::piece_activity, "worst-piece"};
    }
    return std::nullopt;
}

} // namespace champion::coach
