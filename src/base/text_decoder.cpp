#include "base/text_decoder.h"

#include "base/utf8.h"

#include <array>
#include <cstring>
#include <utility>

namespace champion {
namespace {

char32_t from_windows_1252(unsigned char byte) {
    constexpr std::u32string_view from_0x80 = U"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd"
                                              U"\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
    return byte < 0xa0 ? from_0x80[byte - 0x80] : byte;
}

/// How much of `bytes` can be copied as it is: ASCII with no carriage return. Eight at a time.
std::size_t plain_length(std::string_view bytes) {
    constexpr std::uint64_t ones = 0x0101010101010101;
    std::size_t length = 0;
    for (std::uint64_t word = 0; length + 8 <= bytes.size(); length += 8) {
        std::memcpy(&word, bytes.data() + length, 8);
        const std::uint64_t returns = word ^ (ones * '\r');
        if (((word | ((returns - ones) & ~returns)) & (ones * 0x80)) != 0) {
            break;
        }
    }
    while (length < bytes.size() && is_ascii(bytes[length]) && bytes[length] != '\r') {
        ++length;
    }
    return length;
}

} // namespace

void TextDecoder::decode(std::string_view piece, std::string& text) {
    constexpr std::size_t enough_to_recognise = 16;
    const bool last = piece.empty();
    pending_ += piece;
    if (!encoding_ && (last || pending_.size() >= enough_to_recognise)) {
        encoding_ = recognise(std::string_view(pending_).substr(0, enough_to_recognise));
    }
    if (encoding_) {
        pending_.erase(0, encoding_ == Encoding::bytes ? decode_bytes(pending_, last, text)
                                                       : decode_utf16(pending_, last, text));
    }
    if (last) {
        text.append(std::exchange(carriage_returns_, 0), '\n');
    }
}

TextDecoder::Encoding TextDecoder::recognise(std::string_view start) {
    std::array<std::size_t, 2> zeroes{};
    for (std::size_t i = 0; i < start.size(); ++i) {
        zeroes[i % 2] += start[i] == '\0' ? 1 : 0;
    }
    if (start.starts_with("\xff\xfe") || (zeroes[0] == 0 && zeroes[1] > start.size() / 4)) {
        return Encoding::utf16_little;
    }
    if (start.starts_with("\xfe\xff") || (zeroes[1] == 0 && zeroes[0] > start.size() / 4)) {
        return Encoding::utf16_big;
    }
    return Encoding::bytes;
}

std::size_t TextDecoder::decode_bytes(std::string_view bytes, bool last, std::string& text) {
    std::string_view rest = bytes;
    while (!rest.empty()) {
        if (const std::size_t plain = carriage_returns_ > 0 ? 0 : plain_length(rest); plain > 0) {
            text += rest.substr(0, plain);
            rest.remove_prefix(plain);
        } else if (const Character character = first_character_of(rest); character.length > 0) {
            put(character.code, text);
            rest.remove_prefix(character.length);
        } else if (last || rest.size() >= 4) {
            put(from_windows_1252(rest.front()), text);
            rest.remove_prefix(1);
        } else { // The next piece may finish the character.
            break;
        }
    }
    return bytes.size() - rest.size();
}

std::size_t TextDecoder::decode_utf16(std::string_view bytes, bool last, std::string& text) {
    const std::size_t high = encoding_ == Encoding::utf16_little ? 1 : 0;
    const auto unit = [&](std::size_t at) -> char32_t {
        if (at + 2 > bytes.size()) {
            return 0;
        }
        return static_cast<unsigned char>(bytes[at + high]) << 8 |
               static_cast<unsigned char>(bytes[at + 1 - high]);
    };
    std::size_t at = 0;
    for (; at + (last ? 2 : 4) <= bytes.size(); at += 2) {
        char32_t code = unit(at);
        if (code >> 10 == 0xd800 >> 10 && unit(at + 2) >> 10 == 0xdc00 >> 10) {
            at += 2;
            code = 0x10000 + ((code & 0x3ff) << 10 | (unit(at) & 0x3ff));
        }
        put(code >= 0xd800 && code < 0xe000 ? 0xfffd : code, text);
    }
    return at;
}

/// Converting CR LF twice gives CR CR LF, which is still one line end.
void TextDecoder::put(char32_t code, std::string& text) {
    if (code == '\r' && carriage_returns_ < 2) {
        ++carriage_returns_;
        return;
    }
    text.append(code == '\n' ? 0 : carriage_returns_, '\n');
    carriage_returns_ = code == '\r' ? 1 : 0;
    if (code != '\r' && code != 0xfeff) {
        append_utf8(text, code);
    }
}

std::string decode_text(std::string_view bytes) {
    std::string text;
    TextDecoder decoder;
    decoder.decode(bytes, text);
    decoder.decode({}, text);
    return text;
}

} // namespace champion
