#include "support/chess.h"

#include "chess/notation/fen.h"
#include "chess/notation/move_reader.h"
#include "chess/notation/move_writer.h"
#include "chess/notation/uci_move.h"
#include "chess/rules/legal_moves.h"
#include "core/base/text.h"

#include <ostream>
#include <stdexcept>

namespace champion::test {

Position position(std::string_view fen) {
    const auto read = position_from_fen(fen);
    if (!read) {
        throw std::invalid_argument(std::string(fen) + ": " + read.error().english());
    }
    return *read;
}

Move move(const Position& position, std::string_view text) {
    const auto read = read_move(position, text);
    if (!read) {
        throw std::invalid_argument(to_fen(position) + ": " + read.error().message.english());
    }
    return *read;
}

Line line(std::string_view moves, const Position& start) {
    Line played(start);
    for (const std::string_view word : words_of(moves)) {
        played.play(word == "--" ? Move::pass() : move(played.position(), word));
    }
    return played;
}

Position after(std::string_view moves, const Position& start) {
    return line(moves, start).position();
}

std::vector<std::string> legal_sans(const Position& position) {
    std::vector<std::string> sans;
    for (const Move each : legal_moves(position)) {
        sans.push_back(write_move(position, each));
    }
    std::ranges::sort(sans);
    return sans;
}

Line random_game(Random& random, int plies, const Position& start) {
    Line played(start);
    for (int ply = 0; ply < plies && count_legal_moves(played.position()) > 0; ++ply) {
        played.play(random.pick(legal_moves(played.position())));
    }
    return played;
}

Position chess960_start(int number) {
    const Placement placement = Placement::chess960(number);
    return Position::from({.placement = placement, .castling_rooks = placement.pieces(Role::rook)})
        .value();
}

std::vector<Position> random_positions(std::uint64_t seed, std::size_t count) {
    Random random(seed);
    std::vector<Position> positions;
    Position now;
    while (positions.size() < count) {
        positions.push_back(now);
        const MoveList moves = legal_moves(now);
        if (moves.empty() || now.move_number() > 70) {
            now = chess960_start(random.chance(0.5) ? 518 : static_cast<int>(random.below(960)));
            continue;
        }
        const auto* special =
            std::ranges::find_if(moves, [](Move each) { return each.kind() != Move::Kind::plain; });
        now =
            now.after(special != moves.end() && random.chance(0.3) ? *special : random.pick(moves));
    }
    return positions;
}

} // namespace champion::test

namespace champion {

std::ostream& operator<<(std::ostream& out, Square square) {
    return out << square.name();
}

std::ostream& operator<<(std::ostream& out, Move move) {
    return out << to_uci(move);
}

std::ostream& operator<<(std::ostream& out, const Position& position) {
    return out << to_fen(position);
}

std::ostream& operator<<(std::ostream& out, const Message& message) {
    return out << message.english();
}

void PrintTo(Bitboard squares, std::ostream* out) { // NOLINT(readability-identifier-naming)
    *out << '{';
    for (const Square square : squares) {
        *out << ' ' << square;
    }
    *out << " }";
}

} // namespace champion
