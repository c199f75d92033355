// A table as it is cached: a line that names the format and the ending, then one zstd frame with
// its checksum.
#pragma once

#include "engines/tablebases/retrograde.h"

namespace champion::tablebases {

std::string packed(MaterialKey material, const EndingTable& table);

/// Empty unless the bytes are whole, undamaged, and of that ending.
std::optional<EndingTable> unpacked(MaterialKey material, std::string_view bytes);

} // namespace champion::tablebases
