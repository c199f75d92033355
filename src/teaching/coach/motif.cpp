#include "teaching/coach/motif.h"

#include "core/base/table.h"

#include <algorithm>

namespace champion::coach {
namespace {

struct MotifRow {
    std::string_view key;
    std::string_view lesson;
    Message name;
};

constexpr std::size_t motif_count = static_cast<std::size_t>(Motif::initiative) + 1;

const MotifRow& row_of(Motif motif) {
    static const Table<Motif, MotifRow, motif_count> rows{{{
        {"smotheredMate", "smothered-mate", phrase("Motifs", "Smothered mate")},
        {"backRankMate", "back-rank-mate", phrase("Motifs", "Back-rank mate")},
        {"anastasiaMate", "anastasias-mate", phrase("Motifs", "Anastasia's mate")},
        {"arabianMate", "arabian-mate", phrase("Motifs", "Arabian mate")},
        {"hookMate", "hook-mate", phrase("Motifs", "Hook mate")},
        {"bodenMate", "bishop-mates", phrase("Motifs", "Boden's mate")},
        {"doubleBishopMate", "bishop-mates", phrase("Motifs", "Double-bishop mate")},
        {"killBoxMate", "queen-and-rook-mates", phrase("Motifs", "Kill-box mate")},
        {"vukovicMate", "hook-mate", phrase("Motifs", "Vuković's mate")},
        {"blindSwineMate", "rook-mates", phrase("Motifs", "Blind-swine mate")},
        {"triangleMate", "queen-and-rook-mates", phrase("Motifs", "Triangle mate")},
        {"dovetailMate", "queen-contact-mates", phrase("Motifs", "Dovetail mate")},
        {"swallowstailMate", "queen-contact-mates", phrase("Motifs", "Swallow's-tail mate")},
        {"epauletteMate", "queen-contact-mates", phrase("Motifs", "Epaulette mate")},
        {"operaMate", "opera-mate", phrase("Motifs", "Opera mate")},
        {"morphysMate", "morphys-mate", phrase("Motifs", "Morphy's mate")},
        {"pillsburysMate", "morphys-mate", phrase("Motifs", "Pillsbury's mate")},
        {"balestraMate", "balestra-mate", phrase("Motifs", "Balestra mate")},
        {"cornerMate", "arabian-mate", phrase("Motifs", "Corner mate")},
        {"mateIn1", "mate-in-one", phrase("Motifs", "Mate in one")},
        {"mateIn2", "mate-in-two", phrase("Motifs", "Mate in two")},
        {"mateIn3", "longer-mates", phrase("Motifs", "Mate in three")},
        {"mateIn4", "longer-mates", phrase("Motifs", "Mate in four")},
        {"mateIn5", "longer-mates", phrase("Motifs", "Mate in five or more")},
        {"mate", "longer-mates", phrase("Motifs", "Checkmate")},
        {"doubleCheck", "double-check", phrase("Motifs", "Double check")},
        {"fork", "knight-fork", phrase("Motifs", "Fork")},
        {"skewer", "skewers", phrase("Motifs", "Skewer")},
        {"discoveredCheck", "discovered-check", phrase("Motifs", "Discovered check")},
        {"discoveredAttack", "discovered-attack", phrase("Motifs", "Discovered attack")},
        {"trappedPiece", "trapped-pieces", phrase("Motifs", "Trapped piece")},
        {"pin", "pins", phrase("Motifs", "Pin")},
        {"attraction", "attraction", phrase("Motifs", "Attraction")},
        {"capturingDefender", "removing-the-defender", phrase("Motifs", "Removing the defender")},
        {"deflection", "deflection", phrase("Motifs", "Deflection")},
        {"interference", "interference", phrase("Motifs", "Interference")},
        {"hangingPiece", "hanging-pieces", phrase("Motifs", "Hanging piece")},
        {"intermezzo", "in-between-move", phrase("Motifs", "In-between move")},
        {"xRayAttack", "x-ray", phrase("Motifs", "X-ray")},
        {"underPromotion", "underpromotion", phrase("Motifs", "Underpromotion")},
        {"promotion", "promotion-tactics", phrase("Motifs", "Promotion")},
        {"clearance", "clearance", phrase("Motifs", "Clearance")},
        {"sacrifice", "sacrifice", phrase("Motifs", "Sacrifice")},
        {"enPassant", "special-move-tactics", phrase("Motifs", "En passant")},
        {"castling", "special-move-tactics", phrase("Motifs", "Castling")},
        {"attackingF2F7", "f7", phrase("Motifs", "Attack on f2 or f7")},
        {"advancedPawn", "advanced-pawns", phrase("Motifs", "Advanced pawn")},
        {"exposedKing", "exposed-king", phrase("Motifs", "Exposed king")},
        {"kingsideAttack", "kingside-attack", phrase("Motifs", "Kingside attack")},
        {"queensideAttack", "queenside-attack", phrase("Motifs", "Queenside attack")},
        {"quietMove", "quiet-moves", phrase("Motifs", "Quiet move")},
        {"defensiveMove", "defensive-moves", phrase("Motifs", "Defensive move")},
        {"zugzwang", "zugzwang", phrase("Motifs", "Zugzwang")},
        {"doubleAttack", "double-attack", phrase("Motifs", "Double attack")},
        {"lostMaterial", "counting", phrase("Motifs", "Counting attackers")},
        {"stalemate", "stalemate-tricks", phrase("Motifs", "Stalemate")},
        {"perpetualCheck", "perpetual-check", phrase("Motifs", "Perpetual check")},
        {"endingSlipped", "endgame-habits", phrase("Motifs", "Endgame technique")},
        {"earlyQueen", "early-queen", phrase("Motifs", "Early queen")},
        {"movedTwice", "development", phrase("Motifs", "Slow development")},
        {"kingInCentre", "king-safety", phrase("Motifs", "King in the centre")},
        {"kingShelter", "pawn-shelter", phrase("Motifs", "The king's shelter")},
        {"weakPawns", "weak-pawns", phrase("Motifs", "Weak pawns")},
        {"passedPawn", "passed-pawns", phrase("Motifs", "Passed pawn")},
        {"badTrade", "when-to-trade", phrase("Motifs", "Bad trade")},
        {"repetition", "repetition", phrase("Motifs", "Repetition")},
        {"ignoredThreat", "what-is-threatened", phrase("Motifs", "Ignoring threats")},
        {"pieceActivity", "active-pieces", phrase("Motifs", "Active pieces")},
        {"centre", "the-centre", phrase("Motifs", "The centre")},
        {"pawnBreak", "pawn-breaks", phrase("Motifs", "Pawn breaks")},
        {"initiative", "checks-captures-threats", phrase("Motifs", "Checks, captures and threats")},
    }}};
    return rows[motif];
}

} // namespace

Motifs puzzle_themes() {
    using enum Motif;
    return {hanging_piece,
            fork,
            pin,
            skewer,
            discovered_attack,
            discovered_check,
            double_check,
            trapped_piece,
            capturing_defender,
            deflection,
            attraction,
            interference,
            intermezzo,
            clearance,
            x_ray,
            sacrifice,
            quiet_move,
            defensive_move,
            promotion,
            under_promotion,
            advanced_pawn,
            en_passant,
            castling,
            mate_in_1,
            mate_in_2,
            mate_in_3,
            mate_in_4,
            back_rank_mate,
            smothered_mate,
            attacking_f7,
            kingside_attack,
            exposed_king,
            zugzwang};
}

Motifs all_motifs() {
    Motifs motifs;
    for (std::size_t index = 0; index < motif_count; ++index) {
        motifs.push_back(static_cast<Motif>(index));
    }
    return motifs;
}

std::string_view key_of(Motif motif) {
    return row_of(motif).key;
}

std::vector<std::string_view> keys_of(const Motifs& motifs) {
    std::vector<std::string_view> keys;
    std::ranges::transform(motifs, std::back_inserter(keys), key_of);
    return keys;
}

std::optional<Motif> motif_with_key(std::string_view key) {
    static const Motifs motifs = all_motifs();
    const auto found = std::ranges::find(motifs, key, key_of);
    return found != motifs.end() ? std::optional(*found) : std::nullopt;
}

Message name_of(Motif motif) {
    return row_of(motif).name;
}

std::string_view lesson_on(Motif motif) {
    return row_of(motif).lesson;
}

} // namespace champion::coach
