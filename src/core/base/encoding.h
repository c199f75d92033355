// Text in other encodings than UTF-8, through iconv, which also gives them their names.
#pragma once

#include "core/base/expected.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace champion {

inline constexpr std::string_view utf8_encoding = "UTF-8";
inline constexpr std::string_view western_encoding = "Windows-1252";

/// Fails unless iconv knows the name.
Expected<void> check_encoding(std::string_view name);

class Converter {
public:
    /// Between encodings that iconv does not know, every character is invalid.
    Converter(std::string_view from, std::string_view to);

    enum class Outcome : std::uint8_t { converted, incomplete, invalid };

    /// Moves one character from the front of `input` to the end of `output`.
    Outcome convert_one(std::string_view& input, std::string& output);

    /// Appends whatever the encoding has held back, or needs at its end.
    void finish(std::string& output);

    bool is_usable() const { return state_ != nullptr; }

private:
    std::unique_ptr<void, void (*)(void*)> state_;
};

struct EncodedText {
    std::string bytes;

    /// The characters that the encoding lacks, once each, in UTF-8. `bytes` has "?" for them.
    std::string missing;
};

/// `encode("é王", "latin1")` gives the bytes E9 3F, with "王" missing.
EncodedText encode(std::string_view text, std::string_view encoding);

} // namespace champion
