#include "chess/arbiter/mating.h"

#include "chess/arbiter/mating/exhaustion.h"
#include "chess/arbiter/mating/helpmate.h"
#include "chess/arbiter/mating/nets.h"
#include "chess/arbiter/mating/prospects.h"
#include "chess/rules/legal_moves.h"
#include "chess/rules/material.h"

namespace champion {
namespace {

using namespace mating;

bool is_plainly_drawn(const Position& position) {
    if (count_legal_moves(position) == 0) {
        return !position.in_check();
    }
    return is_hopeless(position, Color::white) && is_hopeless(position, Color::black);
}

/// A short line from a dead position to one that is plainly drawn. Empty if play only circles.
std::vector<Move> line_to_plain_draw(const Position& position, int plies) {
    const MoveList moves = plies > 0 ? legal_moves(position) : MoveList();
    for (const Move move : moves) {
        if (is_plainly_drawn(position.after(move))) {
            return {move};
        }
    }
    if (moves.empty()) {
        return {};
    }
    std::vector<Move> line = line_to_plain_draw(position.after(moves[0]), plies - 1);
    if (!line.empty()) {
        line.insert(line.begin(), moves[0]);
    }
    return line;
}

/// Whether both sides can shuffle for a few moves, with nothing taken and no pawn moved.
bool can_mark_time(Position position) {
    constexpr int plies = 4;
    for (int ply = 0; ply < plies; ++ply) {
        const MoveList moves = legal_moves(position, ~position.pieces(Role::pawn));
        const auto* quiet =
            std::ranges::find_if(moves, [&](Move move) { return !position.captured_by(move); });
        if (quiet == moves.end()) {
            return false;
        }
        position = position.after(*quiet);
    }
    return true;
}

/// A corner is the easiest place to be mated in.
Bitboard likeliest_mating_squares(const Position& position, Color side) {
    const Bitboard squares = mating_squares(mobility_of(position), side);
    const Bitboard corners = squares & back_ranks & (Bitboard(File::a) | File::h);
    return corners.any() ? corners : squares;
}

} // namespace

Deadness why_dead(const Position& position) {
    if (is_insufficient_material(position.placement())) {
        return {Deadness::Why::material};
    }
    constexpr int longest_line = 8;
    auto line = line_to_plain_draw(position, is_plainly_drawn(position) ? 0 : longest_line);
    const auto why = line.empty() ? Deadness::Why::blockade : Deadness::Why::forced;
    return {why, mobility_of(position).wall, std::move(line)};
}

bool is_quickly_proved_dead(const Position& position) {
    if (is_insufficient_material(position.placement())) {
        return true;
    }
    // With no wall, only a few forced moves can kill a position.
    const Bitboard pawns = position.pieces(Role::pawn);
    const bool is_walled = (pawns.shifted(8) & pawns).any() && mobility_of(position).wall.any();
    if (!is_walled && can_mark_time(position)) {
        return false;
    }
    const std::uint64_t nodes = is_walled ? 20'000 : 1'000;
    return std::ranges::all_of(both_colors, [&](Color side) {
        return lacks_material(position.placement(), side) ||
               (is_walled && is_hopeless(position, side)) ||
               try_every_line(position, side, {nodes, {}}).is_ruled_out();
    });
}

MatingChance can_mate(const Position& position, Color side, const std::stop_token& stop) {
    if (count_legal_moves(position) == 0) {
        return {position.in_check() && position.turn() != side, {}};
    }
    if (is_hopeless(position, side)) {
        return {false, {}};
    }
    // A short turn for each search settles most positions, and a long one the rest.
    const Bitboard scaffolds = likeliest_mating_squares(position, side);
    for (const std::uint64_t nodes : {60'000, 800'000}) {
        if (auto chance = try_every_line(position, side, {nodes * 3, stop}); chance.is_decided()) {
            return chance;
        }
        if (auto chance = seek_helpmate(position, side, scaffolds, {nodes, stop});
            chance.is_decided()) {
            return chance;
        }
    }
    return {};
}

} // namespace champion
