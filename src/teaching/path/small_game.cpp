#include "teaching/path/small_game.h"

#include "chess/rules/attacks.h"

#include <algorithm>
#include <queue>
#include <set>

namespace champion::path {
namespace {

using Kind = SmallGame::Kind;
using State = SmallGame::State;

std::vector<Hop> hops_of(const SmallGame& game, Color side) {
    std::vector<Hop> hops;
    for (const Square from : game.men.pieces(side)) {
        for (const Square to : game.reach(from)) {
            hops.push_back({from, to});
        }
    }
    return hops;
}

bool promotes(const Placement& men, Hop hop) {
    return men.at(hop.from).role() == Role::pawn && back_ranks.contains(hop.to);
}

void move_man(Placement& men, Hop hop) {
    const bool is_promotion = promotes(men, hop);
    const Piece piece = men.remove(hop.from);
    men.set(hop.to, is_promotion ? Piece(piece.color(), Role::queen) : piece);
}

/// How much Black likes a move: first a new queen, then a capture, then a safe step with the pawn
/// that is furthest on.
int appeal_of(const Placement& men, Hop hop) {
    Placement after = men;
    move_man(after, hop);
    const Piece victim = men.at(hop.to);
    const bool is_safe = after.attackers(hop.to, Color::white).empty();
    return (promotes(men, hop) ? 1000 : 0) + (victim ? 100 + worth_in_pawns[victim.role()] : 0) +
           (is_safe ? 20 : 0) + hop.to.seen_by(Color::black).row();
}

/// In a walk it is never too high, so the first way that is found is a shortest one. In a race it
/// is doubled, which finds some way much sooner.
int moves_still_needed(const SmallGame& game) {
    const int men = game.men.pieces(Color::black).count();
    if (game.kind != Kind::race) {
        return game.stars.any() ? game.stars.count() : men;
    }
    const Bitboard pawns = game.men.pieces(Color::white, Role::pawn);
    return 2 * (pawns.any() ? std::min(men, 7 - pawns.last().row()) : men);
}

std::array<std::uint64_t, 8> identity_of(const SmallGame& game) {
    std::array<std::uint64_t, 8> identity{};
    std::ranges::transform(all_roles, identity.begin(),
                           [&](Role role) { return game.men.pieces(role).bits(); });
    identity[6] = game.men.pieces(Color::white).bits();
    identity[7] = game.stars.bits();
    return identity;
}

} // namespace

Bitboard SmallGame::reach(Square from) const {
    const Piece piece = men.at(from);
    if (!piece) {
        return {};
    }
    const Color side = piece.color();
    const Bitboard attacked = attacks(piece, from, men.occupied());
    if (piece.role() != Role::pawn) {
        return attacked & ~men.pieces(side);
    }
    const Bitboard step = Bitboard(from).shifted(forward(side)) & ~men.occupied();
    const Bitboard second_step =
        (step & relative_rank(side, Rank::third)).shifted(forward(side)) & ~men.occupied();
    return step | second_step | (attacked & men.pieces(~side));
}

void SmallGame::play(Hop hop) {
    const bool wins_race = kind == Kind::race && promotes(men, hop);
    const bool had_stars = stars.any();
    move_man(men, hop);
    stars &= ~Bitboard(hop.to);
    const bool is_done = had_stars ? stars.empty() : men.pieces(Color::black).empty();
    const bool is_caught = kind == Kind::guarded && reply();
    const bool black_is_stuck = kind == Kind::race && !reply();
    if (wins_race || black_is_stuck || (is_done && !is_caught)) {
        state = State::won;
    }
}

std::optional<Hop> SmallGame::reply() const {
    if (kind == Kind::walk || state != State::going) {
        return std::nullopt;
    }
    std::vector<Hop> hops = hops_of(*this, Color::black);
    std::erase_if(hops, [this](Hop hop) { return kind == Kind::guarded && !men.at(hop.to); });
    const auto best =
        std::ranges::max_element(hops, {}, [this](Hop hop) { return appeal_of(men, hop); });
    return best != hops.end() ? std::optional(*best) : std::nullopt;
}

void SmallGame::answer() {
    if (const auto hop = reply()) {
        state = kind == Kind::guarded || promotes(men, *hop) ? State::lost : state;
        move_man(men, *hop);
    }
    if (state == State::going && hops_of(*this, Color::white).empty()) {
        state = State::lost;
    }
}

std::vector<Hop> way_to_win(const SmallGame& game) {
    constexpr std::size_t most_nodes = 30'000; // A few hundredths of a second.
    struct Node {
        SmallGame game;
        std::size_t parent = 0;
        Hop hop;
        int depth = 0;
    };
    std::vector<Node> nodes{{game}};
    std::set seen{identity_of(game)};

    // An A* search. Each entry is the estimate of a node's whole way, and then its index.
    using Entry = std::pair<int, std::size_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    open.emplace(0, 0);
    while (game.state == State::going && !open.empty() && nodes.size() < most_nodes) {
        const std::size_t index = open.top().second;
        open.pop();
        for (const Hop hop : hops_of(nodes[index].game, Color::white)) {
            Node next{nodes[index].game, index, hop, nodes[index].depth + 1};
            next.game.play(hop);
            next.game.answer();
            if (next.game.state == State::won) {
                std::vector<Hop> way{hop};
                for (std::size_t at = index; at != 0; at = nodes[at].parent) {
                    way.insert(way.begin(), nodes[at].hop);
                }
                return way;
            }
            if (next.game.state == State::going && seen.insert(identity_of(next.game)).second) {
                open.emplace(next.depth + moves_still_needed(next.game), nodes.size());
                nodes.push_back(next);
            }
        }
    }
    return {};
}

} // namespace champion::path
