#include "chess/rules/material.h"
#include "chess/rules/pawns.h"
#include "teaching/coach/development.h"
#include "teaching/coach/features.h"
#include "teaching/coach/material_gain.h"
#include "teaching/coach/plain_words.h"
#include "teaching/coach/safety.h"
#include "teaching/coach/steps/line_move.h"

namespace champion::coach {
namespace {

/// The lasting weakness or strength that an exchange brings about.
MaybeStep with_result(const LineMove& ply, const Message& words) {
    const Position& before = ply.before();
    const Position& end = ply.line.before(ply.end_of_exchange());
    const Position& later = ply.line.before(std::min(ply.line.size(), ply.end_of_exchange() + 3));
    const Color side = ply.side();
    // Nothing is spoilt by force if a piece could have taken back as well.
    if (const std::size_t last = ply.end_of_exchange() - 1;
        last % 2 == 1 && ply.line.mover(last) == Role::pawn) {
        const Position& there = ply.line.before(last);
        const auto other = cheapest_capture(there, ply.to(),
                                            ~there.pieces(Role::pawn) & ~there.pieces(Role::king));
        if (other && exchange_gain(there, *other) >= exchange_gain(there, ply.line.move(last))) {
            return std::nullopt;
        }
    }
    const auto grows = [&](Feature feature, Color owner, int least) {
        const int was = std::abs(holding_of(feature, before, owner).worth);
        return std::abs(holding_of(feature, end, owner).worth) >= was + least &&
               std::abs(holding_of(feature, later, owner).worth) >= was + least;
    };
    const auto fresh = [&](Feature feature, Color owner) {
        const Bitboard now = holding_of(feature, end, owner).men;
        const Bitboard added = now & ~holding_of(feature, before, owner).men;
        return describe(feature, added.any() ? added : now, end);
    };
    const auto step = [&](Message sentence, Feature feature, const Message& what) {
        return PlanStep{std::move(sentence).with(words, what, whom(~side, ply.narration.pupil)),
                        Weight::strong, motif_of(feature), lesson_on(feature)};
    };
    const Message king = ply.men(ply.enemy_king());
    if (grows(Feature::stranded_king, ~side, 30)) {
        return step(phrase("Steps", "%1, which strands %2 in the centre"), Feature::stranded_king,
                    king);
    }
    if (grows(Feature::open_king, ~side, 30)) {
        return step(phrase("Steps", "%1, which breaks up the pawns in front of %2"),
                    Feature::open_king, king);
    }
    if (grows(Feature::doubled_pawns, ~side, 30)) {
        return step(phrase("Steps", "%1, which leaves %3 with %2"), Feature::doubled_pawns,
                    fresh(Feature::doubled_pawns, ~side));
    }
    if (grows(Feature::passed_pawn, side, 50) &&
        passed_pawns(end, side).count() > passed_pawns(before, side).count()) {
        return step(phrase("Steps", "%1, which makes %2"), Feature::passed_pawn,
                    fresh(Feature::passed_pawn, side));
    }
    return std::nullopt;
}

/// One that comes later in a line is no part of a plan that a player could follow.
PlanStep sacrifice_in(const LineMove& ply) {
    const Sequence& line = ply.line;
    const MaterialGain won = ply.index == 0 ? lasting_gain(line) : MaterialGain();
    if (won.gain > ply.narration.debt && won.plies <= 5) {
        return {phrase("Steps", "win %1, by first giving up %2 on %3")
                    .with(gain_in_words(line.start(), line.before(won.plies), ply.side()),
                          ply.man(), ply.to().name()),
                Weight::decisive, Motif::sacrifice};
    }
    return {phrase("Steps", "give up %1 on %2").with(ply.man(), ply.to().name()),
            ply.index == 0 ? Weight::useful : Weight::none, Motif::sacrifice};
}

PlanStep trade_of(const LineMove& ply, Square partner) {
    const Position& before = ply.before();
    const Position& end = ply.line.before(ply.end_of_exchange());
    const Color side = ply.side();
    const bool are_queens = before.pieces(Role::queen).several() && end.pieces(Role::queen).empty();
    const bool are_pieces = pieces_on(end) < pieces_on(before);
    const Message of_pieces = are_queens ? phrase("Steps", "trade queens")
                                         : phrase("Steps", "trade off %1").with(ply.men(partner));
    Message words =
        are_pieces ? of_pieces : phrase("Steps", "trade pawns on %1").with(ply.to().name());
    const auto step = [&](Message sentence, Weight weight, std::string_view lesson = {}) {
        return PlanStep{std::move(sentence).with(words, ply.men(partner)), weight, Motif::bad_trade,
                        lesson};
    };
    if (are_pieces && pieces_on(end) == 0) {
        return step(phrase("Steps", "trade into a pawn ending"), Weight::strong);
    }
    if (auto result = with_result(ply, words)) {
        return *result;
    }
    if (!are_pieces) {
        return {std::move(words), Weight::slight, Motif::pawn_break};
    }
    if (lead_of(before.placement(), side) >= 2 && ply.line.gain(ply.index) >= 0) {
        return step(phrase("Steps", "%1, which suits the side with more material"), Weight::strong);
    }
    if (are_queens && (holding_of(Feature::open_king, before, side).worth <= -50 ||
                       holding_of(Feature::stranded_king, before, side).worth < 0)) {
        return PlanStep{phrase("Steps", "trade queens, which ends the danger to %1")
                            .with(ply.men(before.king(side))),
                        Weight::strong, Motif::bad_trade};
    }
    if (before.pieces(~side, Role::bishop).several() &&
        !end.pieces(~side, Role::bishop).several() && ply.role() == Role::knight) {
        return step(phrase("Steps", "trade a knight for %2, breaking up the pair of bishops"),
                    Weight::useful, lesson_on(Feature::bishop_pair));
    }
    return {std::move(words), Weight::useful, Motif::bad_trade};
}

} // namespace

MaybeStep as_gain(const LineMove& ply) {
    const Sequence& line = ply.line;
    if (ply.move().is_promotion()) {
        return PlanStep{phrase("Steps", "promote %1").with(ply.man()), Weight::decisive,
                        Motif::passed_pawn};
    }
    const std::size_t end = ply.end_of_exchange();
    // A man that could be taken back is not won, unless the listener is told why not.
    const bool is_unexplained = (end == line.size() || end == ply.index + 1) &&
                                exchange_gain(ply.before(), ply.move()) <= 0;
    const int gain = line.gain(end) - line.gain(ply.index);
    if (!line.victim(ply.index) || gain <= 0 || is_unexplained || ply.takes_back() ||
        has_an_easy_way_out(line, ply.index + 1)) {
        return std::nullopt;
    }
    const Square victim = ply.move().victim_square();
    const int later = std::max(line.gain(std::min(line.size(), end + 3)),
                               line.gain(std::min(line.size(), end + 4)));
    const bool is_kept =
        std::min(line.gain(end), later) - ply.narration.debt >= std::max(gain / 2, 1);
    if (line.gain(ply.index) < ply.narration.debt - 1 &&
        line.gain(end) - ply.narration.debt < gain - 1) {
        return PlanStep{
            phrase("Steps", "take %1").with(ply.men(victim))}; // It only wins back what was lost.
    }
    Message won = ply.men(victim);
    if (is_kept &&
        (gain != material_won_by(ply.before(), ply.move()) || ply.origins_of(victim) != victim)) {
        won = phrase("Steps", "%1 on %2")
                  .with(gain_in_words(ply.before(), line.before(end), ply.side()), ply.to().name());
    }
    return PlanStep{(is_kept ? phrase("Steps", "win %1") : phrase("Steps", "take %1")).with(won),
                    is_kept ? Weight::decisive : Weight::slight, Motif::lost_material,
                    ply.index == 0 && end == 1 ? "hanging-pieces" : "", ply.origins_of(victim)};
}

MaybeStep as_exchange(const LineMove& ply) {
    const Sequence& line = ply.line;
    const bool takes = static_cast<bool>(line.victim(ply.index));
    if (!takes && (!ply.is_taken() || ply.role() == Role::pawn)) {
        return std::nullopt;
    }
    if (ply.takes_back()) {
        return PlanStep{phrase("Steps", "take back with %1").with(ply.man())};
    }
    const std::size_t end = ply.end_of_exchange();
    const Role partners_role = takes ? line.victim(ply.index).role() : line.mover(ply.index + 1);
    if (line.gain(end) < line.gain(ply.index) ||
        (end > ply.index + 1 && partners_role == Role::pawn && ply.role() != Role::pawn)) {
        return sacrifice_in(ply);
    }
    const Square partner = takes ? ply.move().victim_square() : line.from(ply.index + 1);
    PlanStep step =
        end == ply.index + 1
            ? PlanStep{phrase("Steps", "take %1").with(ply.men(partner)), Weight::slight}
            : trade_of(ply, partner);
    step.targets = ply.origins_of(partner);
    return step;
}

} // namespace champion::coach
