// A move either stays in the table, or leaves it by a capture or a promotion for one that is known.
// Each position counts its moves of the first kind. Then, nearest mates first, a lost position
// makes those before it won, and a won position counts them down: one with no moves left is lost.

#include "engines/tablebases/retrograde.h"

#include "chess/rules/attacks.h"

#include <algorithm>
#include <cstring>

namespace champion::tablebases {
namespace {

constexpr std::uint8_t cannot_lose = 128; // Added to the count, so that it never reaches zero.
constexpr std::uint8_t impossible = 255;

/// A layout with its men to hand.
struct Situation {
    explicit Situation(const TableLayout& from)
        : layout(from),
          count(from.material.second ? 4 : 3),
          men{Piece(Color::white, Role::king), Piece(Color::black, Role::king), from.material.first,
              from.material.second} {
        for (int man = 0; man < count; ++man) {
            sides[men[man].color()] |= layout.squares[man];
        }
    }

    Bitboard occupied() const { return sides[Color::white] | sides[Color::black]; }
    Square king(Color side) const { return layout.squares[static_cast<std::size_t>(side)]; }

    /// What the men of `side` attack, but for any on `taken`.
    Bitboard attacks_of(Color side, Bitboard blockers, Bitboard taken = {}) const {
        Bitboard attacked;
        for (int man = 0; man < count; ++man) {
            if (men[man].color() == side && !taken.contains(layout.squares[man])) {
                attacked |= attacks(men[man], layout.squares[man], blockers);
            }
        }
        return attacked;
    }

    bool is_possible() const {
        for (int man = 2; man < count; ++man) {
            if (men[man].role() == Role::pawn && back_ranks.contains(layout.squares[man])) {
                return false;
            }
        }
        return occupied().count() == count &&
               !attacks_of(layout.turn, occupied()).contains(king(~layout.turn));
    }

    /// With so few men, the only thing that can threaten the king is the one other enemy man.
    Bitboard legal_targets(int man) const {
        const Color us = layout.turn;
        const Square from = layout.squares[man];
        const Bitboard others = occupied() ^ from;
        if (men[man].role() == Role::king) {
            return king_attacks(from) & ~sides[us] & ~attacks_of(~us, others);
        }
        Bitboard targets = attacks(men[man], from, others) & ~sides[us];
        if (men[man].role() == Role::pawn) {
            const Bitboard step = Bitboard(from + forward(us)) & ~others;
            targets = (targets & sides[~us]) | step |
                      ((step & relative_rank(us, Rank::third)).shifted(forward(us)) & ~others);
        }
        if (const Bitboard enemy = sides[~us] ^ king(~us);
            enemy.any() && attacks_of(~us, others).contains(king(us))) {
            targets &= between(king(us), enemy.first()) | enemy;
        }
        return targets;
    }

    /// Where a man of the side that has just moved may have come from, without taking anything.
    Bitboard origins(int man) const {
        const Square to = layout.squares[man];
        if (men[man].role() != Role::pawn) {
            return attacks(men[man], to, occupied()) & ~occupied();
        }
        const Color side = men[man].color();
        const Bitboard step = Bitboard(to - forward(side)) & ~occupied() & ~back_ranks;
        return step |
               ((step & relative_rank(side, Rank::third)).shifted(-forward(side)) & ~occupied());
    }

    /// Whether that move of a pawn is a double step past an enemy pawn.
    bool invites_en_passant(int man, Square from, Square to) const {
        const Color side = men[man].color();
        return men[man].role() == Role::pawn && to == from + 2 * forward(side) && count == 4 &&
               men[5 - man] == Piece(~side, Role::pawn) &&
               pawn_attacks(side, from + forward(side)).contains(layout.squares[5 - man]);
    }

    TableLayout layout;
    int count;
    std::array<Piece, most_men> men;
    ByColor<Bitboard> sides{};
};

class Solver {
public:
    /// `rough` is this ending solved without en passant, or null.
    Solver(MaterialKey material, const TableSet& known, const EndingTable* rough)
        : material_(material),
          has_pawns_(material.pawns() > 0),
          known_(known),
          rough_(rough),
          verdicts_(material.table_size()),
          moves_left_(verdicts_.size()),
          slowest_exit_(verdicts_.size()) {}

    EndingTable run(const std::stop_token& stop) && {
        for (std::size_t index = 0; index < verdicts_.size(); ++index) {
            if (index % 65536 == 0 && stop.stop_requested()) {
                return {};
            }
            survey(index);
        }
        for (int plies = 0; plies <= longest_; ++plies) {
            if (stop.stop_requested()) {
                return {};
            }
            const Verdict level = Verdict::mate_in_plies(plies);
            const std::uint8_t* const end = verdicts_.data() + verdicts_.size();
            for (const std::uint8_t* at = verdicts_.data();
                 (at = static_cast<const std::uint8_t*>(std::memchr(at, level.byte(), end - at))) !=
                 nullptr;
                 ++at) {
                pass_back(at - verdicts_.data(), level);
            }
        }
        return std::move(verdicts_);
    }

private:
    Verdict look_up(const TableLayout& any) const {
        const TableLayout layout = any.normalised();
        return layout.material.first
                   ? Verdict::from_byte(
                         (*known_[layout.material.id()])[layout.index(layout.material.pawns() > 0)])
                   : Verdict();
    }

