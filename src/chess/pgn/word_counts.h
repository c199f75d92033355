// What kinds of word a line starts with: the evidence for telling moves from prose.
#pragma once

#include "core/base/short_list.h"

#include <cstdint>
#include <span>
#include <string_view>

namespace champion::pgn {

struct Sighting {
    enum class Kind : std::uint8_t {
        move,    ///< In some language and some position.
        garbled, ///< Such as "e9" or "P-K4": meant as a move, and to be reported, not skipped.
        result,
        other,
    };

    Kind kind;
    std::uint32_t number; ///< The move number before it, or 0.
    std::size_t offset;   ///< Where it starts, with that number.
};

using WordCounts = ShortList<Sighting, 16>;

/// The first words of `line`, up to a comment in braces. Marks and fillers are not counted.
WordCounts take_census(std::string_view line, std::size_t most = SIZE_MAX);

std::size_t count_of(Sighting::Kind kind, std::span<const Sighting> words);

} // namespace champion::pgn
