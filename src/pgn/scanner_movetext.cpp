// The scanner's view of what is inside a game: words, comments and brackets.

#include "base/text.h"
#include "base/utf8.h"
#include "notation/typography.h"
#include "pgn/limits.h"
#include "pgn/scanner.h"
#include "pgn/tag_pair.h"
#include "pgn/word.h"
#include "pgn/writer.h"

namespace champion::pgn {
namespace {

/// The length of a move in clean SAN or coordinates, or 0. Nearly every word of a real file is one,
/// and needs none of the forgiving that the rest get.
std::size_t plain_move_length(std::string_view text) {
    static constexpr auto inside_move = [] {
        std::array<bool, 256> table{};
        for (const char c : std::string_view("abcdefgh12345678KQRBNx")) {
            table[c] = true;
        }
        return table;
    }();
    std::size_t length = 0;
    while (length < text.size() && inside_move[static_cast<unsigned char>(text[length])]) {
        ++length;
    }
    if (length < 2 || is_digit(text[0]) || !is_digit(text[length - 1]) ||
        is_digit(text[length - 2])) {
        return 0;
    }
    length += length < text.size() && text[length] == '+' ? 1 : 0;
    const std::string_view rest = text.substr(length);
    const bool stands_alone =
        rest.empty() ||
        (rest[0] == ' ' && (rest.size() == 1 || (is_ascii(rest[1]) && rest[1] != '-' &&
                                                 rest[1] != 'x' && rest[1] != ':')));
    return stands_alone ? length : 0;
}

/// Likewise the length of "12." or "12...", or 0.
std::size_t plain_number_length(std::string_view text) {
    std::size_t length = 0;
    while (length < text.size() && length < 6 && is_digit(text[length])) {
        ++length;
    }
    const std::size_t digits = length;
    while (length < text.size() && text[length] == '.') {
        ++length;
    }
    return digits > 0 && length > digits && text[0] != '0' ? length : 0;
}

/// Line breaks in a comment are only where the writer's margin fell.
void append_evenly_spaced(std::string& text, std::string_view comment) {
    const std::size_t start = text.size();
    for (std::size_t i = 0; i < comment.size(); ++i) {
        const char c = comment[i];
        if (static_cast<unsigned char>(c) <= ' ') {
            text += text.size() > start && text.back() != ' ' ? " " : "";
        } else if (!is_ascii(c) && (comment.substr(i).starts_with(quoted_opening_brace) ||
                                    comment.substr(i).starts_with(quoted_closing_brace))) {
            text += comment.substr(i).starts_with(quoted_opening_brace) ? '{' : '}';
            i += quoted_opening_brace.size() - 1;
        } else {
            text += c;
        }
    }
    if (text.size() > start && text.back() == ' ') {
        text.pop_back();
    }
}

} // namespace

bool Scanner::scan_movetext() {
    while (part_ == Part::moves && cursor_.skip_space()) {
        const std::string_view rest = cursor_.rest();
        const char first = rest.front();
        if (const std::size_t move = plain_move_length(rest); move > 0) {
            scan_plain_move(move);
        } else if (first == '{' || first == ';') {
            scan_comment();
        } else if (first == '$') {
            scan_glyph();
        } else if (first == '[') {
            return scan_tag();
        } else if (const std::size_t number = plain_number_length(rest),
                   word = number > 0 ? number : word_length(rest);
                   word > 0) {
            if (!scan_word(word)) {
                return false;
            }
        } else if (first == '(' || first == ')') {
            scan_bracket(first == '(' ? Token::Kind::open : Token::Kind::close);
        } else {
            if (first == '}') {
                refuse(cursor_.place(), phrase("Pgn", "This “}” closes no comment."));
            }
            cursor_.advance(1);
        }
        at_line_start_ = false;
    }
    return true;
}

void Scanner::scan_plain_move(std::size_t length) {
    const Token::Span text = game_->keep(cursor_.rest().substr(0, length));
    ++game_->moves;
    add({Token::Kind::move, 0, text, text, cursor_.place()});
    cursor_.advance(length);
}

bool Scanner::scan_word(std::size_t length) {
    const std::string_view written = cursor_.rest().substr(0, length);
    Word word;
    if (plain_number_length(written) == length) {
        word.number = parse_number<std::uint32_t>(written.substr(0, written.find('.')));
    } else {
        scratch_ = plain_spelling(written.substr(0, 256));
        std::erase(scratch_, ' ');
        word = take_apart(scratch_);
    }

    const Place place = cursor_.place();
    if (word.number && depth_ == 0) {
        // With no tags and no result between them, only the numbers show where a game starts.
        if (word.number == 1 && highest_number_ > 1 && at_line_start_) {
            return false;
        }
        highest_number_ = std::max(highest_number_, *word.number);
        add({Token::Kind::number, *word.number, {}, {}, place});
    }
    if (!word.move.empty()) {
        const std::size_t skipped =
            word.number && written == scratch_ ? word.move.data() - scratch_.data() : 0;
        ++game_->moves;
        add({Token::Kind::move,
             0,
             game_->keep(word.move),
             game_->keep(excerpt(written.substr(skipped))),
             {place.line, place.column + static_cast<std::int64_t>(skipped)}});
    }
    for (const std::uint8_t glyph : word.glyphs) {
        add({Token::Kind::glyph, glyph, {}, {}, place});
    }
    // Some programs end each variation with a result too.
    if (word.result && depth_ == 0) {
        game_->result = word.result;
        part_ = Part::after_result;
    }
    cursor_.advance(length);
    // The bracket of "1) e4" closes nothing.
    const bool bare_number = word.number && word.move.empty() && depth_ == 0;
    cursor_.advance(bare_number && cursor_.rest().starts_with(')') ? 1 : 0);
    return true;
}

void Scanner::scan_comment() {
    const Place place = cursor_.place();
    const bool to_line_end = cursor_.rest().front() == ';';
    cursor_.advance(1);
    scratch_.clear();
    for (;;) {
        const std::string_view rest = cursor_.rest();
        const std::size_t close = to_line_end ? std::string_view::npos : rest.find('}');
        scratch_.append(scratch_.size() > limits::comment_bytes ? "" : rest.substr(0, close));
        cursor_.advance(close == std::string_view::npos ? rest.size() : close + 1);
        if (to_line_end || close != std::string_view::npos) {
            break;
        }
        // A missing brace must not swallow the games that follow.
        if (!cursor_.next_line() || (cursor_.rest().starts_with("[Event ") &&
                                     cursor_.rest().find('}') == std::string_view::npos &&
                                     (cursor_.follows_blank_line() || part_ >= Part::moves) &&
                                     parse_tag_pair(cursor_.rest()))) {
            if (part_ != Part::nothing) {
                refuse(place, phrase("Pgn", "The comment “{%1” is never closed with “}”.")
                                  .with(excerpt(trimmed(scratch_))));
            }
            return;
        }
        scratch_ += scratch_.size() > limits::comment_bytes ? "" : " ";
    }
    if (scratch_.size() > limits::comment_bytes) {
        refuse(place,
               phrase("Pgn", "A comment is longer than %1 bytes.").with(limits::comment_bytes));
    }
    add_comment(scratch_, place);
}

void Scanner::add_comment(std::string_view text, Place place) {
    const auto start = static_cast<std::uint32_t>(game_->text.size());
    append_evenly_spaced(game_->text, text);
    const Token::Span span{start, static_cast<std::uint32_t>(game_->text.size() - start)};
    if (span.length > 0) {
        add({Token::Kind::comment, 0, span, span, place});
    }
}

void Scanner::scan_glyph() {
    const std::string_view rest = cursor_.rest();
    const std::size_t end = std::min(rest.find_first_not_of("0123456789", 1), rest.size());
    if (const auto glyph = parse_number<std::uint8_t>(rest.substr(1, end - 1))) {
        add({Token::Kind::glyph, *glyph, {}, {}, cursor_.place()});
    } else if (!game_->fault) {
        refuse(cursor_.place(), phrase("Pgn", "“%1” is not an annotation from $0 to $255.")
                                    .with(excerpt(rest.substr(0, end))));
    }
    cursor_.advance(end);
}

void Scanner::scan_bracket(Token::Kind kind) {
    if (kind == Token::Kind::open && ++depth_ > limits::nesting && !game_->fault) {
        refuse(cursor_.place(),
               phrase("Pgn", "Variations are nested more than %1 deep.").with(limits::nesting));
    }
    depth_ -= kind == Token::Kind::close && depth_ > 0 ? 1 : 0;
    add({kind, 0, {}, {}, cursor_.place()});
    cursor_.advance(1);
}

} // namespace champion::pgn
