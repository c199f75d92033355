#include "chess/pgn/identity.h"

#include "chess/pgn/writer.h"

namespace champion::pgn {

std::uint64_t fingerprint_of(const Game& game) {
    return std::hash<std::string>()(write_game(game));
}

Identity GamesSeen::identify(const Game& game) const {
    const std::uint64_t fingerprint = fingerprint_of(game);
    return {fingerprint, std::ranges::count(fingerprints_, fingerprint)};
}

} // namespace champion::pgn
