// The scanner's view of comments.

#include "chess/pgn/limits.h"
#include "chess/pgn/line_breaks.h"
#include "chess/pgn/line_kind.h"
#include "chess/pgn/scanner.h"
#include "chess/pgn/tag_pair.h"
#include "chess/pgn/writer.h"
#include "core/base/text.h"
#include "core/base/utf8.h"

#include <utility>

namespace champion::pgn {
namespace {

/// Each run of white space becomes one space, or the one or two line breaks that it holds.
void append_evenly_spaced(std::string& text, std::string_view comment) {
    const std::size_t start = text.size();
    text.resize(start + comment.size());
    char* const first = text.data() + start;
    char* out = first;
    bool has_gap = false;
    int breaks = 0;
    for (std::size_t i = 0; i < comment.size(); ++i) {
        char c = comment[i];
        if (static_cast<unsigned char>(c) <= ' ') {
            has_gap = out != first;
            breaks += c == '\n' && has_gap ? 1 : 0;
            continue;
        }
        if (std::exchange(has_gap, false)) {
            *out++ = breaks > 0 ? '\n' : ' ';
            out = std::fill_n(out, std::exchange(breaks, 0) > 1 ? 1 : 0, '\n');
        }
        if (!is_ascii(c) && (comment.substr(i).starts_with(quoted_opening_brace) ||
                             comment.substr(i).starts_with(quoted_closing_brace))) {
            c = comment.substr(i).starts_with(quoted_opening_brace) ? '{' : '}';
            i += quoted_opening_brace.size() - 1;
        }
        *out++ = c;
    }
    text.resize(out - text.data());
}

/// Whether a line inside a comment is so like a game's first tag that the comment was left open.
bool starts_a_game(const Cursor& cursor, bool after_moves) {
    const std::string_view line = cursor.rest();
    if (!line.starts_with('[') || line.find('}') != std::string_view::npos) {
        return false;
    }
    const auto pair = parse_tag_pair(line.substr(0, limits::tag_bytes));
    const bool is_event = pair && pair->tag.name == "Event";
    return pair && pair->is_quoted &&
           (after_moves ? is_event || cursor.follows_blank_line()
                        : is_event && cursor.follows_blank_line());
}

} // namespace

void Scanner::scan_semicolon() {
    if (semicolon_separates(cursor_.rest(), semicolons_separate_ || !cursor_.follows_space())) {
        semicolons_separate_ = true;
        cursor_.advance(1);
    } else {
        scan_comment();
    }
}

void Scanner::scan_comment() {
    const TextPosition place = cursor_.place();
    const bool to_line_end = cursor_.rest().front() == ';';
    cursor_.advance(1);
    scratch_.clear();
    for (;;) {
        const std::string_view rest = cursor_.rest();
        const std::size_t close = to_line_end ? std::string_view::npos : rest.find('}');
        if (scratch_.size() <= limits::comment_bytes) {
            scratch_ += rest.substr(0, close);
        }
        cursor_.advance(close == std::string_view::npos ? rest.size() : close + 1);
        if (to_line_end || close != std::string_view::npos) {
            break;
        }
        const std::string line(cursor_.whole_line());
        // A missing brace must not swallow the games that follow.
        if (!cursor_.next_line() || starts_a_game(cursor_, part_ >= Part::moves)) {
            if (part_ != Part::nothing || mentions_move_from(scratch_, 1)) {
                begin(std::max(part_, Part::moves));
                refuse(place, phrase("Pgn", "The comment “{%1” is never closed with “}”.")
                                  .with(excerpt(trimmed(scratch_))));
            }
            return;
        }
        if (scratch_.size() <= limits::comment_bytes) {
            const bool is_break =
                !cursor_.is_continuation() && is_meant_break(line, cursor_.rest());
            scratch_ += is_break ? '\n' : ' ';
        }
    }
    if (scratch_.size() > limits::comment_bytes) {
        refuse(place,
               phrase("Pgn", "A comment is longer than %1 bytes.").with(limits::comment_bytes));
    }
    has_grown_ = true;
    add_comment(scratch_, place);
}

void Scanner::add_comment(std::string_view text, TextPosition place) {
    const auto start = static_cast<std::uint32_t>(game_->text.size());
    append_evenly_spaced(game_->text, text);
    const Token::Span span{start, static_cast<std::uint32_t>(game_->text.size() - start)};
    if (span.length > 0) {
        ++game_->comments;
        add({Token::Kind::comment, 0, span, span, place});
    }
}

} // namespace champion::pgn
