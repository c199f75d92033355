// Where a reader's bytes come from.
#pragma once

#include "base/expected.h"

#include <functional>
#include <span>
#include <string>

namespace champion::pgn {

/// Fills some of the buffer and says how much: nothing only at the end.
using Source = std::function<Expected<std::size_t>(std::span<char>)>;

Source source_of_text(std::string text);

/// The same bytes, unpacked if they turn out to be Zstandard.
Source unpacked(Source source);

} // namespace champion::pgn
