#include "chess/pgn/cursor.h"

#include "core/base/text.h"
#include "core/base/utf8.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace champion::pgn {
namespace {

constexpr std::size_t block_size = 1 << 16;
constexpr std::size_t longest_part = 1 << 20;

bool is_control(char c) {
    return static_cast<unsigned char>(c) < ' ' && !is_space(c);
}

/// Trailing zeroes are only the padding that a crash or a disk image leaves.
bool looks_binary(std::string_view text) {
    text = text.substr(0, std::min<std::size_t>(text.find_last_not_of('\0') + 1, 512));
    return std::ranges::count_if(text, is_control) > 4 + std::ssize(text) / 32;
}

bool is_all_ascii(std::string_view text) {
    std::uint64_t seen = 0;
    for (std::uint64_t word = 0; text.size() >= sizeof word; text.remove_prefix(sizeof word)) {
        std::memcpy(&word, text.data(), sizeof word);
        seen |= word;
    }
    for (const char c : text) {
        seen |= static_cast<unsigned char>(c);
    }
    return (seen & 0x8080808080808080) == 0;
}

} // namespace

bool Cursor::next_line() {
    follows_blank_line_ = !was_cut_ && trimmed(line_).empty();
    skip_line();
    first_column_ = was_cut_ ? place().column : 1;
    line_ = {};
    offset_ = counted_bytes_ = counted_characters_ = 0;

    std::size_t end = text_.find('\n', next_start_);
    while (end == std::string::npos && text_.size() - next_start_ < longest_part) {
        const std::size_t searched = text_.size() - next_start_;
        if (!fill()) {
            break;
        }
        end = text_.find('\n', searched);
    }
    line_start_ = text_dropped_ + next_start_;
    if (end == std::string::npos && next_start_ == text_.size()) {
        return false;
    }
    line_number_ += was_cut_ ? 0 : 1;
    line_ = std::string_view(text_).substr(next_start_, end - next_start_);
    was_cut_ = end == std::string::npos && !exhausted_;
    if (const std::size_t space = was_cut_ ? line_.rfind(' ') : 0;
        space > 0 && space < line_.size()) {
        line_ = line_.substr(0, space);
    }
    next_start_ += line_.size() + (end == std::string::npos ? 0 : 1);
    is_ascii_ = is_all_ascii(line_);
    return true;
}

bool Cursor::skip_space() {
    while (offset_ < line_.size()) {
        const char c = line_[offset_];
        if (is_ascii(c)) {
            if (c > ' ') {
                return true;
            }
            ++offset_;
        } else if (const auto [code, length] = first_character_of(rest());
                   is_wide_space(code) || is_invisible(code)) {
            offset_ += length;
        } else {
            return true;
        }
    }
    return false;
}

TextPosition Cursor::place() {
    const std::string_view uncounted = line_.substr(counted_bytes_, offset_ - counted_bytes_);
    counted_characters_ += is_ascii_ ? uncounted.size() : count_characters(uncounted);
    counted_bytes_ = offset_;
    return {std::max<std::int64_t>(line_number_, 1),
            first_column_ + static_cast<std::int64_t>(counted_characters_)};
}

std::uint64_t Cursor::bytes_passed() const {
    const std::size_t length = line_.substr(0, offset_).find_last_not_of(" \t") + 1;
    return decoder_.offsets().end_of(line_start_ + length);
}

bool Cursor::fill() {
    if (exhausted_) {
        return false;
    }
    text_dropped_ += next_start_;
    text_.erase(0, std::exchange(next_start_, 0));
    decoder_.forget_offsets_before(text_dropped_);
    bytes_.resize(block_size);
    const auto count = source_(bytes_);
    if (!count) {
        error_ = count.error();
    }
    exhausted_ = count.value_or(0) == 0;
    decoder_.decode(std::string_view(bytes_).substr(0, count.value_or(0)), text_);
    if (line_number_ == 0 && looks_binary(text_)) {
        text_.clear();
        exhausted_ = true;
    }
    return true;
}

} // namespace champion::pgn
