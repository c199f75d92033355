#include "core/base/text_decoder.h"

#include "core/base/utf8.h"

#include <array>
#include <utility>

namespace champion {
namespace {

constexpr std::size_t enough_to_recognise = 16;

/// Empty unless it is UTF-16.
std::string utf16_encoding_of(std::string_view start) {
    std::array<std::size_t, 2> zeroes{};
    for (std::size_t i = 0; i < start.size(); ++i) {
        zeroes[i % 2] += start[i] == '\0' ? 1 : 0;
    }
    if (start.starts_with("\xff\xfe") || (zeroes[0] == 0 && zeroes[1] > start.size() / 4)) {
        return "UTF-16LE";
    }
    if (start.starts_with("\xfe\xff") || (zeroes[1] == 0 && zeroes[0] > start.size() / 4)) {
        return "UTF-16BE";
    }
    return {};
}

/// How much of `bytes` can be copied as it is.
std::size_t plain_length(std::string_view bytes) {
    return std::ranges::find_if(bytes, [](char c) { return !is_ascii(c) || c == '\r'; }) -
           bytes.begin();
}

} // namespace

std::optional<std::string> TextFormat::encoding_in_use() const {
    if (!encoding.empty()) {
        return encoding;
    }
    if (utf8_characters + western_characters == 0) {
        return std::nullopt;
    }
    return std::string(western_characters > utf8_characters ? western_encoding : utf8_encoding);
}

void TextDecoder::decode(std::string_view piece, std::string& text) {
    const bool last = piece.empty();
    pending_ += piece;
    if (!has_begun_ && !last && pending_.size() < enough_to_recognise) {
        return;
    }
    if (!std::exchange(has_begun_, true) && format_.encoding.empty()) {
        format_.encoding = utf16_encoding_of(pending_.substr(0, enough_to_recognise));
    }
    std::string_view rest = pending_;
    while (!rest.empty()) {
        const bool may_copy =
            format_.encoding.empty() && carriage_returns_ == 0 && !format_.line_end.empty();
        const std::size_t before = rest.size();
        if (const std::size_t plain = may_copy ? plain_length(rest) : 0; plain > 0) {
            bytes_taken_ += plain;
            append(rest.substr(0, plain), text);
            rest.remove_prefix(plain);
        } else if (take_character(rest, last)) {
            bytes_taken_ += before - rest.size();
            put(character_, text);
        } else { // The next piece may finish the character.
            break;
        }
    }
    pending_.erase(0, pending_.size() - rest.size());
    if (last && converter_) {
        character_.clear();
        converter_->finish(character_);
        put(character_, text);
    }
    if (last) {
        settle_carriage_returns(text);
    }
}

/// Leaves it in `character_`. False if more bytes are needed.
bool TextDecoder::take_character(std::string_view& bytes, bool last) {
    constexpr std::size_t longest_in_utf8 = 4;
    character_.clear();
    if (format_.encoding.empty()) {
        if (const std::size_t length = first_character_of(bytes).length; length > 0) {
            character_ = bytes.substr(0, length);
            bytes.remove_prefix(length);
            format_.utf8_characters += length > 1 ? 1 : 0;
            return true;
        }
        if (!last && bytes.size() < longest_in_utf8) {
            return false;
        }
        ++format_.western_characters;
    }
    if (!converter_) {
        converter_.emplace(format_.encoding.empty() ? western_encoding : format_.encoding,
                           utf8_encoding);
    }
    const Converter::Outcome outcome = converter_->convert_one(bytes, character_);
    if (outcome == Converter::Outcome::incomplete && !last) {
        return false;
    }
    if (outcome != Converter::Outcome::converted) {
        const std::size_t unit = format_.encoding.starts_with("UTF-16") ? 2 : 1;
        bytes.remove_prefix(std::min(unit, bytes.size()));
        character_ = "\ufffd";
        ++format_.invalid_characters;
    }
    return true;
}

void TextDecoder::put(std::string_view character, std::string& text) {
    // Some encodings hold a letter back until they have seen that no accent follows it.
    const bool ends_line = character.ends_with('\r') || character.ends_with('\n');
    const std::string_view letters = character.substr(0, character.size() - (ends_line ? 1 : 0));
    if (!letters.empty()) {
        settle_carriage_returns(text);
        append(letters == "\ufeff" ? "" : letters, text);
    }
    if (character.ends_with('\n')) {
        note_line_end(carriage_returns_ > 0 ? "\r\n" : "\n");
        append(std::exchange(carriage_returns_, 0) > 0 ? "" : "\n", text);
    } else if (ends_line && carriage_returns_ == 1) {
        carriage_returns_ = 2;
    } else if (ends_line) {
        settle_carriage_returns(text);
        append("\n", text);
        carriage_returns_ = 1;
    }
    bytes_put_ = bytes_taken_;
    offsets_.mark_skip(text_given_, bytes_put_);
}

/// A second carriage return ends a line of its own only now that no line feed has followed it:
/// converting CR LF twice gives CR CR LF, which is still one line end.
void TextDecoder::settle_carriage_returns(std::string& text) {
    if (carriage_returns_ > 0) {
        note_line_end("\r");
    }
    if (std::exchange(carriage_returns_, 0) == 2) {
        text += '\n';
        offsets_.mark_end(++text_given_, bytes_put_);
    }
}

void TextDecoder::note_line_end(std::string_view line_end) {
    format_.line_end = format_.line_end.empty() ? line_end : format_.line_end;
}

void TextDecoder::append(std::string_view characters, std::string& text) {
    if (!characters.empty()) {
        text += characters;
        text_given_ += characters.size();
        offsets_.mark_end(text_given_, bytes_taken_);
    }
}

std::string decode_text(std::string_view bytes, std::string encoding) {
    std::string text;
    TextDecoder decoder(std::move(encoding));
    decoder.decode(bytes, text);
    decoder.decode({}, text);
    return text;
}

} // namespace champion
