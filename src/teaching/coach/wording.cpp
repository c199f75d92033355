#include "teaching/coach/wording.h"

#include "chess/notation/move_writer.h"
#include "chess/rules/names.h"
#include "teaching/coach/safety.h"

namespace champion::coach {
namespace {

Message man_in_words(const Position& position, Square square, const Pupil& pupil) {
    const Piece man = position.at(square);
    const bool is_yours = pupil.plays(man.color());
    if (man.role() == Role::king) {
        return is_yours ? phrase("Coach", "your king")
                        : phrase("Coach", "%1's king").with(name_of(man.color()));
    }
    return (is_yours ? your_man_on : the_man_on)(man.role(), square);
}

Message tell_pin(const Finding& pin, const Sequence& line, const Pupil& pupil) {
    const Position& position = line.after(pin.ply);
    const std::string moves = first_moves(line, pin.ply + 1, pupil);
    const auto man = [&](Square square) { return man_in_words(position, square, pupil); };
    const Message shielded = man(*pin.shielded);
    if (position.at(pin.actor).color() != line.side()) {
        return position.pinned().contains(pin.actor)
                   ? phrase("Coach", "%1 works because %2 is pinned, and cannot take on %3.")
                         .with(moves, man(pin.actor), pin.targets.first().name())
                   : phrase("Coach", "%1 works because %2 is pinned to %3.")
                         .with(moves, man(pin.actor), shielded);
    }
    const Square pinned = pin.targets.first();
    if (pin.actor == line.to(pin.ply)) {
        return phrase("Coach", "%1 pins %2 to %3.").with(moves, man(pinned), shielded);
    }
    return (line.reach(pin.ply).contains(pinned)
                ? phrase("Coach", "%1 attacks %2, which is pinned to %3.")
                : phrase("Coach", "After %1, %2 is pinned to %3."))
        .with(moves, man(pinned), shielded);
}

} // namespace

Message men_in_words(const Position& position, Bitboard men, const Pupil& pupil) {
    std::vector<Message> words;
    for (const Role role :
         {Role::king, Role::queen, Role::rook, Role::bishop, Role::knight, Role::pawn}) {
        for (const Square square : men& position.pieces(role)) {
            words.push_back(man_in_words(position, square, pupil));
        }
    }
    return listed(words);
}

Message post_in_words(const Position& position, Square square, Color owner, const Pupil& pupil) {
    return position.pieces(owner).contains(square) ? man_in_words(position, square, pupil)
                                                   : Message::verbatim(square.name());
}

std::string moves_in_prose(const Position& start, std::span<const Move> moves, MoveStyle style) {
    if (moves.size() == 1) {
        return write_move(start, moves.front(), style);
    }
    std::string text = numbered_moves(start, moves, style);
    for (auto gap = text.find(". "); gap != std::string::npos; gap = text.find(". ", gap)) {
        text.erase(gap + 1, 1);
    }
    return text;
}

std::string first_moves(const Sequence& line, std::size_t plies, const Pupil& pupil) {
    return moves_in_prose(line.start(), line.moves().first(std::min(plies, line.size())),
                          pupil.style);
}

Message tell(const Finding& finding, const Sequence& line, const Pupil& pupil) {
    const std::size_t ply = finding.ply;
    const Position& before = line.before(ply);
    const Position& after = line.after(ply);
    const std::string moves = first_moves(line, ply + 1, pupil);
    const auto men = [&](Bitboard squares) { return men_in_words(after, squares, pupil); };
    const auto taken = [&] { return man_in_words(before, line.move(ply).victim_square(), pupil); };
    const auto post = [&] {
        return post_in_words(after, finding.targets.first(), ~line.side(), pupil);
    };
    const auto next_move = [&] {
        return write_move(line.before(ply + 2), line.move(ply + 2), pupil.style);
    };
    switch (finding.motif) {
    case Motif::double_check:
        return phrase("Coach", "%1 is double check, from %2.").with(moves, men(after.checkers()));
    case Motif::fork: return phrase("Coach", "%1 forks %2.").with(moves, men(finding.targets));
    case Motif::double_attack:
        if (const Bitboard king = finding.targets & after.pieces(Role::king);
            king.any() && !after.in_check()) {
            return phrase("Coach", "%1 threatens mate, and attacks %2 as well.")
                .with(moves, men(finding.targets ^ king));
        }
        return phrase("Coach", "%1 attacks %2 at once.").with(moves, men(finding.targets));
    case Motif::skewer:
        return phrase("Coach", "%1 skewers %2, with %3 behind it.")
            .with(moves, men(finding.actor), men(finding.targets));
    case Motif::discovered_check:
        return phrase("Coach", "%1 uncovers check from %2.").with(moves, men(finding.actor));
    case Motif::discovered_attack:
        return phrase("Coach", "%1 uncovers an attack by %2 on %3.")
            .with(moves, men(finding.actor), men(finding.targets));
    case Motif::trapped_piece:
        return phrase("Coach", "After %1, %2 is trapped.").with(moves, men(finding.targets));
    case Motif::pin: return tell_pin(finding, line, pupil);
    case Motif::capturing_defender:
        return phrase("Coach", "%1 removes %2, which guards %3.").with(moves, taken(), post());
    case Motif::deflection:
        if (!attacks_from(after, finding.actor).contains(finding.targets.first())) {
            return phrase("Coach", "%1 draws %2 away, which allows %3.")
                .with(moves, men(finding.actor), next_move());
        }
        return phrase("Coach", "%1 draws %2 away from guarding %3.")
            .with(moves, men(finding.actor), post());
    case Motif::interference:
        return phrase("Coach", "After %1, %2 no longer guards %3.")
            .with(first_moves(line, ply + 2, pupil), men(finding.actor), post());
    case Motif::attraction:
        return phrase("Coach", "%1 draws %2 to %3, where %4 attacks it.")
            .with(moves, men(finding.actor), line.to(ply).name(), next_move());
    case Motif::hanging_piece:
        if (after.placement().attackers(line.to(ply), ~line.side()).any()) {
            return {}; // It is taken by a cheaper man, and the count of material says that best.
        }
        return phrase("Coach", "%1 takes %2, which nothing guards.").with(moves, taken());
    case Motif::intermezzo:
        return phrase("Coach", "%1 comes first, and only then %2.").with(moves, next_move());
    case Motif::x_ray:
        return phrase("Coach", "%1 works because %2 guards %3 through %4.")
            .with(moves, men(finding.actor), line.to(ply).name(), men(finding.targets));
    case Motif::under_promotion:
    case Motif::promotion:
        return phrase("Coach", "%1 makes a new %2.")
            .with(moves, name_of(line.move(ply).promoted_to()));
    case Motif::sacrifice:
        return phrase("Coach", "%1 offers %2.").with(moves, a_man(line.mover(ply)));
    default: return {};
    }
}

Message tell_shape(Motif shape) {
    return phrase("Coach", "The pattern: %1.").with(name_of(shape));
}

} // namespace champion::coach
