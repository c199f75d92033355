// The scanner's view of what is inside a game: words and brackets.

#include "chess/pgn/limits.h"
#include "chess/pgn/scanner.h"
#include "chess/pgn/word.h"
#include "core/base/text.h"
#include "core/base/utf8.h"

namespace champion::pgn {
namespace {

// Nearly every word of a real file is a plain move or a plain number, and needs none of the
// forgiving that the rest get.

/// The length of a move in clean SAN or coordinates, or 0.
std::size_t plain_move_length(std::string_view text) {
    static constexpr auto inside_move = [] {
        Table<unsigned char, bool, 256> table{};
        for (const char c : std::string_view("abcdefgh12345678KQRBNx+O-")) {
            table[c] = true;
        }
        return table;
    }();
    std::size_t length = 0;
    while (length < text.size() && inside_move[text[length]]) {
        ++length;
    }
    if (length < 2 || length > 7) {
        return 0;
    }
    const std::string_view move = text.substr(0, length - (text[length - 1] == '+' ? 1 : 0));
    const bool ends_in_square = move.size() >= 2 && Square::named({move.end() - 2, 2});
    if (!is_letter(move[0]) || !(ends_in_square || move == "O-O" || move == "O-O-O")) {
        return 0;
    }
    text.remove_prefix(length);
    const bool stands_alone =
        text.empty() ||
        (text[0] == ' ' && (text.size() == 1 || (is_ascii(text[1]) && text[1] != '-' &&
                                                 text[1] != 'x' && text[1] != ':')));
    return stands_alone ? length : 0;
}

struct PlainNumber {
    std::uint32_t value = 0;
    std::size_t length = 0;
};

/// "12." or "12...", unless it is "1.-e4".
PlainNumber plain_number(std::string_view text) {
    PlainNumber number;
    while (number.length < std::min<std::size_t>(text.size(), 6) && is_digit(text[number.length])) {
        number.value = number.value * 10 + (text[number.length++] - '0');
    }
    const std::size_t digits = number.length;
    while (number.length < text.size() && text[number.length] == '.') {
        ++number.length;
    }
    const bool dashed = number.length < text.size() && text[number.length] == '-';
    return number.value > 0 && number.length > digits && !dashed ? number : PlainNumber();
}

} // namespace

bool Scanner::scan_movetext() {
    while (part_ == Part::moves && cursor_.skip_space()) {
        const std::string_view rest = cursor_.rest();
        const char first = rest.front();
        if (first == '{') {
            scan_comment();
        } else if (scan_plain_words()) {
            at_line_start_ = false;
            has_grown_ = true;
            continue;
        } else if (first == ';') {
            scan_semicolon();
        } else if (first == '$') {
            scan_glyph();
        } else if (first == '[') {
            return scan_tag();
        } else if (const std::size_t word = word_length(rest); word > 0) {
            const std::size_t number = plain_number(rest).length;
            if (!scan_word(number > 0 ? number : word)) {
                return false;
            }
        } else {
            scan_punctuation(first);
        }
        at_line_start_ = false;
        has_grown_ = true;
    }
    return true;
}

/// Takes a run of plain moves and numbers, and says whether there was one.
[[gnu::flatten]] bool Scanner::scan_plain_words() {
    constexpr std::size_t longest_run = 4096; // So that the limits are checked often enough.
    const std::string_view line = cursor_.rest();
    const TextPosition start = cursor_.place();
    const std::size_t kept = game_->text.size();
    std::vector<Token>& tokens = game_->tokens;
    const std::size_t earlier_tokens = tokens.size();
    std::size_t moves = 0;
    std::size_t at = 0;
    while (at < std::min(line.size(), longest_run)) {
        const std::string_view rest(line.data() + at, line.size() - at);
        const TextPosition place{start.line, start.column + static_cast<std::int64_t>(at)};
        const PlainNumber number = plain_number(rest);
        // A second "1." may start another game, which is for `scan_number` to say.
        const bool is_number = number.value > 1 || (number.value == 1 && main_moves_ + moves == 0);
        const std::size_t length = is_number ? number.length : plain_move_length(rest);
        if (length == 0) {
            break;
        }
        const Token::Span span{static_cast<std::uint32_t>(kept + at),
                               static_cast<std::uint32_t>(length)};
        if (!is_number) {
            tokens.push_back({Token::Kind::move, 0, span, span, place});
            ++moves;
        } else if (depth_ == 0) {
            tokens.push_back({Token::Kind::number, number.value, {}, {}, place});
            highest_number_ = std::max(highest_number_, number.value);
        }
        follows_number_ = is_number;
        at += length;
        at += at < line.size() && line[at] == ' ' ? 1 : 0;
    }
    game_->keep(line.substr(0, at));
    count_moves(moves);
    if (!has_room(start)) {
        tokens.resize(earlier_tokens);
    }
    cursor_.advance(at);
    return at > 0;
}

bool Scanner::scan_number(std::uint32_t number, TextPosition place) {
    // With no tags and no result between them, only the numbers show where a game starts.
    if (number == 1 && at_line_start_ && !follows_move_zero_ &&
        (main_moves_ > 1 || (main_moves_ > 0 && highest_number_ > 1))) {
        return false;
    }
    follows_move_zero_ = number == 0;
    highest_number_ = std::max(highest_number_, number);
    add({Token::Kind::number, number, {}, {}, place});
    return true;
}

bool Scanner::scan_word(std::size_t length) {
    const std::string_view written = cursor_.rest().substr(0, length);
    const TextPosition place = cursor_.place();
    scratch_ = plain_word(written.substr(0, 256));

    const std::string_view result_tag = depth_ == 0 ? irregular_result(game_->tags) : "";
    if (!result_tag.empty() && scratch_ == plain_word(result_tag)) {
        const bool has_another_meaning = scratch_ == "0-0" || glyph_for(scratch_);
        if (!has_another_meaning) {
            end_moves(Result::unfinished, place);
            cursor_.advance(length);
            return true;
        }
        possible_result_ = game_->tokens.size();
    }

    const Word word = take_apart(scratch_, !game_->tokens.empty() && !follows_number_);
    if (word.number && depth_ == 0 && !scan_number(*word.number, place)) {
        return false;
    }
    add_word(word, written, place);
    cursor_.advance(length);
    // The bracket of "1) e4" closes nothing.
    const bool bare_number = word.number && word.move.empty() && depth_ == 0;
    cursor_.advance(bare_number && cursor_.rest().starts_with(')') ? 1 : 0);
    return true;
}

/// `word` is a view of `scratch_`.
void Scanner::add_word(const Word& word, std::string_view written, TextPosition place) {
    if (word.leading_glyph) {
        add({Token::Kind::leading_glyph, *word.leading_glyph, {}, {}, place});
    }
    follows_number_ |= word.number.has_value();
    if (!word.move.empty()) {
        const std::size_t skipped =
            word.number && written == scratch_ ? word.move.data() - scratch_.data() : 0;
        const bool letter_stands_apart = !follows_number_ && written.substr(1).starts_with(' ');
        count_moves(1);
        game_->has_odd_spelling = true;
        follows_number_ = false;
        add({Token::Kind::move,
             letter_stands_apart ? glyph_for_letter(written[0]).value_or(0) : 0U,
             game_->keep(word.move),
             game_->keep(excerpt(written.substr(skipped))),
             {place.line, place.column + static_cast<std::int64_t>(skipped)}});
    }
    for (const std::uint8_t glyph : word.glyphs) {
        add_glyph(glyph, place);
    }
    // Some programs end each variation with a result too.
    if (word.result && depth_ == 0) {
        end_moves(*word.result, place);
    }
}

void Scanner::add_glyph(std::uint8_t glyph, TextPosition place) {
    add({follows_number_ ? Token::Kind::leading_glyph : Token::Kind::glyph, glyph, {}, {}, place});
}

void Scanner::end_moves(Result result, TextPosition place) {
    game_->result = result;
    game_->result_place = place;
    part_ = Part::after_result;
}

/// Whether the last word so far repeats an irregular Result tag.
bool Scanner::may_have_ended() const {
    if (!possible_result_ || game_->result || *possible_result_ >= game_->tokens.size()) {
        return false;
    }
    constexpr std::size_t most_remarks = 1000; // This is asked at every line.
    const auto later = std::span(game_->tokens).subspan(*possible_result_ + 1);
    return later.size() < most_remarks && std::ranges::all_of(
                                              later,
                                              [](const Token& token) {
                                                  return token.kind == Token::Kind::comment ||
                                                         token.kind == Token::Kind::prose;
                                              });
}

void Scanner::take_last_word_for_result() {
    const auto word = game_->tokens.begin() + static_cast<std::ptrdiff_t>(*possible_result_);
    end_moves(Result::unfinished, word->place);
    game_->tokens.erase(word);
}

void Scanner::scan_glyph() {
    const std::string_view rest = cursor_.rest();
    const std::size_t end = std::min(rest.find_first_not_of("0123456789", 1), rest.size());
    if (const auto glyph = parse_number<std::uint8_t>(rest.substr(1, end - 1))) {
        add_glyph(*glyph, cursor_.place());
    } else if (!game_->fault) {
        refuse(cursor_.place(), phrase("Pgn", "“%1” is not an annotation from $0 to $255.")
                                    .with(excerpt(rest.substr(0, end))));
    }
    cursor_.advance(end);
}

/// Any mark but a bracket only separates words.
void Scanner::scan_punctuation(char mark) {
    follows_number_ &= mark != '(' && mark != ')';
    if (mark == '(') {
        if (++depth_ > limits::nesting && !game_->fault) {
            refuse(cursor_.place(),
                   phrase("Pgn", "Variations are nested more than %1 deep.").with(limits::nesting));
        }
        add({Token::Kind::open, 0, {}, {}, cursor_.place()});
    } else if (mark == ')') {
        depth_ -= depth_ > 0 ? 1 : 0;
        add({Token::Kind::close, 0, {}, {}, cursor_.place()});
    } else if (mark == '}' && !game_->fault) {
        refuse(cursor_.place(), phrase("Pgn", "This “}” closes no comment."));
    }
    cursor_.advance(1);
}

void Scanner::count_moves(std::size_t count) {
    game_->moves += count;
    main_moves_ += depth_ == 0 ? count : 0;
}

} // namespace champion::pgn
