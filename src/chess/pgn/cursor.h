// A place in decoded text that moves forward a line at a time, holding little of it in memory.
#pragma once

#include "chess/pgn/fault.h"
#include "core/base/source.h"
#include "core/base/text_decoder.h"

#include <optional>

namespace champion::pgn {

class Cursor {
public:
    /// `encoding` is as `TextDecoder` takes it.
    Cursor(Source source, std::string encoding)
        : source_(std::move(source)), decoder_(std::move(encoding)) {}

    /// Moves to the next line. A very long one comes in parts, cut between words. False at the end.
    bool next_line();

    /// What is left of the line. It is valid until `next_line`.
    std::string_view rest() const { return {line_.data() + offset_, line_.size() - offset_}; }
    std::string_view whole_line() const { return line_; }
    void advance(std::size_t bytes) { offset_ += bytes; }
    void skip_line() { offset_ = line_.size(); }

    /// Skips what is blank or invisible, and says whether anything else is left of the line.
    bool skip_space();

    TextPosition place();
    bool follows_space() const {
        return offset_ == 0 || line_[offset_ - 1] == ' ' || line_[offset_ - 1] == '\t';
    }
    bool follows_blank_line() const { return follows_blank_line_; }
    bool is_continuation() const { return first_column_ > 1; }

    /// In the source's own bytes: where the next character starts, and where the last one on this
    /// line that is not a space has ended.
    std::uint64_t next_byte() const { return decoder_.offsets().start_of(line_start_ + offset_); }
    std::uint64_t bytes_passed() const;

    const TextFormat& format() const { return decoder_.format(); }

    /// Why the text ended early, if it did.
    const std::optional<Message>& error() const { return error_; }

private:
    bool fill();

    Source source_;
    TextDecoder decoder_;
    std::string bytes_;
    std::string text_;
    std::uint64_t text_dropped_ = 0; // From the front of `text_`.
    std::size_t next_start_ = 0;
    bool exhausted_ = false;
    std::optional<Message> error_;

    std::string_view line_;
    std::uint64_t line_start_ = 0; // In all the decoded text.
    std::size_t offset_ = 0;
    bool is_ascii_ = true;
    bool was_cut_ = false;
    bool follows_blank_line_ = true;
    std::int64_t line_number_ = 0;
    std::int64_t first_column_ = 1;
    std::size_t counted_bytes_ = 0; // Columns are counted on from the last place asked for.
    std::size_t counted_characters_ = 0;
};

} // namespace champion::pgn
