// What the spelling of a move says, before it is laid beside a position.
#pragma once

#include "chess/rules/bitboard.h"

#include <optional>
#include <string_view>

namespace champion {

/// Spanish and Italian use the same letters.
enum class Language : std::uint8_t { english, german, french, spanish, dutch };

inline constexpr std::array all_languages{Language::english, Language::german, Language::french,
                                          Language::spanish, Language::dutch};

struct MoveSketch {
    enum class Form : std::uint8_t { journey, kingside_castling, queenside_castling, pass };

    Form form = Form::journey;
    std::optional<Role> role; ///< Empty for bare coordinates, which may be any piece's.
    std::optional<Role> promotion;
    bool says_capture = false;
    Bitboard from = all_squares;
    Bitboard to = all_squares;
};

/// How to take a first letter that may be a file or a piece. By its case, "bc4" is a pawn's move
/// and "BC4" a bishop's.
enum class FirstLetter : std::uint8_t { by_case, against_case };

/// Reads ASCII with no spaces, no move number and no "!" or "?". Check marks are skipped.
std::optional<MoveSketch> sketch_move(std::string_view text, Language language,
                                      FirstLetter first = FirstLetter::by_case);

/// Whether `text` could be a move in some language and some position.
bool is_shaped_like_a_move(std::string_view text);

} // namespace champion
