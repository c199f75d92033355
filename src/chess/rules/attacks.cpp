#include "chess/rules/attacks.h"

#include "chess/rules/magic_factors.h"

#include <span>

namespace champion::detail {
namespace {

struct Step {
    int columns;
    int rows;
};

constexpr std::array<Step, 4> diagonal_steps{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
constexpr std::array<Step, 4> straight_steps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
constexpr std::array<Step, 8> knight_steps{
    {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};

/// Repeats each step until it leaves the board or meets an occupied square.
Bitboard walk(Square from, std::span<const Step> steps, Bitboard occupied) {
    Bitboard reached;
    for (const Step step : steps) {
        Square at = from;
        while (const auto next = Square::at(at.column() + step.columns, at.row() + step.rows)) {
            at = *next;
            reached |= at;
            if (occupied.contains(at)) {
                break;
            }
        }
    }
    return reached;
}

/// Fills a slider's entries for one square, starting at `free`, and moves `free` past them.
Magic make_magic(Square from, std::span<const Step> steps, std::uint64_t factor, Bitboard*& free) {
    // A piece at the end of a ray blocks nothing.
    const Bitboard edges = (back_ranks & ~Bitboard(from.rank())) |
                           ((Bitboard(File::a) | File::h) & ~Bitboard(from.file()));
    const Bitboard blockers = walk(from, steps, {}) & ~edges;
    const Magic magic{blockers, factor, free, 64 - blockers.count()};
    Bitboard subset;
    do {
        free[magic.index(subset)] = walk(from, steps, subset);
        subset = Bitboard(subset.bits() - blockers.bits()) & blockers;
    } while (subset.any());
    free += std::size_t{1} << blockers.count();
    return magic;
}

} // namespace

AttackTables::AttackTables() {
    Bitboard* free = slides.data();
    for (const Square from : all_squares) {
        for (const Color color : both_colors) {
            pawn[color][from] = all_pawn_attacks(color, from);
        }
        knight[from] = walk(from, knight_steps, all_squares);
        king[from] =
            walk(from, diagonal_steps, all_squares) | walk(from, straight_steps, all_squares);
        diagonals[from] = walk(from, diagonal_steps, {});
        straights[from] = walk(from, straight_steps, {});
        bishop[from] = make_magic(from, diagonal_steps, bishop_factors[from], free);
        rook[from] = make_magic(from, straight_steps, rook_factors[from], free);

        for (const auto& steps : {diagonal_steps, straight_steps}) {
            for (const Square to : walk(from, steps, {})) {
                between[from][to] = walk(from, steps, to) & walk(to, steps, from);
                line[from][to] = (walk(from, steps, {}) & walk(to, steps, {})) | from | to;
            }
        }
    }
}

// Filled before any ordinary static object, so that those may hold positions.
[[gnu::init_priority(101)]] const AttackTables attack_tables;

} // namespace champion::detail
