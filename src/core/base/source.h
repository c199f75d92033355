// Where a reader's bytes come from.
#pragma once

#include "core/base/expected.h"

#include <functional>
#include <span>
#include <string>

namespace champion {

/// Fills some of the buffer and says how much: nothing only at the end.
using Source = std::function<Expected<std::size_t>(std::span<char>)>;

Source source_of_text(std::string text);

/// All of the first, and then the second.
Source concatenated(Source first, Source second);

} // namespace champion
