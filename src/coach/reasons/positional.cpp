#include "coach/development.h"
#include "coach/features.h"
#include "coach/plain_words.h"
#include "coach/reasons/framing.h"
#include "coach/reasons/reasons.h"
#include "coach/safety.h"
#include "coach/story.h"
#include "coach/wording.h"
#include "rules/attacks.h"
#include "rules/names.h"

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

/// Whether a change is the point of the moves, and not a by-product such as a bad piece being
/// traded.
bool is_its_doing(Feature feature, bool appears, Bitboard men, const Sequence& line,
                  std::size_t plies) {
    const bool has_captures =
        line.start().occupied().count() != line.before(plies).occupied().count();
    const std::size_t last = std::min<std::size_t>(plies, 2) - 1;
    switch (feature) {
    case Feature::stranded_king:
    case Feature::barred_castling:
    case Feature::open_king: return appears;
    case Feature::doubled_pawns:
    case Feature::isolated_pawn:
        return appears && (men & men_to_be_won(line.before(plies))).empty();
    case Feature::bishop_pair:
    case Feature::passed_pawn:
    case Feature::pawn_centre: return true;
    case Feature::pinned_piece:
    case Feature::shut_in_piece: return !has_captures && (appears || plies == 1);
    default:
        return appears ? men.contains(line.to(0)) || men.contains(line.to(last))
                       : men.contains(line.from(0)) &&
                             line.before(plies).occupied().contains(line.to(0));
    }
}

/// What `line` changes most for the mover, in `direction`, of the things that `other` does not
/// change and that still differ at the end. It must be large enough to account for the loss.
std::optional<Change> largest_change(const Case& studied, const Sequence& line,
                                     const Sequence& other, int direction) {
    std::optional<Change> largest;
    int bar = std::max(25, studied.gap() / 7);
    for (const std::size_t plies : early_points(line, direction < 0)) {
        for (std::size_t index = 0; index < 2 * feature_count; ++index) {
            const auto feature = static_cast<Feature>(index / 2);
            const Color owner = both_colors[index % 2];
            const int sign = owner == studied.side() ? direction : -direction;
            const auto held = [&](const Position& position) {
                return holding_of(feature, position, owner);
            };
            const Holding then = held(line.start());
            const Holding soon = held(line.before(plies));
            const int size = sign * (soon.worth - then.worth);
            const int beside =
                sign * (soon.worth -
                        held(other.before(std::min(length_of_exchange(other, 0) + 1, other.size())))
                            .worth);
            const int lasting = sign * (held(quiet_end(line)).worth - held(quiet_end(other)).worth);
            const bool appears = std::abs(soon.worth) > std::abs(then.worth);
            const Holding& more = appears ? soon : then;
            const Bitboard fresh = more.men & ~(appears ? then : soon).men;
            if (std::min(size, beside) >= bar && 2 * lasting >= size &&
                is_its_doing(feature, appears, fresh, line, plies)) {
                bar = std::min(size, beside) + 1;
                largest = {feature,
                           owner,
                           appears,
                           more.worth > 0,
                           fresh.any() ? fresh : more.men,
                           appears ? line.before(plies) : line.start(),
                           plies,
                           size};
            }
        }
    }
    return largest;
}

Message in_words(const Change& change, const Pupil& pupil) {
    const auto sentence = [&] {
        if (change.appears) {
            return change.is_strength ? phrase("Coach", "That gives %1 %2.")
                                      : phrase("Coach", "That leaves %1 with %2.");
        }
        return change.is_strength ? phrase("Coach", "That costs %1 %2.")
                                  : phrase("Coach", "That rids %1 of %2.");
    };
    return sentence().with(whom(change.owner, pupil),
                           describe(change.feature, change.men, change.where));
}

Message of_the_move_itself(const Change& change, const Sequence& line, const Pupil& pupil) {
    const Message man = the_man(line.mover(0));
    const Message king = men_in_words(line.after(0), line.after(0).king(line.side()), pupil);
    if (change.owner != line.side()) {
        return in_words(change, pupil);
    }
    switch (change.feature) {
    case Feature::stranded_king:
        return phrase("Coach", "This gives up castling, and leaves %1 in the centre.").with(king);
    case Feature::open_king:
        return phrase("Coach",
                      "This weakens the pawn cover of %1, with a queen still there to attack it.")
            .with(king);
    case Feature::undeveloped:
        return phrase("Coach", "This takes %1 back home, and undoes its development.").with(man);
    case Feature::active_king:
        return phrase("Coach",
                      "This takes %1 away from the centre, where it is needed in an ending.")
            .with(king);
    default: return in_words(change, pupil);
    }
}

} // namespace

MaybeReason feature_conceded(const Case& studied) {
    const Sequence played = studied.played_line();
    const auto change = largest_change(studied, played, studied.best_line(), -1);
    if (!change) {
        return std::nullopt;
    }
    const Sequence reply = studied.reply_line();
    if (change->plies == 1) {
        return harm_by_move(studied, of_the_move_itself(*change, played, studied.pupil),
                            motif_of(change->feature), lesson_on(change->feature));
    }
    const Message result = in_words(*change, studied.pupil);
    Message way;
    if (played.victim(0) && reply.to(0) == played.to(0)) {
        way = phrase("Coach", "This starts a trade, and %1 takes back.")
                  .with(men_in_words(reply.start(), reply.from(0), studied.pupil));
    } else {
        way = can_play(reply, studied.pupil);
    }
    Reason reason =
        harm_by_move(studied, way + result, motif_of(change->feature), lesson_on(change->feature));
    reason.remark.evidence.attacks = {{reply.from(0), reply.to(0)}};
    return reason;
}

MaybeReason feature_missed(const Case& studied) {
    const Sequence best = studied.best_line();
    if (best.move(0).is_castling() && !studied.move.is_castling()) {
        return quiet_omission(
            studied,
            phrase("Coach", "That gets the king out of the centre, and brings a rook into play."),
            Motif::king_in_centre);
    }
    const auto change = largest_change(studied, best, studied.played_line(), 1);
    if (!change) {
        return std::nullopt;
    }
    Message text = in_words(*change, studied.pupil);
    if (change->feature == Feature::passed_pawn &&
        holding_of(Feature::passed_pawn, best.start(), change->owner).men.contains(best.from(0))) {
        text = phrase("Coach", "That brings a passed pawn closer to queening.");
    }
    if (change->feature == Feature::undeveloped && change->owner == studied.side()) {
        text = phrase("Coach", "That brings out %1, and development comes first.")
                   .with(men_in_words(change->where, change->men, studied.pupil));
    } else if (change->feature == Feature::active_king && change->owner == studied.side()) {
        text = phrase("Coach",
                      "That brings the king towards the centre, where it belongs in an ending.");
    }
    return quiet_omission(studied, text, motif_of(change->feature), lesson_on(change->feature));
}

} // namespace champion::coach
