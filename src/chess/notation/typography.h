// Undoes what word processors and web pages do to moves.
#pragma once

#include <string>
#include <string_view>

namespace champion {

/// `text` with dashes, figurines, daggers, fractions and look-alike letters as plain ASCII, and
/// with invisible marks dropped. Other characters stay.
std::string plain_spelling(std::string_view text);

} // namespace champion