    /// The best that the mover can have by a capture or a promotion on `to`.
    Verdict after_exit(const Situation& scene, int man, Square to) const {
        TableLayout next = scene.layout;
        next.turn = ~next.turn;
        for (int other = 2; other < scene.count; ++other) {
            if (next.squares[other] == to) {
                (other == 2 ? next.material.first : next.material.second) = {};
            }
        }
        next.squares[man] = to;
        if (scene.men[man].role() != Role::pawn || !back_ranks.contains(to)) {
            return look_up(next).before_the_move();
        }
        Verdict best = Verdict::mate_in_plies(0);
        for (const Role role : promotion_roles) {
            (man == 2 ? next.material.first : next.material.second) = {scene.layout.turn, role};
            best = std::max(best, look_up(next).before_the_move());
        }
        return best;
    }

    /// No later double step can meet en passant again, so from here on the rough table is exact.
    Verdict after_double_step(const Situation& scene, int man, Square to) const {
        const Square passed = to - forward(scene.layout.turn);
        TableLayout next = scene.layout;
        next.turn = ~next.turn;
        next.squares[man] = to;
        const Situation stepped(next);
        Verdict theirs = Verdict::from_byte((*rough_)[next.index(true)]);
        const bool has_other_moves =
            (stepped.legal_targets(static_cast<int>(next.turn)) | stepped.legal_targets(5 - man))
                .any();
        next.turn = ~next.turn;
        next.squares[5 - man] = passed;
        (man == 2 ? next.material.first : next.material.second) = {};
        const Verdict by_taking = look_up(next).before_the_move();
        theirs = has_other_moves ? std::max(theirs, by_taking) : by_taking;
        return theirs.before_the_move();
    }

    /// How many of a man's moves stay in the table. `by_exit` is raised to the best of the others.
    int count_staying(const Situation& scene, int man, std::optional<Verdict>& by_exit) const {
        const Bitboard enemy = scene.sides[~scene.layout.turn];
        const bool is_pawn = scene.men[man].role() == Role::pawn;
        Bitboard targets = scene.legal_targets(man);
        for (const Square to : is_pawn ? targets : (targets & enemy)) {
            if ((enemy | (is_pawn ? back_ranks : Bitboard())).contains(to)) {
                by_exit = std::max(by_exit, std::optional(after_exit(scene, man, to)));
                targets ^= to;
            } else if (rough_ != nullptr &&
                       scene.invites_en_passant(man, scene.layout.squares[man], to)) {
                by_exit = std::max(by_exit, std::optional(after_double_step(scene, man, to)));
                targets ^= to;
            }
        }
        return targets.count();
    }

    void survey(std::size_t index) {
        const Situation scene(TableLayout::at(material_, index));
        if (!scene.is_possible()) {
            moves_left_[index] = impossible;
            return;
        }
        const Color us = scene.layout.turn;
        std::optional<Verdict> by_exit;
        int staying = 0;
        for (int man = 0; man < scene.count; ++man) {
            if (scene.men[man].color() == us) {
                staying += count_staying(scene, man, by_exit);
            }
        }
        if (!by_exit && staying == 0) {
            const bool is_mate = scene.attacks_of(~us, scene.occupied()).contains(scene.king(us));
            by_exit = is_mate ? Verdict::mate_in_plies(0) : Verdict();
        }
        moves_left_[index] =
            static_cast<std::uint8_t>(staying + (by_exit && !by_exit->is_loss() ? cannot_lose : 0));
        slowest_exit_[index] = by_exit.value_or(Verdict()).byte();
        if (by_exit && (by_exit->is_win() || staying == 0)) {
            settle(index, *by_exit);
        }
    }

    void pass_back(std::size_t index, Verdict verdict) {
        const Situation scene(TableLayout::at(material_, index));
        const Verdict earlier = verdict.before_the_move();
        for (int man = 0; man < scene.count; ++man) {
            TableLayout before = scene.layout;
            before.turn = ~before.turn;
            for (const Square from :
                 scene.men[man].color() == before.turn ? scene.origins(man) : Bitboard()) {
                if (rough_ != nullptr &&
                    scene.invites_en_passant(man, from, scene.layout.squares[man])) {
                    continue;
                }
                before.squares[man] = from;
                const std::size_t there = before.index(has_pawns_);
                if (moves_left_[there] == impossible) {
                    continue;
                }
                if (earlier.is_win()) {
                    if (verdicts_[there] == 0 || verdicts_[there] > earlier.byte()) {
                        settle(there, earlier);
                    }
                } else if (--moves_left_[there] == 0) {
                    settle(there,
                           Verdict::from_byte(std::max(earlier.byte(), slowest_exit_[there])));
                }
            }
        }
    }

    void settle(std::size_t index, Verdict verdict) {
        verdicts_[index] = verdict.byte();
        longest_ = std::max(longest_, verdict.plies());
    }

    MaterialKey material_;
    bool has_pawns_;
    const TableSet& known_;
    const EndingTable* rough_;
    EndingTable verdicts_; // A win through an exit stands here until a quicker one is found.
    std::vector<std::uint8_t> moves_left_;
    std::vector<std::uint8_t> slowest_exit_;
    int longest_ = 0;
};

} // namespace

EndingTable solve(MaterialKey material, const TableSet& known, const std::stop_token& stop) {
    EndingTable table = Solver(material, known, nullptr).run(stop);
    const bool has_en_passant = material.pawns() == 2 && material.second.color() == Color::black;
    return has_en_passant && !table.empty() ? Solver(material, known, &table).run(stop) : table;
}

} // namespace champion::tablebases
