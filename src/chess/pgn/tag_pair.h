// Reads [Name "value"], also with curly, single or no quotes, and with bare quotes inside.
#pragma once

#include "chess/game/tags.h"

#include <optional>

namespace champion::pgn {

struct TagPair {
    Tag tag;
    std::size_t length; ///< How much of the text it took.
    bool is_quoted = true;
};

/// `text` starts with the bracket, and is one line.
std::optional<TagPair> parse_tag_pair(std::string_view text);

} // namespace champion::pgn
