// The two kinds of compression that libarchive cannot be trusted with: it refuses Zstandard's long
// windows, and it does not check gzip's checksum, so it would pass a damaged move on in silence.
#pragma once

#include "core/base/source.h"

#include <cstdint>
#include <optional>

namespace champion::archive {

enum class Compression : std::uint8_t { gzip, zstandard };

inline constexpr std::size_t signature_bytes = 4;

std::optional<Compression> compression_of(std::string_view signature);

Source decompressed(Source packed, Compression compression);

/// `cause` is in a library's own words.
Message damage(std::string_view cause);

} // namespace champion::archive
