#include "coach/maxims.h"

#include "coach/consequences.h"
#include "coach/development.h"
#include "coach/safety.h"
#include "coach/wording.h"
#include "rules/attacks.h"
#include "rules/legal_moves.h"
#include "rules/material.h"
#include "rules/names.h"
#include "rules/pawns.h"

namespace champion::coach {
namespace {

struct Breach {
    Motif motif;
    Message text;
    Bitboard noted;
    std::size_t plies = 4; ///< Of the line, to show it.

    /// In points of winning chance. A move that loses more has something else wrong with it.
    double most_at_stake = 15;
};

/// Whether the line's first move breaks a rule, in that game.
using Maxim = std::optional<Breach> (*)(const Case& studied, const Sequence& line);

/// How long the captures go on that the first move makes or invites.
std::size_t length_of_exchange(const Sequence& line) {
    std::size_t plies = 1;
    while (plies < std::min<std::size_t>(line.size(), 5) && line.victim(plies)) {
        ++plies;
    }
    return plies;
}

/// The pieces that should have come out instead, in the opening.
Bitboard neglected(const Sequence& line) {
    const Bitboard asleep = sleeping_minors(line.after(0), line.side());
    const bool had_a_choice = !line.victim(0) && !line.start().in_check() &&
                              !men_in_danger(line.start()).contains(line.from(0));
    return line.start().move_number() <= 10 && had_a_choice && asleep.several() ? asleep
                                                                                : Bitboard();
}

std::optional<Breach> early_queen(const Case& /*studied*/, const Sequence& line) {
    const Bitboard asleep = neglected(line);
    if (line.mover(0) != Role::queen || asleep.empty() ||
        line.from(0).seen_by(line.side()).row() > 1 || line.to(0).seen_by(line.side()).row() < 2) {
        return {};
    }
    return Breach{
        Motif::early_queen,
        phrase("Coach", "The queen comes out early, while the pieces on %1 are still at home.")
            .with(names_of(asleep)),
        asleep};
}

std::optional<Breach> moved_twice(const Case& studied, const Sequence& line) {
    const Bitboard asleep = neglected(line);
    const bool is_minor = line.mover(0) == Role::knight || line.mover(0) == Role::bishop;
    const bool has_moved = studied.game.start().at(line.from(0)) != line.start().at(line.from(0));
    if (!is_minor || !has_moved || asleep.empty() || asleep.contains(line.to(0))) {
        return {};
    }
    return Breach{
        Motif::moved_twice,
        phrase("Coach", "This moves the same %1 again, while the pieces on %2 are still at home.")
            .with(name_of(line.mover(0)), names_of(asleep)),
        asleep};
}

std::optional<Breach> king_in_centre(const Case& studied, const Sequence& line) {
    const Color side = line.side();
    const Position& after = line.after(0);
    const Square king = after.king(side);
    const auto can_castle = [side](const Position& position) {
        return (position.castling_rooks() & position.pieces(side)).any();
    };
    if (!can_castle(line.start()) || line.move(0).is_castling() || is_endgame(after) ||
        king.file() < File::d || king.file() > File::f) {
        return {};
    }
    const Message man = men_in_words(after, king, studied.pupil);
    if (!can_castle(after)) {
        return Breach{
            Motif::king_in_centre,
            phrase("Coach", "This gives up castling, and leaves %1 in the centre.").with(man), king,
            4, 25};
    }
    if (!studied.best.variation.front().is_castling()) {
        return {};
    }
    return Breach{Motif::king_in_centre, phrase("Coach", "This leaves %1 in the centre.").with(man),
                  king};
}

std::optional<Breach> king_shelter(const Case& studied, const Sequence& line) {
    const Position& before = line.start();
    const Square king = before.king(line.side());
    const bool is_tucked_away =
        king.seen_by(line.side()).row() == 0 && (king.file() >= File::g || king.file() <= File::c);
    const bool leaves = line.to(0).seen_by(line.side()).row() > 2 || line.victim(0) ||
                        line.from(0).file() != File::h;
    if (line.mover(0) != Role::pawn || !is_tucked_away || !leaves ||
        !king_attacks(king).contains(line.from(0)) ||
        before.pieces(~line.side(), Role::queen).empty()) {
        return {};
    }
    return Breach{Motif::king_shelter,
                  phrase("Coach", "This loosens the pawns in front of %1, with a queen still there "
                                  "to attack it.")
                      .with(men_in_words(before, king, studied.pupil)),
                  king, 4, 30};
}

std::optional<Breach> weak_pawns(const Case& studied, const Sequence& line) {
    const Color side = line.side();
    const std::size_t plies = length_of_exchange(line);
    const Position& end = line.before(plies);
    const auto grown = [&](const auto& weak) {
        return weak(end, side).count() > weak(line.start(), side).count()
                   ? weak(end, side) & ~weak(line.start(), side) & ~passed_pawns(end, side)
                   : Bitboard();
    };
    const Bitboard doubled = grown(doubled_pawns);
    const Bitboard pawns = doubled.several() ? doubled : grown(isolated_pawns);
    if (pawns.empty() || line.gain(plies) > 0) {
        return {};
    }
    return Breach{Motif::weak_pawns,
                  (doubled.several() ? phrase("Coach", "%1 leaves %2 doubled.")
                                     : phrase("Coach", "%1 leaves %2 isolated."))
                      .with(first_moves(line, plies), men_in_words(end, pawns, studied.pupil)),
                  {},
                  plies};
}

std::optional<Breach> passed_pawn(const Case& /*studied*/, const Sequence& line) {
    const Color opponent = ~line.side();
    const std::size_t plies =
        std::min(std::max<std::size_t>(length_of_exchange(line), 2), line.size());
    const Bitboard passers = passed_pawns(line.before(plies), opponent);
    const Bitboard old = passed_pawns(line.start(), opponent);
    if (passers.count() <= old.count() || (passers & ~old).several() ||
        men_to_be_won(line.before(plies)).contains((passers & ~old).first())) {
        return {};
    }
    return Breach{Motif::passed_pawn,
                  phrase("Coach", "After %1, %2 has a passed pawn on %3.")
                      .with(first_moves(line, plies), name_of(opponent), names_of(passers & ~old)),
                  {},
                  plies,
                  is_endgame(line.start()) ? 100.0 : 20.0};
}

std::optional<Breach> bad_trade(const Case& /*studied*/, const Sequence& line) {
    const Color side = line.side();
    const std::size_t plies = length_of_exchange(line);
    const Position& start = line.start();
    const Position& end = line.before(plies);
    const auto pieces = [side](const Position& position) {
        return (position.pieces(side) & ~position.pieces(Role::pawn)).count();
    };
    if (plies < 2 || line.gain(plies) != 0 || pieces(end) == pieces(start)) {
        return {};
    }
    Message text;
    if (pieces(end) == 1 && end.occupied().count() - end.pieces(Role::pawn).count() == 2) {
        text = phrase("Coach", "%1 trades into a worse pawn ending.");
    } else if (lead_of(start.placement(), side) <= -2) {
        text = phrase("Coach", "%1 trades pieces, which helps the side that is ahead.");
    } else if (start.pieces(side, Role::bishop).several() &&
               end.pieces(side, Role::bishop).count() == 1 &&
               end.pieces(~side, Role::bishop).count() ==
                   start.pieces(~side, Role::bishop).count()) {
        text = phrase("Coach", "%1 gives up the pair of bishops.");
    } else if (start.pieces(side, Role::queen).any() && end.pieces(Role::queen).empty()) {
        text = phrase("Coach", "%1 trades queens, when it was better to keep them.");
    } else {
        return {};
    }
    return Breach{Motif::bad_trade,
                  std::move(text).with(first_moves(line, plies)),
                  {},
                  plies,
                  is_endgame(end) ? 100.0 : 20.0};
}

constexpr std::array<Maxim, 7> maxims{king_in_centre, bad_trade,   weak_pawns, passed_pawn,
                                      king_shelter,   early_queen, moved_twice};

} // namespace

std::optional<Remark> maxim_broken(const Case& studied) {
    const Sequence played = sequel_of(studied);
    const Sequence best(studied.game, studied.best.variation);
    for (const Maxim maxim : maxims) {
        const auto breach = maxim(studied, played);
        if (breach && !maxim(studied, best) && studied.loss() < breach->most_at_stake) {
            const auto shown = played.moves().first(std::min(breach->plies, played.size()));
            Remark remark{.text = breach->text,
                          .evidence = {.noted = breach->noted},
                          .start = played.start(),
                          .line = {shown.begin(), shown.end()}};
            remark.turn_on(breach->motif);
            return remark;
        }
    }
    return std::nullopt;
}

} // namespace champion::coach
