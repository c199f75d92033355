// Syzygy endgame tables, through Fathom. Fathom keeps one set for the whole process, so we do too.
#pragma once

#include "chess/rules/position.h"

#include <span>
#include <string>
#include <vector>

namespace champion::engine::syzygy {

/// With the fifty-move rule in force.
enum class TableResult : std::int8_t { loss = -1, draw = 0, win = 1 };

/// Uses the tables in these folders, separated by colons, or none if `path` is empty. Returns the
/// most men that they cover. No search may be running.
int open(const std::string& path);

/// The most men that the open tables cover, or 0.
int most_men();

/// Known only just after a capture or a pawn move, with no castling rights.
std::optional<TableResult> probe(const Position& position);

struct BestMoves {
    TableResult verdict;
    std::vector<Move> moves;
};

/// Those of `candidates` that keep the best result. A winner's also make the fastest progress.
std::optional<BestMoves> probe_root(const Position& position, std::span<const Move> candidates);

} // namespace champion::engine::syzygy
