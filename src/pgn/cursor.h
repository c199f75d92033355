// A place in decoded text that moves forward a line at a time, holding little of it in memory.
#pragma once

#include "base/text_decoder.h"
#include "pgn/fault.h"
#include "pgn/source.h"

#include <optional>

namespace champion::pgn {

class Cursor {
public:
    explicit Cursor(Source source) : source_(std::move(source)) {}

    /// Moves to the next line. A very long one comes in parts, cut between words. False at the end.
    bool next_line();

    /// What is left of the line. It is valid until `next_line`.
    std::string_view rest() const { return {line_.data() + offset_, line_.size() - offset_}; }
    void advance(std::size_t bytes) { offset_ += bytes; }
    void skip_line() { offset_ = line_.size(); }

    /// Skips what is blank or invisible, and says whether anything else is left of the line.
    bool skip_space();

    Place place();
    bool follows_space() const {
        return offset_ == 0 || line_[offset_ - 1] == ' ' || line_[offset_ - 1] == '\t';
    }
    bool follows_blank_line() const { return follows_blank_line_; }
    bool is_continuation() const { return first_column_ > 1; }

    /// Why the text ended early, if it did.
    const std::optional<Message>& error() const { return error_; }

private:
    bool fill();

    Source source_;
    TextDecoder decoder_;
    std::string bytes_;
    std::string text_;
    std::size_t next_start_ = 0;
    bool exhausted_ = false;
    std::optional<Message> error_;

    std::string_view line_;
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
