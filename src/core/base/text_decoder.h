// Turns bytes, a piece at a time, into valid UTF-8 with "\n" line ends and no byte-order marks.
//
// Unless the user names an encoding, UTF-16 is known by its mark or by its pattern of zero bytes.
// Anything else is read as UTF-8, with each byte that is not valid there read as Windows-1252. That
// is right for both, and for files that were pasted together from both. Nothing else is guessed.
#pragma once

#include "core/base/encoding.h"
#include "core/base/offset_map.h"

namespace champion {

/// What the bytes have shown so far of how they were written.
struct TextFormat {
    /// The one that was named, or UTF-16 with its byte order. Empty for UTF-8 and Windows-1252.
    std::string encoding;

    std::string_view line_end;            ///< The first one. Empty if there has been none.
    std::uint64_t utf8_characters = 0;    ///< Beyond ASCII.
    std::uint64_t western_characters = 0; ///< Those that were taken for Windows-1252.
    std::uint64_t invalid_characters = 0; ///< Those that became U+FFFD.

    /// The encoding that new text needs in order to fit in. Empty if all so far was ASCII.
    std::optional<std::string> encoding_in_use() const;
};

class TextDecoder {
public:
    /// `encoding` is as iconv names it, or empty.
    explicit TextDecoder(std::string encoding = {}) : format_{std::move(encoding)} {}

    /// Appends to `text`. An empty piece ends the input.
    void decode(std::string_view piece, std::string& text);

    const TextFormat& format() const { return format_; }

    /// Counts from the first byte and the first character that were ever decoded.
    const OffsetMap& offsets() const { return offsets_; }

    /// A reader of long input calls this as it goes, so that the map stays small.
    void forget_offsets_before(std::uint64_t text = UINT64_MAX) { offsets_.forget_before(text); }

private:
    bool take_character(std::string_view& bytes, bool last);
    void put(std::string_view character, std::string& text);
    void settle_carriage_returns(std::string& text);
    void note_line_end(std::string_view line_end);
    void append(std::string_view characters, std::string& text);

    TextFormat format_;
    bool has_begun_ = false;
    std::optional<Converter> converter_; // From Windows-1252, if the format names no encoding.
    std::string pending_;
    std::string character_;
    int carriage_returns_ = 0;

    OffsetMap offsets_;
    std::uint64_t bytes_taken_ = 0;
    std::uint64_t bytes_put_ = 0; // Less those of the character in hand.
    std::uint64_t text_given_ = 0;
};

/// All at once.
std::string decode_text(std::string_view bytes, std::string encoding = {});

} // namespace champion
