// PGN's numeric annotation glyphs, with the signs that books print for them.
#pragma once

#include "core/base/message.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace champion {

using Glyphs = std::vector<std::uint8_t>;

struct Glyph {
    enum class Kind : std::uint8_t {
        verdict,    ///< On the move, such as "!". A move has at most one.
        assessment, ///< Of the position, such as "±". A move has at most one.
        remark,
        introduction, ///< It is printed before the move.
    };

    std::uint8_t number;
    Kind kind;
    std::string_view sign;
    Message meaning;
};

/// Asks for a diagram to be printed after the move.
inline constexpr std::uint8_t diagram_glyph = 201;

/// Those that have a sign, in the order in which a menu would list them.
const std::vector<Glyph>& known_glyphs();

/// Null for a number that has no sign.
const Glyph* glyph_numbered(std::uint8_t number);

/// Takes the glyph away if it is there. Otherwise adds it, in place of any that it contradicts.
void toggle_glyph(Glyphs& glyphs, std::uint8_t number);

/// The number of the "!" or "?" among them, if there is one.
std::optional<std::uint8_t> verdict_in(const Glyphs& glyphs);

/// "Nf3" with glyphs 1 and 16 becomes "Nf3! ±". A glyph with no sign is shown as "$99".
std::string with_signs(std::string move, const Glyphs& glyphs);

} // namespace champion
