#include "teaching/repertoire/played_games.h"

#include <algorithm>

namespace champion::repertoire {
namespace {

using Counts = std::map<Key, std::map<std::uint16_t, std::size_t>>;

void add_usual_moves(Repertoire& repertoire, const Position& position, Counts& counts,
                     std::size_t least) {
    std::vector<std::pair<std::size_t, std::uint16_t>> usual;
    for (const auto& [move, count] : std::exchange(counts[position.key()], {})) {
        if (count >= least) {
            usual.emplace_back(count, move);
        }
    }
    std::ranges::sort(usual, std::greater());
    if (position.turn() == repertoire.side() && !usual.empty()) {
        usual.resize(1);
    }
    for (const auto& [count, bits] : usual) {
        repertoire.add(position, Move::from_bits(bits));
        add_usual_moves(repertoire, position.after(Move::from_bits(bits)), counts, least);
    }
}

} // namespace

std::optional<Departure> departure_in(const Line& game, const Repertoire& repertoire) {
    std::optional<std::size_t> left_at;
    Position position = game.start();
    for (std::size_t ply = 0; ply < game.moves().size() && game.moves()[ply] != Move::pass();
         ++ply) {
        const Move move = game.moves()[ply];
        const Position after = position.after(move);
        if (repertoire.entry(position, move) != nullptr || !repertoire.moves_in(after).empty()) {
            left_at.reset();
        } else if (!repertoire.moves_in(position).empty()) {
            left_at = ply;
        }
        position = after;
    }
    if (!left_at) {
        return std::nullopt;
    }
    Departure departure{game.first(*left_at), game.moves()[*left_at]};
    departure.is_own = departure.line.position().turn() == repertoire.side();
    std::ranges::transform(repertoire.moves_in(departure.line.position()),
                           std::back_inserter(departure.prepared), &Entry::move);
    return departure;
}

Repertoire repertoire_from(std::span<const Line> games, Color side) {
    constexpr std::size_t plies = 20;
    Counts counts;
    for (const Line& game : games) {
        const auto end = std::ranges::find(game.moves(), Move::pass()) - game.moves().begin();
        for (std::size_t ply = 0; ply < std::min(static_cast<std::size_t>(end), plies); ++ply) {
            ++counts[game.keys()[ply]][game.moves()[ply].bits()];
        }
    }
    Repertoire repertoire(side);
    add_usual_moves(repertoire, Position(), counts, 2 + games.size() / 200);
    return repertoire;
}

} // namespace champion::repertoire
