#include "teaching/coach/plain_words.h"

#include "chess/rules/legal_moves.h"
#include "chess/rules/names.h"
#include "teaching/coach/safety.h"
#include "teaching/coach/wording.h"

namespace champion::coach {
namespace {

/// "White's knight" or "your knight".
Message owned_man(Piece man, const Pupil& pupil) {
    const ByRole<Message> yours{phrase("Coach", "your pawn"),   phrase("Coach", "your knight"),
                                phrase("Coach", "your bishop"), phrase("Coach", "your rook"),
                                phrase("Coach", "your queen"),  phrase("Coach", "your king")};
    ByRole<Message> theirs{phrase("Coach", "%1's pawn"),   phrase("Coach", "%1's knight"),
                           phrase("Coach", "%1's bishop"), phrase("Coach", "%1's rook"),
                           phrase("Coach", "%1's queen"),  phrase("Coach", "%1's king")};
    return pupil.plays(man.color()) ? yours[man.role()]
                                    : std::move(theirs[man.role()]).with(name_of(man.color()));
}

/// The man that makes the first move, to begin a sentence. Its square is added if a twin could make
/// the same move.
Message actor_of(const Sequence& line, const Pupil& pupil) {
    const Piece man = line.start().at(line.from(0));
    const Message name = pupil.plays(man.color()) ? your_man(man.role()) : owned_man(man, pupil);
    const bool has_twin = std::ranges::any_of(legal_moves(line.start()), [&](Move other) {
        return other.to() == line.to(0) && other.from() != line.from(0) &&
               line.start().at(other.from()) == man;
    });
    return has_twin ? phrase("Coach", "%1 on %2").with(name, line.from(0).name()) : name;
}

Message effect_of_pin(const Finding& pin, const Sequence& line, const Pupil& pupil) {
    const Position& position = line.after(pin.ply);
    const auto man = [&](Square square) { return men_in_words(position, square, pupil); };
    const Message shielded = man(*pin.shielded);
    if (position.at(pin.actor).color() != line.side()) {
        return phrase("Coach", "That works because %1 is pinned to %2.")
            .with(man(pin.actor), shielded);
    }
    const Square pinned = pin.targets.first();
    if (pin.actor == line.to(pin.ply)) {
        return phrase("Coach", "That pins %1 to %2.").with(man(pinned), shielded);
    }
    return (line.reach(pin.ply).contains(pinned)
                ? phrase("Coach", "That attacks %1, which is pinned to %2.")
                : phrase("Coach", "Then %1 is pinned to %2."))
        .with(man(pinned), shielded);
}

} // namespace

Message addressed(Color side, const Pupil& pupil, Message to_pupil, Message to_others) {
    return std::move(pupil.plays(side) ? to_pupil : to_others).with(name_of(side));
}

Message whom(Color side, const Pupil& pupil) {
    return pupil.plays(side) ? phrase("Coach", "you") : name_of(side);
}

Message can_play(const Sequence& line, const Pupil& pupil) {
    const Move move = line.move(0);
    if (move.is_castling()) {
        return addressed(line.side(), pupil, phrase("Coach", "You can castle."),
                         phrase("Coach", "%1 can castle."));
    }
    const Message man = actor_of(line, pupil);
    if (is_checkmate(line.after(0))) {
        return phrase("Coach", "%1 can give checkmate on %2.").with(man, line.to(0).name());
    }
    if (line.victim(0)) {
        return (line.after(0).in_check() ? phrase("Coach", "%1 can take %2 with check.")
                                         : phrase("Coach", "%1 can take %2."))
            .with(man, men_in_words(line.start(), move.victim_square(), pupil));
    }
    if (move.is_promotion()) {
        return phrase("Coach", "%1 can become %2.").with(man, a_man(move.promoted_to()));
    }
    if (line.after(0).checkers().contains(line.to(0))) {
        return phrase("Coach", "%1 can give check on %2.").with(man, line.to(0).name());
    }
    return (line.after(0).in_check() ? phrase("Coach", "%1 can go to %2 and uncover check.")
                                     : phrase("Coach", "%1 can go to %2."))
        .with(man, line.to(0).name());
}

Message missed(const Sequence& line, const Pupil& pupil) {
    const std::string move = first_moves(line, 1, pupil);
    if (is_checkmate(line.after(0))) {
        return addressed(line.side(), pupil, phrase("Coach", "You missed %2, which is checkmate."),
                         phrase("Coach", "%1 missed %2, which is checkmate."))
            .with(move);
    }
    if (!line.victim(0)) {
        return addressed(line.side(), pupil, phrase("Coach", "You missed %2."),
                         phrase("Coach", "%1 missed %2."))
            .with(move);
    }
    return addressed(line.side(), pupil, phrase("Coach", "You missed %2, which takes %3."),
                     phrase("Coach", "%1 missed %2, which takes %3."))
        .with(move, men_in_words(line.start(), line.move(0).victim_square(), pupil));
}

Message better_was(const Sequence& line, const Pupil& pupil) {
    return phrase("Coach", "Better was %1.").with(first_moves(line, 1, pupil));
}

Message men_along(const Sequence& line, std::size_t plies, Bitboard men, const Pupil& pupil) {
    const Position& position = line.before(plies);
    Bitboard moved;
    for (std::size_t ply = 0; ply < plies; ++ply) {
        moved |= line.to(ply);
    }
    std::vector<Message> words;
    for (const Role role :
         {Role::king, Role::queen, Role::rook, Role::bishop, Role::knight, Role::pawn}) {
        for (const Square square : men& position.pieces(role)) {
            words.push_back(moved.contains(square) ? owned_man(position.at(square), pupil)
                                                   : men_in_words(position, square, pupil));
        }
    }
    return listed(words);
}

Message move_as_clause(const Sequence& line, std::size_t ply, const Pupil& pupil) {
    const Move move = line.move(ply);
    const Message man = owned_man(line.before(ply).at(move.from()), pupil);
    const Position& after = line.after(ply);
    if (is_checkmate(after)) {
        return phrase("Coach", "%1 mates on %2").with(man, line.to(ply).name());
    }
    if (move.is_promotion()) {
        return phrase("Coach", "%1 becomes %2").with(man, a_man(move.promoted_to()));
    }
    if (line.victim(ply)) {
        return (after.in_check() ? phrase("Coach", "%1 takes %2 with check")
                                 : phrase("Coach", "%1 takes %2"))
            .with(man, men_along(line, ply, move.victim_square(), pupil));
    }
    return (after.checkers().contains(line.to(ply)) ? phrase("Coach", "%1 gives check on %2")
                                                    : phrase("Coach", "%1 goes to %2"))
        .with(man, line.to(ply).name());
}

Message later_move(const Sequence& line, std::size_t ply, const Pupil& pupil) {
    const Message clause = move_as_clause(line, ply, pupil);
    if (ply > 2 && line.victim(1) && line.to(1) == line.to(0)) {
        return later_move(line, 2, pupil) +
               (ply == 4 ? phrase("Coach", "Then %1.") : phrase("Coach", "In the end %1."))
                   .with(clause);
    }
    const Message answerer = men_in_words(line.after(0), line.from(1), pupil);
    const bool flees =
        line.reach(0).contains(line.from(1)) && !line.victim(1) && !line.after(0).in_check();
    if (ply > 2 && flees) {
        return phrase("Coach", "If %1 moves, %2 in the end.").with(answerer, clause);
    }
    if (ply > 2) {
        return (ply == 4 ? phrase("Coach", "Two moves later, %1.")
                         : phrase("Coach", "A few moves later, %1."))
            .with(clause);
    }
    if (line.victim(1) && line.to(1) == line.to(0)) {
        return (line.victim(0) ? phrase("Coach", "If %1 takes back, %2.")
                               : phrase("Coach", "If %1 takes it, %2."))
            .with(answerer, clause);
    }
    if (line.after(0).in_check()) {
        return phrase("Coach", "After the check, %1.").with(clause);
    }
    return flees ? phrase("Coach", "If %1 moves, %2.").with(answerer, clause)
                 : phrase("Coach", "Next, %1.").with(clause);
}

Message effect_of(const Finding& finding, const Sequence& line, const Pupil& pupil) {
    const std::size_t ply = finding.ply;
    const Position& after = line.after(ply);
    const auto men = [&](Bitboard squares) { return men_in_words(after, squares, pupil); };
    const auto post = [&] {
        return post_in_words(after, finding.targets.first(), ~line.side(), pupil);
    };
    switch (finding.motif) {
    case Motif::double_check:
        return phrase("Coach", "That is double check, so the king must move.");
    case Motif::fork: return phrase("Coach", "That forks %1.").with(men(finding.targets));
    case Motif::double_attack:
        if (const Bitboard king = finding.targets & after.pieces(Role::king);
            king.any() && !after.in_check()) {
            return phrase("Coach", "That threatens mate, and attacks %1 as well.")
                .with(men(finding.targets ^ king));
        }
        return phrase("Coach", "That attacks %1 at once.").with(men(finding.targets));
    case Motif::skewer:
        return phrase("Coach", "That is a skewer: it attacks %1, with %2 behind it.")
            .with(men(finding.actor), men(finding.targets));
    case Motif::discovered_check:
        return phrase("Coach", "That uncovers check from %1.").with(men(finding.actor));
    case Motif::discovered_attack:
        return phrase("Coach", "That uncovers an attack by %1 on %2.")
            .with(men(finding.actor), men(finding.targets));
    case Motif::trapped_piece:
        return phrase("Coach", "That traps %1, which has no safe square.")
            .with(men(finding.targets));
    case Motif::pin: return effect_of_pin(finding, line, pupil);
    case Motif::capturing_defender:
        return phrase("Coach", "That removes the defender of %1.").with(post());
    case Motif::deflection:
        if (!attacks_from(after, finding.actor).contains(finding.targets.first())) {
            return {};
        }
        return (is_overloaded(finding, line)
                    ? phrase("Coach", "That works because %1 cannot both take back and guard %2.")
                    : phrase("Coach", "That drives %1 away from guarding %2."))
            .with(men(finding.actor), post());
    case Motif::interference:
        return phrase("Coach", "That cuts %1 off from guarding %2.")
            .with(men(finding.actor), post());
    case Motif::attraction:
        return phrase("Coach", "That lures %1 to %2, and then %3.")
            .with(men(finding.actor), line.to(ply).name(), move_as_clause(line, ply + 2, pupil));
    case Motif::x_ray:
        return phrase("Coach", "That works because %1 guards %2 through %3.")
            .with(men(finding.actor), line.to(ply).name(), men(finding.targets));
    default: return {};
    }
}

} // namespace champion::coach
