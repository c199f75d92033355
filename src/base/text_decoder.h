// Turns bytes, a piece at a time, into valid UTF-8 with "\n" line ends and no byte-order marks.
//
// UTF-16 is known by its mark or by its pattern of zero bytes. Anything else is read as UTF-8, with
// each byte that is not valid there read as Windows-1252. That is right for both, and for files
// that were pasted together from both, where a statistical detector misreads short names.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace champion {

class TextDecoder {
public:
    /// Appends to `text`. An empty piece ends the input.
    void decode(std::string_view piece, std::string& text);

private:
    enum class Encoding : std::uint8_t { bytes, utf16_little, utf16_big };

    static Encoding recognise(std::string_view start);
    std::size_t decode_bytes(std::string_view bytes, bool last, std::string& text);
    std::size_t decode_utf16(std::string_view bytes, bool last, std::string& text);
    void put(char32_t code, std::string& text);

    std::optional<Encoding> encoding_;
    std::string pending_;
    int carriage_returns_ = 0;
};

/// All at once.
std::string decode_text(std::string_view bytes);

} // namespace champion
