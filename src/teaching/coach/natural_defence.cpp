#include "teaching/coach/natural_defence.h"

#include "chess/rules/legal_moves.h"
#include "teaching/coach/case.h"
#include "teaching/coach/grading.h"
#include "teaching/coach/material_gain.h"
#include "teaching/coach/safety.h"

namespace champion::coach {
namespace {

/// The answers that a player would think of first: taking the man that has moved, or else moving
/// the one that it attacks.
std::vector<Move> natural_defences(const Sequence& line) {
    const Position& after = line.after(0);
    const Bitboard attacked = men_attacked(line) & ~after.pieces(Role::pawn);
    std::vector<Move> captures;
    std::vector<Move> flights;
    for (const Move move : legal_moves(after)) {
        if (after.captured_by(move) && move.to() == line.to(0) && exchange_gain(after, move) > 0) {
            captures.push_back(move);
        } else if (attacked.contains(move.from()) && exchange_gain(after, move) >= 0) {
            flights.push_back(move);
        }
    }
    return captures.empty() ? flights : captures;
}

struct NaturalLine {
    Sequence line;
    analysis::Score defenders_score;
};

/// The line's first move and the best of those defences, if the line has another answer.
std::optional<NaturalLine> with_natural_defence(const Line& game, const Sequence& line,
                                                const Oracle& oracle) {
    const std::vector<Move> defences = natural_defences(line);
    if (defences.empty() || (line.size() > 2 && std::ranges::count(defences, line.move(1)) > 0)) {
        return std::nullopt;
    }
    Line longer = game;
    longer.play(line.move(0));
    const analysis::Info* opinion = consult(oracle, {longer, defences});
    if (opinion == nullptr || opinion->variation.size() < 2) {
        return std::nullopt;
    }
    std::vector<Move> moves{line.move(0)};
    std::ranges::copy(opinion->variation, std::back_inserter(moves));
    return NaturalLine{{game, moves}, opinion->score};
}

/// As much of it as shows a mate or a gain of material. Empty if it has neither.
std::optional<Sequence> win_in(const std::optional<NaturalLine>& natural) {
    if (!natural) {
        return std::nullopt;
    }
    if (moves_until_mated(natural->defenders_score)) {
        return natural->line;
    }
    const MaterialGain won = lasting_gain(natural->line);
    return won.gain > 0 && won.plies > 2 ? std::optional(natural->line.first(won.plies))
                                         : std::nullopt;
}

} // namespace

Bitboard men_attacked(const Sequence& line) {
    const Position& after = line.after(0);
    Bitboard men;
    for (const Square man : men_in_danger(after) & ~men_to_be_won(line.start())) {
        const auto attackers = [&](const Position& position) {
            return position.placement().attackers(man, line.side());
        };
        men |= (attackers(after) & ~attackers(line.start())).any() ? man : Bitboard();
    }
    return men;
}

std::optional<Sequence> win_against_natural_defence(const Line& game, const Sequence& line,
                                                    const Oracle& oracle) {
    return win_in(with_natural_defence(game, line, oracle));
}

Sequence with_sacrifice_accepted(const Line& game, const Sequence& line, const Oracle& oracle) {
    constexpr double stands_badly = 40;
    const auto natural = with_natural_defence(game, line, oracle);
    const bool fails = natural && standing(natural->defenders_score) < stands_badly;
    return win_in(natural).value_or(fails ? natural->line : line);
}

} // namespace champion::coach
