#include "teaching/coach/development.h"

#include "chess/rules/attacks.h"
#include "chess/rules/names.h"
#include "teaching/coach/maxims/breaches.h"
#include "teaching/coach/wording.h"

namespace champion::coach {
namespace {

/// The pieces that should have come out instead, in the opening.
Bitboard neglected(const Sequence& line) {
    const Bitboard asleep = sleeping_minors(line.after(0), line.side());
    return line.start().move_number() <= 10 && had_a_choice(line) && asleep.several() ? asleep
                                                                                      : Bitboard();
}

} // namespace

MaybeBreach centre_opened(const Case& /*studied*/, const Sequence& line) {
    const Position& start = line.start();
    const Color side = line.side();
    const bool opens = line.mover(0) == Role::pawn &&
                       (line.to(0).file() == File::d || line.to(0).file() == File::e) &&
                       line.size() > 1 && line.victim(1) && line.mover(1) == Role::pawn &&
                       !line.starts_by_taking_back();
    const auto arrears = [&](Color owner) {
        return sleeping_minors(start, owner).count() +
               (start.king(owner).file() == File::e ? 1 : 0);
    };
    if (!opens || start.move_number() > 15 || arrears(side) < arrears(~side) + 1) {
        return std::nullopt;
    }
    return Breach{Motif::moved_twice,
                  phrase("Coach", "This opens the centre too soon, while behind in development."),
                  sleeping_minors(start, side)};
}

MaybeBreach early_queen(const Case& /*studied*/, const Sequence& line) {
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

/// A piece stands in the way of a centre pawn or a bishop that has yet to move.
MaybeBreach own_man_blocked(const Case& studied, const Sequence& line) {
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
    if (const Sequence best = studied.best_line();
        best.mover(0) == Role::pawn && !best.victim(0) &&
        (between(best.from(0), best.to(0)) | best.to(0)).contains(to)) {
        return Breach{
            Motif::pawn_break,
            phrase("Coach", "On %1 %2 stands in the way of the %3-pawn, which needs to advance.")
                .with(to.name(), the_man(line.mover(0)), letter_of(to.file())),
            best.from(0)};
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

MaybeBreach moved_twice(const Case& studied, const Sequence& line) {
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

/// A small pawn move at the side, when there is development to do or a race of attacks to win.
MaybeBreach too_slow(const Case& studied, const Sequence& line) {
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

} // namespace champion::coach
