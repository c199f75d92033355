// Grades and accuracy, by the formulas that Lichess has published, and winning chances, as fitted
// to real results. Every score here is on the usual scale.
#pragma once

#include "chess/analysis/score.h"
#include "chess/rules/piece.h"
#include "core/base/message.h"

#include <optional>
#include <span>

namespace champion::coach {

enum class Grade : std::uint8_t { book, best, good, inaccuracy, mistake, blunder };

inline constexpr Table<Grade, std::string_view, 6> grade_keys{"book",       "best",    "good",
                                                              "inaccuracy", "mistake", "blunder"};

/// PGN's glyph, or 0.
inline constexpr Table<Grade, std::uint8_t, 6> grade_glyphs{0, 0, 0, 6, 2, 4};

Message name_of(Grade grade);

/// How well the side stands whose score it is, in points from 0 to 100. What a move loses of them
/// decides its grade.
double standing(analysis::Score score);

/// What that side really goes on to score, in per cent, between players of that rating.
double winning_chance(analysis::Score score, std::optional<int> rating = std::nullopt);

/// One side is so far ahead that its standing hardly moves.
bool is_decided(analysis::Score score);

/// Good or worse, by the points alone. Both scores are the mover's.
Grade grade_of(analysis::Score best, analysis::Score played);

/// The moves that the side needs to give mate, if it can.
std::optional<int> moves_to_mate(analysis::Score score);

/// Likewise, until it is mated.
std::optional<int> moves_until_mated(analysis::Score score);

/// From 0 to 100, for a move that lost so many points.
double accuracy_of(double loss);

/// `chances` are White's standing in each position, and `losses` the movers' at each move. A side
/// that has not moved has none.
ByColor<std::optional<double>> accuracy_of_game(std::span<const double> chances,
                                                std::span<const double> losses, Color first);

/// "+1.3", "−0.4" or "#5", always for White, and on whatever scale the score has.
std::string score_label(analysis::Score score, Color side_to_move);

} // namespace champion::coach
