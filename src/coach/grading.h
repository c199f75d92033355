// Winning chances, grades and accuracy, by the formulas that Lichess has published.
#pragma once

#include "base/message.h"
#include "rules/piece.h"
#include "uci/score.h"

#include <optional>
#include <span>

namespace champion::coach {

enum class Grade : std::uint8_t { book, best, good, inaccuracy, mistake, blunder };

inline constexpr Table<Grade, std::string_view, 6> grade_keys{"book",       "best",    "good",
                                                              "inaccuracy", "mistake", "blunder"};

/// PGN's glyph, or 0.
inline constexpr Table<Grade, std::uint8_t, 6> grade_glyphs{0, 0, 0, 6, 2, 4};

Message name_of(Grade grade);

/// Our engine's score on the scale that the formulas assume.
int usual_centipawns(uci::Score score);

/// From 0 to 100, for the side whose score it is.
double winning_chance(uci::Score score);

/// One side is so far ahead that more makes no difference to its chances.
bool is_decided(uci::Score score);

/// Good or worse. Both scores are the mover's.
Grade grade_of(uci::Score best, uci::Score played);

/// From 0 to 100, for a move that lost so many points of winning chance.
double accuracy_of(double loss);

/// `chances` are White's in each position, and `losses` the movers' at each move. A side that has
/// not moved has none.
ByColor<std::optional<double>> accuracy_of_game(std::span<const double> chances,
                                                std::span<const double> losses, Color first);

/// "+1.3", "−0.4" or "#5", always for White.
std::string score_label(uci::Score score, Color side_to_move);

} // namespace champion::coach
