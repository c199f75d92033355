#include "training/starts.h"

#include "chess/pgn/reader.h"
#include "chess/rules/exchange.h"
#include "chess/rules/legal_moves.h"
#include "core/os/files.h"

namespace champion::training {
namespace {

constexpr double chess960_share = 0.1;
constexpr std::size_t opening_plies = 24;
constexpr std::size_t last_ply_to_start_from = 70;
constexpr int pieces_in_an_attack = 3;

Line random_opening(Random& random) {
    Setup setup = Position().setup();
    if (random.chance(chess960_share)) {
        setup.placement = Placement::chess960(static_cast<int>(random.below(960)));
        setup.castling_rooks = setup.placement.pieces(Role::rook);
    }
    Line line(*Position::from(setup));
    for (std::size_t left = 8 + random.below(2); left > 0; --left) {
        if (const MoveList moves = legal_moves(line.position()); !moves.empty()) {
            line.play(random.pick(moves));
        }
    }
    return line;
}

/// Whether several pieces of the side to move bear on the squares round the other king.
bool is_attacking(const Position& position) {
    const Color us = position.turn();
    Bitboard attackers;
    for (const Square square : king_attacks(position.king(~us))) {
        attackers |= position.placement().attackers(square, us);
    }
    return (attackers & ~position.pieces(Role::pawn)).count() >= pieces_in_an_attack;
}

/// One from the opening, one from anywhere, and the first in which a king is under attack.
void take_positions(const Line& game, std::vector<Position>& taken, Random& random) {
    std::vector<Position> positions{game.start()};
    for (const Move move : game.moves()) {
        positions.push_back(positions.back().after_move_or_pass(move));
    }
    for (const std::size_t plies : {opening_plies, last_ply_to_start_from}) {
        taken.push_back(positions[random.below(std::min(plies, positions.size()))]);
    }
    if (const auto attack = std::ranges::find_if(positions, is_attacking);
        attack != positions.end()) {
        taken.push_back(*attack);
    }
}

} // namespace

Move harmless_move(const Position& position, Random& random) {
    MoveList harmless;
    for (const Move move : legal_moves(position)) {
        if (exchange_wins(position, move, 0)) {
            harmless.push_back(move);
        }
    }
    return harmless.empty() ? Move{} : random.pick(harmless);
}

Expected<void, std::string> Starts::add_file(const std::filesystem::path& path, Random& random) {
    auto input = os::InputFile::open(path);
    if (!input) {
        return failure(input.error().english());
    }
    pgn::Reader reader([&](std::span<char> buffer) { return input->read(buffer); });
    std::vector<Position> taken;
    while (const auto reading = reader.next()) {
        if (reading->fault) {
            return failure(pgn::describe_fault(*reading, path.string()).english());
        }
        const GameTree& tree = reading->game.tree;
        take_positions(tree.line_to(tree.end_of_line()), taken, random);
    }
    std::erase_if(taken, [](const Position& each) { return each.occupied().count() > 32; });
    if (!taken.empty()) {
        files_.push_back(std::move(taken));
    }
    return {};
}

Line Starts::draw(Random& random) const {
    const std::size_t source = random.below(files_.size() + 1);
    if (source == files_.size()) {
        return random_opening(random);
    }
    // Two random moves that give nothing away keep a position from leading to one game twice.
    Line line(random.pick(files_[source]));
    for (int left = 2; left > 0; --left) {
        if (const Move move = harmless_move(line.position(), random)) {
            line.play(move);
        }
    }
    return line;
}

} // namespace champion::training
