// The engine whose opinions the coach goes by. Engines differ in what a node is worth, and in what
// they call a pawn's advantage.
#pragma once

#include "engines/uci/client.h"

namespace champion::coach {

enum class Effort : std::uint8_t {
    skim,   ///< Where a file's own evaluations show that nothing happens.
    glance, ///< For a side question, such as what is threatened.
    quick,  ///< For every position of a game.
    close,  ///< Where a verdict is in doubt.
};

/// A brisk review gives each search about a fifth of the time. It is for many games at once.
enum class Thoroughness : std::uint8_t { full, brisk };

/// At full strength and from a clean slate, so that the answer does not depend on earlier ones.
/// `program` is a name or a path, and is empty for ours.
uci::Request search_by(std::string_view program, const Line& game, Variant variant, Effort effort,
                       Thoroughness thoroughness = Thoroughness::full);

/// What the scores of the engine with that UCI name are multiplied by, to be on the usual scale:
/// that of Lichess's server, for which the grades are defined.
double scale_of(std::string_view engine_name);

analysis::Score scaled(analysis::Score score, double scale);

/// The answer's last word, with a variation that starts with its move.
analysis::Info opinion_in(const uci::Answer& answer);

/// An engine names any piece for a pawn that is to be taken at once, but a person says "queen".
void queen_doomed_pawns(std::vector<Move>& line, Position position, std::size_t from_ply = 0);

/// Whether the opinion expects that reply to its own move.
inline bool expects_reply(const analysis::Info& opinion, Move reply) {
    return opinion.variation.size() > 1 && opinion.variation[1] == reply;
}

/// What an engine would say of a game that is over, so that it need not be asked.
std::optional<analysis::Info> opinion_without_search(const Line& game);

} // namespace champion::coach
