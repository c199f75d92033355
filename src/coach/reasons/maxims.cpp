#include "coach/reasons/maxims.h"

#include "coach/development.h"
#include "coach/features.h"
#include "coach/plain_words.h"
#include "coach/safety.h"
#include "coach/wording.h"
#include "rules/attacks.h"
#include "rules/material.h"
#include "rules/names.h"
#include "rules/pawns.h"

namespace champion::coach {
namespace {

/// Whether the line's first move breaks a rule, in that game.
using Maxim = std::optional<Breach> (*)(const Case& studied, const Sequence& line);

/// What the first move alone adds to the mover's own weakness or strength.
int change_in(Feature feature, const Sequence& line) {
    return holding_of(feature, line.after(0), line.side()).worth -
           holding_of(feature, line.start(), line.side()).worth;
}

bool had_a_choice(const Sequence& line) {
    return !line.victim(0) && !line.start().in_check() &&
           !men_in_danger(line.start()).contains(line.from(0));
}

/// The pieces that should have come out instead, in the opening.
Bitboard neglected(const Sequence& line) {
    const Bitboard asleep = sleeping_minors(line.after(0), line.side());
    return line.start().move_number() <= 10 && had_a_choice(line) && asleep.several() ? asleep
                                                                                      : Bitboard();
}

std::optional<Breach> king_neglected(const Case& studied, const Sequence& line) {
    const Square square = line.after(0).king(line.side());
    const Message king = men_in_words(line.after(0), square, studied.pupil);
    if (change_in(Feature::stranded_king, line) < 0) {
        const bool could_castle =
            (line.start().castling_rooks() & line.start().pieces(line.side())).any();
        if (!could_castle && square.file() == File::f) {
            return std::nullopt;
        }
        return Breach{
            Motif::king_in_centre,
            (could_castle
                 ? phrase("Coach", "This gives up castling, and leaves %1 in the centre.")
                 : phrase("Coach",
                          "This walks %1 into the centre, with a queen still there to attack it."))
                .with(king),
            square};
    }
    if (line.mover(0) == Role::pawn && change_in(Feature::open_king, line) <= -25) {
        return Breach{Motif::king_shelter,
                      phrase("Coach", "This weakens the pawn cover of %1.").with(king), square};
    }
    if (change_in(Feature::active_king, line) < 0 && had_a_choice(line)) {
        return Breach{
            Motif::ending_slipped,
            phrase("Coach", "This takes %1 away from the centre, where it is needed in an ending.")
                .with(king),
            square, lesson_on(Feature::active_king)};
    }
    return std::nullopt;
}

std::optional<Breach> bad_trade(const Case& studied, const Sequence& line) {
    const Color side = line.side();
    const Position& start = line.start();
    if (line.size() < 2 || line.to(1) != line.to(0) || line.starts_by_taking_back()) {
        return std::nullopt;
    }
    const std::size_t plies = length_of_exchange(line, 0);
    const Position& end = line.before(plies);
    if (line.gain(plies) != 0 || pieces_on(end) > pieces_on(start) - 2) {
        return std::nullopt;
    }
    if (pieces_on(end) == 0) {
        return Breach{
            Motif::bad_trade,
            studied.score().centipawns() < -150
                ? phrase("Coach", "This trades the last pieces, and the pawn ending is lost.")
                : phrase("Coach",
                         "This trades the last pieces, and the pawn ending is not good enough.")};
    }
    if (lead_of(start.placement(), side) <= -2) {
        return Breach{
            Motif::bad_trade,
            addressed(
                side, studied.pupil,
                phrase("Coach",
                       "You are behind in material, so a trade of pieces helps your opponent."),
                phrase("Coach",
                       "%1 is behind in material, so a trade of pieces helps the opponent."))};
    }
    if (start.pieces(side, Role::queen).any() && end.pieces(Role::queen).empty() &&
        studied.best.score.centipawns() > 100) {
        return Breach{
            Motif::bad_trade,
            phrase("Coach", "This trades queens, and without them the pressure is gone.")};
    }
    if (start.pieces(side, Role::bishop).several() && line.mover(0) == Role::bishop &&
        line.victim(0) && line.victim(0).role() == Role::knight) {
        return Breach{Motif::bad_trade,
                      phrase("Coach", "This gives up the pair of bishops for a knight."),
                      {},
                      lesson_on(Feature::bishop_pair)};
    }
    return std::nullopt;
}

std::optional<Breach> pawns_doubled(const Case& /*studied*/, const Sequence& line) {
    const bool stays =
        line.size() > 2 &&
        holding_of(Feature::doubled_pawns, line.before(3), line.side()).men.contains(line.to(0));
    if (change_in(Feature::doubled_pawns, line) >= 0 || !stays || !line.starts_by_taking_back()) {
        return std::nullopt;
    }
    return Breach{Motif::weak_pawns,
                  phrase("Coach", "Taking back this way doubles the pawns on the %1-file.")
                      .with(letter_of(line.to(0).file())),
                  line.to(0)};
}

std::optional<Breach> pawn_grabbed(const Case& /*studied*/, const Sequence& line) {
    const bool is_grab = line.victim(0) && line.victim(0).role() == Role::pawn &&
                         line.mover(0) != Role::pawn && !line.starts_by_taking_back() &&
                         line.size() > 2 && !line.victim(1) && !is_endgame(line.start());
    return is_grab ? std::optional(
                         Breach{Motif::initiative,
                                phrase("Coach", "This takes a pawn, but it costs too much time."),
                                {},
                                "time-and-material"})
                   : std::nullopt;
}

std::optional<Breach> early_queen(const Case& /*studied*/, const Sequence& line) {
    const Bitboard asleep = neglected(line);
    if (line.mover(0) != Role::queen || asleep.empty() ||
        line.from(0).seen_by(line.side()).row() > 1 || line.to(0).seen_by(line.side()).row() < 2) {
        return std::nullopt;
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
        return std::nullopt;
    }
    return Breach{
        Motif::moved_twice,
        phrase("Coach", "This moves the same %1 again, while the pieces on %2 are still at home.")
            .with(name_of(line.mover(0)), names_of(asleep)),
        asleep};
}

std::optional<Breach> piece_buried(const Case& studied, const Sequence& line) {
    const Message man = the_man(line.mover(0));
    const Position& after = line.after(0);
    if (change_in(Feature::undeveloped, line) < 0 && had_a_choice(line)) {
        return Breach{
            Motif::moved_twice,
            phrase("Coach", "This takes %1 back home, and undoes its development.").with(man),
            line.to(0)};
    }
    const bool goes_hunting =
        (line.reach(0) & after.pieces(~line.side()) & ~after.pieces(Role::pawn)).any();
    if (change_in(Feature::knight_on_the_rim, line) < 0 && !goes_hunting) {
        return Breach{
            Motif::piece_activity,
            phrase("Coach",
                   "This puts the knight on the edge of the board, where it has few moves."),
            line.to(0)};
    }
    for (const Square bishop : after.pieces(line.side(), Role::bishop) & ~Bitboard(line.to(0))) {
        if (line.mover(0) == Role::pawn && freedom_of(after, bishop) <= 3 &&
            freedom_of(after, bishop) + 3 <= freedom_of(line.start(), bishop)) {
            return Breach{Motif::piece_activity,
                          phrase("Coach", "This shuts in %1.")
                              .with(men_in_words(after, bishop, studied.pupil)),
                          bishop, lesson_on(Feature::shut_in_piece)};
        }
    }
    return std::nullopt;
}

/// A small pawn move at the side, when there is development to do or a race of attacks to win.
std::optional<Breach> too_slow(const Case& studied, const Sequence& line) {
    const Position& start = line.start();
    const Square to = line.to(0);
    if (line.mover(0) != Role::pawn || !had_a_choice(line) ||
        (line.reach(0) & start.pieces(~line.side())).any() ||
        (to.file() >= File::c && to.file() <= File::e) || is_endgame(start)) {
        return std::nullopt;
    }
    if (std::abs(start.king(Color::white).column() - start.king(Color::black).column()) >= 4 &&
        to.seen_by(line.side()).row() == 2 && studied.best_line().mover(0) == Role::pawn &&
        !studied.best_line().victim(0)) {
        return Breach{
            Motif::initiative,
            phrase(
                "Coach",
                "With the kings on opposite wings the attacks are a race, and this is too slow."),
            {},
            "time-and-material"};
    }
    const bool is_fianchetto = (to.file() == File::b || to.file() == File::g) &&
                               to.seen_by(line.side()).row() == 2 && start.move_number() <= 6;
    if (const Bitboard asleep = neglected(line); asleep.any() && !is_fianchetto) {
        return Breach{
            Motif::moved_twice,
            phrase("Coach",
                   "This spends a move on a side pawn, while the pieces on %1 are still at home.")
                .with(names_of(asleep)),
            asleep};
    }
    const Square king = start.king(line.side());
    if (king.file() == File::e && start.move_number() >= 6 &&
        start.pieces(~line.side(), Role::queen).any()) {
        return Breach{
            Motif::king_in_centre,
            phrase("Coach", "This spends a move on a side pawn, while %1 is still in the centre.")
                .with(men_in_words(start, king, studied.pupil)),
            king};
    }
    return std::nullopt;
}

/// An even trade after which the opponent's men stand better than they did.
std::optional<Breach> helpful_trade(const Case& studied, const Sequence& line) {
    if (!line.victim(0) || line.size() < 2 || line.to(1) != line.to(0) ||
        line.starts_by_taking_back() || line.gain(2) != 0 || length_of_exchange(line, 0) != 2 ||
        studied.best_move().to() == line.to(0)) {
        return std::nullopt;
    }
    const Position& start = line.start();
    const Square taker = line.from(1);
    if (line.mover(1) != Role::pawn && line.mover(1) != Role::king &&
        freedom_of(line.after(1), line.to(1)) >= freedom_of(start, taker) + 2) {
        return Breach{
            Motif::bad_trade,
            phrase("Coach", "This trade only helps %1, which takes back and comes into play.")
                .with(men_in_words(start, taker, studied.pupil)),
            taker};
    }
    if (line.mover(0) == Role::pawn) {
        return Breach{
            Motif::pawn_break,
            phrase("Coach", "This trades pawns too soon, and gives up the pressure on %1.")
                .with(line.to(0).name())};
    }
    if (line.victim(0).role() != Role::pawn &&
        freedom_of(start, line.from(0)) >= freedom_of(start, line.to(0)) + 3) {
        return Breach{
            Motif::bad_trade,
            phrase("Coach", "This trades an active %1 for %2, which was doing less.")
                .with(name_of(line.mover(0)), men_in_words(start, line.to(0), studied.pupil))};
    }
    return std::nullopt;
}

std::optional<Breach> idle_check(const Case& studied, const Sequence& line) {
    const Sequence best = studied.best_line();
    if (!line.after(0).in_check() || line.victim(0) ||
        (best.size() > 2 && best.move(2) == studied.move) || best.after(0).in_check()) {
        return std::nullopt;
    }
    return Breach{Motif::initiative,
                  phrase("Coach", "This check is easily met, and gains nothing."),
                  {},
                  "candidate-moves"};
}

std::optional<Breach> retreat(const Case& /*studied*/, const Sequence& line) {
    const Color side = line.side();
    const bool is_piece = line.mover(0) != Role::pawn && line.mover(0) != Role::king;
    if (!is_piece || line.victim(0) || line.start().in_check() ||
        line.to(0).seen_by(side).row() >= line.from(0).seen_by(side).row() ||
        2 * freedom_of(line.after(0), line.to(0)) > freedom_of(line.start(), line.from(0))) {
        return std::nullopt;
    }
    return Breach{
        Motif::piece_activity,
        phrase("Coach", "This takes %1 back to a passive square.").with(the_man(line.mover(0))),
        line.to(0)};
}

/// A piece stands in the way of a centre pawn or a bishop that has yet to move.
std::optional<Breach> own_man_blocked(const Case& studied, const Sequence& line) {
    const Color side = line.side();
    const Position& after = line.after(0);
    const Square to = line.to(0);
    if (line.mover(0) == Role::pawn || line.mover(0) == Role::king || line.victim(0) ||
        is_endgame(after)) {
        return std::nullopt;
    }
    const Bitboard at_home = sleeping_minors(after, side) & after.pieces(Role::bishop);
    if (const Square behind = to + forward(~side);
        to.seen_by(side).rank() == Rank::third && (to.file() == File::d || to.file() == File::e) &&
        after.pieces(side, Role::pawn).contains(behind) && at_home.any()) {
        return Breach{
            Motif::moved_twice,
            phrase("Coach", "On %1 %2 blocks the %3-pawn, which holds up the other pieces.")
                .with(to.name(), the_man(line.mover(0)), letter_of(to.file())),
            behind};
    }
    for (const Square bishop : at_home & ~Bitboard(to)) {
        if (freedom_of(after, bishop) + 3 <= freedom_of(line.start(), bishop) &&
            freedom_of(after, bishop) <= 1) {
            return Breach{Motif::moved_twice,
                          phrase("Coach", "This blocks %1, which has yet to come out.")
                              .with(men_in_words(after, bishop, studied.pupil)),
                          bishop};
        }
    }
    return std::nullopt;
}

/// The squares behind a piece to which it could go and not be lost.
Bitboard retreats_of(const Position& position, Square piece) {
    const Color side = position.at(piece).color();
    return attacks_from(position, piece) & ranks_ahead(piece, ~side) & ~position.pieces(side) &
           ~all_pawn_attacks(~side, position.pieces(~side, Role::pawn));
}

std::optional<Breach> retreat_cut_off(const Case& studied, const Sequence& line) {
    const Position& after = line.after(0);
    const Bitboard pieces = after.pieces(line.side()) & ~after.pieces(Role::pawn) &
                            ~after.pieces(Role::king) & ~after.pieces(Role::rook);
    for (const Square piece : pieces & ~Bitboard(line.to(0))) {
        const bool is_hunted =
            (line.size() > 1 && line.reach(1).contains(piece)) ||
            (line.size() > 3 && line.from(2) != piece && line.reach(3).contains(piece));
        if (is_hunted && piece.seen_by(line.side()).row() >= 3 &&
            retreats_of(after, piece).empty() && retreats_of(line.start(), piece).any() &&
            !line.victim(1)) {
            return Breach{Motif::trapped_piece,
                          phrase("Coach", "This takes away the retreat of %1.")
                              .with(men_in_words(after, piece, studied.pupil)),
                          piece};
        }
    }
    return std::nullopt;
}

/// The f-pawn moves, and a bishop or the queen gets at the king along a diagonal that it covered.
std::optional<Breach> diagonal_opened(const Case& studied, const Sequence& line) {
    const Color side = line.side();
    const Square from = line.from(0);
    const Square king = line.start().king(side);
    if (line.mover(0) != Role::pawn || from.seen_by(side) != "f2"_sq || is_endgame(line.start()) ||
        !king_attacks(king).contains(from) || line.start().pieces(~side, Role::queen).empty()) {
        return std::nullopt;
    }
    const Square corner(File::g, king.rank());
    for (std::size_t ply = 0; ply < std::min<std::size_t>(line.size(), 6); ++ply) {
        const Position& position = line.after(ply);
        for (const Square slider :
             position.pieces(~side, Role::bishop) | position.pieces(~side, Role::queen)) {
            const Bitboard hit = attacks_from(position, slider) & (Bitboard(king) | corner);
            if (hit.any() && between(slider, hit.first()).contains(from)) {
                return Breach{Motif::king_shelter,
                              phrase("Coach", "This opens a diagonal towards %1.")
                                  .with(men_in_words(line.after(0), king, studied.pupil)),
                              king};
            }
        }
    }
    return std::nullopt;
}

/// A pawn was attacked, the move leaves it so, and in the end it falls.
std::optional<Breach> pawn_left(const Case& studied, const Sequence& line) {
    const Position& after = line.after(0);
    if (line.victim(0) || studied.loss() > 25) {
        return std::nullopt;
    }
    const Position theirs = after.in_check() && line.size() > 1 && !line.after(1).in_check()
                                ? line.after(1).after_pass()
                                : after;
    const Bitboard pawns = after.pieces(line.side(), Role::pawn) & ~Bitboard(line.to(0));
    for (const Square pawn : men_to_be_won(theirs) & pawns) {
        for (std::size_t ply = 1; ply < std::min<std::size_t>(line.size(), 8); ply += 2) {
            if (line.to(ply) == pawn && line.victim(ply) &&
                line.gain(std::min(line.size(), ply + 3)) < 0) {
                return Breach{Motif::ignored_threat,
                              (men_in_danger(line.start()).contains(pawn)
                                   ? phrase("Coach", "This ignores the attack on %1.")
                                   : phrase("Coach", "This leaves %1 without enough defence."))
                                  .with(men_in_words(after, pawn, studied.pupil)),
                              pawn};
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Breach> maxim_broken(const Case& studied, bool is_material_at_stake) {
    const Sequence played = studied.played_line();
    const Sequence best = studied.best_line();
    const std::vector<Maxim> grave{king_neglected, diagonal_opened, retreat_cut_off, pawn_grabbed};
    const std::vector<Maxim> all{king_neglected, diagonal_opened, retreat_cut_off, pawn_left,
                                 bad_trade,      pawns_doubled,   helpful_trade,   pawn_grabbed,
                                 early_queen,    own_man_blocked, moved_twice,     piece_buried,
                                 too_slow,       idle_check,      retreat};
    for (const Maxim maxim : is_material_at_stake ? grave : all) {
        if (auto breach = maxim(studied, played); breach && !maxim(studied, best)) {
            return breach;
        }
    }
    return std::nullopt;
}

} // namespace champion::coach
