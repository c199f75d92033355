#include "coach/reasons/reasons.h"

#include "coach/development.h"
#include "coach/features.h"
#include "coach/plain_words.h"
#include "coach/reasons/framing.h"
#include "coach/safety.h"
#include "coach/story.h"
#include "coach/wording.h"
#include "rules/names.h"
#include "rules/attacks.h"

namespace champion::coach {
namespace {

/// A feature that a line brings about or does away with.
struct Change {
    Feature feature;
    Color owner;
    bool appears;
    bool is_strength;
    Bitboard men;
    Position where; ///< A position in which those men have it.
    std::size_t plies;
    int size;
};

/// Where the line is judged in the end: a few moves on, with no exchange half done.
const Position& quiet_end(const Sequence& line) {
    std::size_t plies = std::min<std::size_t>(line.size(), 6);
    while (plies < line.size() && line.victim(plies)) {
        ++plies;
    }
    return line.before(plies);
}

/// The plies by which the line has had its direct effect: the move alone, and with what answers it.
std::vector<std::size_t> early_points(const Sequence& line, bool with_answer) {
    const std::size_t exchange = length_of_exchange(line, 0);
    if (!with_answer || line.size() <= exchange || exchange > 1) {
        return {exchange};
    }
    return {exchange, length_of_exchange(line, 1)};
}

/// What `line` changes most for the mover, in `direction`, of the things that `other` does not
/// change and that still differ at the end. It must be large enough to account for the loss.
std::optional<Change> largest_change(const Case& studied, const Sequence& line, const Sequence& other,
                                     int direction) {
    std::optional<Change> largest;
    int bar = std::max(25, studied.gap() / 7);
    for (const std::size_t plies : early_points(line, direction < 0)) {
        for (std::size_t index = 0; index < 2 * feature_count; ++index) {
            const auto feature = static_cast<Feature>(index / 2);
            const Color owner = both_colors[index % 2];
            const int sign = owner == studied.side() ? direction : -direction;
            const auto held = [&](const Position& position) { return holding_of(feature, position, owner); };
            const Holding then = held(line.start());
            const Holding soon = held(line.before(plies));
            const int size = sign * (soon.worth - then.worth);
            const int beside = sign * (soon.worth - held(other.before(std::min(length_of_exchange(other, 0) + 1, other.size()))).worth);
            const int lasting = sign * (held(quiet_end(line)).worth - held(quiet_end(other)).worth);
            const bool appears = std::abs(soon.worth) > std::abs(then.worth);
            const Holding& more = appears ? soon : then;
            const Bitboard fresh = more.men & ~(appears ? then : soon).men;
            if (std::min(size, beside) >= bar && 2 * lasting >= size) {
                bar = std::min(size, beside) + 1;
                largest = {feature, owner, appears, more.worth > 0, fresh.any() ? fresh : more.men,
                           appears ? line.before(plies) : line.start(), plies, size};
            }
        }
    }
    return largest;
}

Message in_words(const Change& change, const Pupil& pupil) {
    const auto sentence = [&] {
        if (change.appears) {
            return change.is_strength ? phrase("Coach", "That gives %1 %2.") : phrase("Coach", "That leaves %1 with %2.");
        }
        return change.is_strength ? phrase("Coach", "That costs %1 %2.") : phrase("Coach", "That rids %1 of %2.");
    };
    return sentence().with(whom(change.owner, pupil), describe(change.feature, change.men, change.where));
}

bool is_quiet_piece_move(const Sequence& line) {
    return !line.victim(0) && line.mover(0) != Role::pawn && line.mover(0) != Role::king;
}

} // namespace

MaybeReason feature_conceded(const Case& studied) {
    const Sequence played = studied.played_line();
    const auto change = largest_change(studied, played, studied.best_line(), -1);
    if (!change) {
        return std::nullopt;
    }
    const Sequence reply = studied.reply_line();
    const Message result = in_words(*change, studied.pupil);
    Message way;
    if (change->plies == 1) {
        way = {};
    } else if (played.victim(0) && reply.to(0) == played.to(0)) {
        way = phrase("Coach", "This trade lets %1 take back.").with(men_in_words(reply.start(), reply.from(0), studied.pupil));
    } else {
        way = can_play(reply, studied.pupil);
    }
    Reason reason = harm_by_move(studied, way + result, motif_of(change->feature), lesson_on(change->feature));
    if (change->plies > 1) {
        reason.remark.evidence.attacks = {{reply.from(0), reply.to(0)}};
    }
    return reason;
}

MaybeReason feature_missed(const Case& studied) {
    const Sequence best = studied.best_line();
    if (best.move(0).is_castling() && !studied.move.is_castling()) {
        return quiet_omission(studied, phrase("Coach", "That gets the king out of the centre, and brings a rook into play."),
                              Motif::king_in_centre);
    }
    const auto change = largest_change(studied, best, studied.played_line(), 1);
    if (!change) {
        return std::nullopt;
    }
    Message text = in_words(*change, studied.pupil);
    if (change->feature == Feature::undeveloped && change->owner == studied.side()) {
        text = phrase("Coach", "That brings out %1, and development comes first.")
                   .with(men_in_words(change->where, change->men, studied.pupil));
    } else if (change->feature == Feature::active_king && change->owner == studied.side()) {
        text = phrase("Coach", "That brings the king towards the centre, where it belongs in an ending.");
    }
    return quiet_omission(studied, text, motif_of(change->feature), lesson_on(change->feature));
}

MaybeReason piece_misplaced(const Case& studied) {
    const Sequence played = studied.played_line();
    if (!is_quiet_piece_move(played)) {
        return std::nullopt;
    }
    const int had = freedom_of(played.start(), played.from(0));
    const int has = freedom_of(played.after(0), played.to(0));
    const bool retreats = played.to(0).seen_by(played.side()).row() < played.from(0).seen_by(played.side()).row();
    const Sequence best = studied.best_line();
    const int could_have = best.from(0) == played.from(0) ? freedom_of(best.after(0), best.to(0)) : had;
    if (has + (retreats ? 2 : 3) > could_have) {
        return std::nullopt;
    }
    return harm_by_move(studied,
                        phrase("Coach", "This is passive: on %1 %2 has few squares, and does little.")
                            .with(played.to(0).name(), the_man(played.mover(0))),
                        Motif::piece_activity);
}

MaybeReason piece_not_improved(const Case& studied) {
    const Sequence best = studied.best_line();
    if (!is_quiet_piece_move(best)) {
        return std::nullopt;
    }
    const Position& after = best.after(0);
    const Bitboard eyed = best.reach(0) & after.pieces(after.turn()) & ~attacks_from(best.start(), best.from(0));
    const Bitboard near_king = king_attacks(after.king(after.turn()));
    const Message man = the_man(best.mover(0));
    if (!is_endgame(after) && (best.reach(0) & near_king).count() > (attacks_from(best.start(), best.from(0)) & near_king).count()) {
        return quiet_omission(studied, phrase("Coach", "That brings %1 into the attack on %2.")
                                           .with(man, men_in_words(after, after.king(after.turn()), studied.pupil)),
                              Motif::piece_activity);
    }
    if (eyed.any()) {
        return quiet_omission(studied, phrase("Coach", "That puts %1 to work against %2.")
                                           .with(man, men_in_words(after, eyed, studied.pupil)),
                              Motif::piece_activity);
    }
    if (freedom_of(after, best.to(0)) < freedom_of(best.start(), best.from(0)) + 2) {
        return std::nullopt;
    }
    return quiet_omission(studied, phrase("Coach", "That brings %1, which does little on %2, into play.")
                                       .with(man, best.from(0).name()),
                          Motif::piece_activity, "worst-piece");
}

} // namespace champion::coach
