#include "teaching/coach/motifs/mating_patterns.h"

#include "chess/rules/distance.h"
#include "teaching/coach/motifs/mating_net.h"

namespace champion::coach {
namespace {

bool is_check_by_major_piece(const MatingNet& net) {
    return net.is_check_by(Role::rook) || net.is_check_by(Role::queen);
}

bool is_contact_check_by(const MatingNet& net, Role role) {
    return net.is_check_by(role) && net.is_contact_check();
}

/// The squares that are exactly two king's steps from `square`.
Bitboard two_steps_from(Square square) {
    Bitboard near;
    for (const Square neighbour : king_attacks(square)) {
        near |= king_attacks(neighbour);
    }
    return near & ~king_attacks(square) & ~Bitboard(square);
}

// In a smothered mate a knight checks, and the king's own men stand on all his squares.
bool is_smothered_mate(const MatingNet& net) {
    return net.is_check_by(Role::knight) && net.flights().empty();
}

// In a back-rank mate a rook or queen checks along the king's first rank, and his own men, a pawn
// among them, keep him from leaving it. Against a check from afar he may have one square of luft
// that is guarded.
bool is_back_rank_mate(const MatingNet& net) {
    const Bitboard rank = relative_rank(net.loser(), Rank::first);
    const bool is_along_the_rank = rank.contains(net.king()) && rank.contains(net.checker());
    const Bitboard luft = net.flights() & ~rank;
    const bool is_walled_in = luft.empty() || (!luft.several() && !net.is_contact_check());
    const bool has_pawn_in_wall = (net.blocked_by(Role::pawn) & ~rank).any();
    return is_check_by_major_piece(net) && is_along_the_rank && is_walled_in && has_pawn_in_wall;
}

// In Anastasia's mate a rook or queen checks along the side of the board. A man of the king's own
// stands beside him on the next file, and a knight guards the rest of his squares there.
bool is_anastasias_mate(const MatingNet& net) {
    const Bitboard file = net.king().file();
    const bool is_along_the_side = side_files.contains(net.king()) && file.contains(net.checker());
    const bool own_man_helps = (net.blocked() & net.king().rank()).any();
    const bool knight_helps = (net.gaps() & ~file).any() && net.closers(Role::knight).any();
    return is_check_by_major_piece(net) && is_along_the_side && own_man_helps && knight_helps;
}

// In the Arabian mate a rook checks a cornered king from the next square. A knight, two squares
// from him on the diagonal, defends the rook and guards the square that it does not.
bool is_arabian_mate(const MatingNet& net) {
    return is_contact_check_by(net, Role::rook) && net.is_in_corner() &&
           (net.closers(Role::knight) & diagonals_from(net.king())).any();
}

// In the hook mate a rook checks from the next square. A knight that also touches the king defends
// the rook, a pawn defends the knight, and those three take all his flights.
bool is_hook_mate(const MatingNet& net) {
    const Bitboard knights =
        net.helpers(Role::knight) & knight_attacks(net.checker()) & king_attacks(net.king());
    const Bitboard pawns = net.helpers(Role::pawn) & all_pawn_attacks(net.loser(), knights);
    return is_contact_check_by(net, Role::rook) && pawns.any() && net.is_closed_by(knights | pawns);
}

/// Whether the diagonal through two squares runs the way of a1-h8, and not the way of h1-a8.
bool is_rising(Square one, Square other) {
    return (one.column() < other.column()) == (one.row() < other.row());
}

/// For a mate by two bishops alone, whether the second guards a gap across the line of the first.
std::optional<bool> do_bishops_cross(const MatingNet& net) {
    const Bitboard partners = net.closers(Role::bishop);
    if (!net.is_check_by(Role::bishop) || partners.empty()) {
        return std::nullopt;
    }
    return is_rising(partners.first(), net.gaps().first()) != is_rising(net.checker(), net.king());
}

// In Boden's mate a bishop checks, and a second takes the remaining flights on a diagonal that
// crosses the first one's.
bool is_bodens_mate(const MatingNet& net) {
    return do_bishops_cross(net) == true;
}

// The double-bishop mate is the same, but the two diagonals run side by side.
bool is_double_bishop_mate(const MatingNet& net) {
    return do_bishops_cross(net) == false;
}

// In the kill box a rook checks from the next square. The queen defends it from two squares away on
// a diagonal, a knight's move from the king, and takes his remaining flights.
bool is_kill_box_mate(const MatingNet& net) {
    const Bitboard far_corner =
        diagonals_from(net.checker()) & two_steps_from(net.checker()) & knight_attacks(net.king());
    return is_contact_check_by(net, Role::rook) && (net.closers(Role::queen) & far_corner).any();
}

// In Vuković's mate a defended rook stands straight in front of a king on the edge, and a knight
// just behind it guards the squares at his sides.
bool is_vukovics_mate(const MatingNet& net) {
    const Bitboard behind_rook =
        line_through(net.king(), net.checker()) & two_steps_from(net.king());
    const bool has_side_flight = (net.flights() & net.edges()).any();
    return is_contact_check_by(net, Role::rook) && net.is_head_on() && has_side_flight &&
           (net.helpers(Role::knight) & behind_rook).any();
}

// In the blind-swine mate a rook stands straight in front of a king on the edge. A second rook
// beside it defends it and guards one square at his side, and his own man fills the other.
bool is_blind_swine_mate(const MatingNet& net) {
    return is_contact_check_by(net, Role::rook) && net.is_head_on() &&
           (net.closers(Role::rook) & king_attacks(net.king())).any();
}

// In the triangle mate the queen and a rook both touch the king diagonally, on one rank or file.
// She checks, and the rook defends her and takes his remaining flights.
bool is_triangle_mate(const MatingNet& net) {
    const Bitboard touching = king_attacks(net.king()) & diagonals_from(net.king());
    const Bitboard rooks = net.helpers(Role::rook) & touching & straights_from(net.checker());
    return net.is_check_by(Role::queen) && touching.contains(net.checker()) &&
           net.is_closed_by(rooks);
}

/// Whether the queen touches the king, and his own men stand on both squares that she cannot reach.
bool has_tail_of_own_men(const MatingNet& net) {
    const Bitboard tail = king_attacks(net.king()) & knight_attacks(net.checker());
    return is_contact_check_by(net, Role::queen) && (tail & net.blocked()).count() == 2;
}

// In the dovetail mate the queen touches the king diagonally, and his own men stand on the two
// squares that she cannot reach.
bool is_dovetail_mate(const MatingNet& net) {
    return has_tail_of_own_men(net) && diagonals_from(net.king()).contains(net.checker());
}

// The swallow's-tail mate is the same, but she touches him on his rank or file.
bool is_swallows_tail_mate(const MatingNet& net) {
    return has_tail_of_own_men(net) && straights_from(net.king()).contains(net.checker());
}

// In the epaulette mate the queen stands two squares in front of a king on the edge, and his own
// men stand on both sides of him.
bool is_epaulette_mate(const MatingNet& net) {
    return net.is_check_by(Role::queen) && net.is_head_on() &&
           king_steps(net.checker(), net.king()) == 2 && (net.blocked() & net.edges()).count() == 2;
}

// In the Opera mate a rook checks along the edge from the next square. A bishop defends it, and the
// king's own men take whatever those two do not.
bool is_opera_mate(const MatingNet& net) {
    return is_contact_check_by(net, Role::rook) && net.edges().contains(net.checker()) &&
           net.closers(Role::bishop).any();
}

// In Morphy's mate a bishop checks a cornered king, his own man takes one square, and a rook guards
// the way out.
bool is_morphys_mate(const MatingNet& net) {
    return net.is_check_by(Role::bishop) && net.is_in_corner() && net.blocked().any() &&
           net.closers(Role::rook).any();
}

// In Pillsbury's mate a rook checks from in front, down an open line, and a bishop guards the
// corner beside the king.
bool is_pillsburys_mate(const MatingNet& net) {
    return net.is_check_by(Role::rook) && net.is_head_on() && !net.is_contact_check() &&
           (net.gaps() & corners).any() && net.closers(Role::bishop).any();
}

// In the balestra mate a bishop checks from a distance, and the queen, a knight's move from the
// king, takes his remaining flights.
bool is_balestra_mate(const MatingNet& net) {
    return net.is_check_by(Role::bishop) && !net.is_contact_check() &&
           (net.closers(Role::queen) & knight_attacks(net.king())).any();
}

// In the corner mate a knight checks a cornered king, his own man takes one square, and a rook or
// queen holds him on the edge.
bool is_corner_mate(const MatingNet& net) {
    return net.is_check_by(Role::knight) && net.is_in_corner() && net.blocked().any() &&
           (net.closers(Role::rook) | net.closers(Role::queen)).any();
}

struct MatingPattern {
    Motif motif;
    bool (*fits)(const MatingNet& net);
};

/// A mate is given the first of these names that fits it.
constexpr auto mating_patterns = std::to_array<MatingPattern>({
    {Motif::smothered_mate, is_smothered_mate},
    {Motif::back_rank_mate, is_back_rank_mate},
    {Motif::arabian_mate, is_arabian_mate},
    {Motif::hook_mate, is_hook_mate},
    {Motif::anastasia_mate, is_anastasias_mate},
    {Motif::boden_mate, is_bodens_mate},
    {Motif::double_bishop_mate, is_double_bishop_mate},
    {Motif::kill_box_mate, is_kill_box_mate},
    {Motif::vukovic_mate, is_vukovics_mate},
    {Motif::blind_swine_mate, is_blind_swine_mate},
    {Motif::triangle_mate, is_triangle_mate},
    {Motif::dovetail_mate, is_dovetail_mate},
    {Motif::swallows_tail_mate, is_swallows_tail_mate},
    {Motif::epaulette_mate, is_epaulette_mate},
    {Motif::opera_mate, is_opera_mate},
    {Motif::morphys_mate, is_morphys_mate},
    {Motif::pillsburys_mate, is_pillsburys_mate},
    {Motif::balestra_mate, is_balestra_mate},
    {Motif::corner_mate, is_corner_mate},
});

} // namespace

std::optional<Motif> mating_pattern_of(const Position& mate) {
    if (mate.checkers().several()) {
        return std::nullopt;
    }
    const MatingNet net(mate);
    for (const MatingPattern& pattern : mating_patterns) {
        if (pattern.fits(net)) {
            return pattern.motif;
        }
    }
    return std::nullopt;
}

} // namespace champion::coach
