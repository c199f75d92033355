// The scanner's view of whole lines: where games begin and end, and what lies between them.

#include "chess/pgn/scanner.h"

#include "chess/pgn/limits.h"
#include "chess/pgn/line_kind.h"
#include "chess/pgn/position_line.h"
#include "chess/pgn/tag_pair.h"
#include "chess/pgn/time_marks.h"
#include "chess/pgn/word_counts.h"
#include "core/base/text.h"

#include <utility>

namespace champion::pgn {

bool Scanner::next(RawGame& game) {
    const std::size_t usual_tags = game.tags.size();
    game = {.tokens = std::move(game.tokens), .text = std::move(game.text)};
    game.tags.reserve(std::max<std::size_t>(usual_tags, 16));
    game.tokens.clear();
    game.text.clear();
    game_ = &game;
    part_ = Part::nothing;
    depth_ = tag_bytes_ = main_moves_ = highest_number_ = 0;
    at_line_start_ = true;
    semicolons_separate_ = follows_number_ = follows_move_zero_ = has_grown_ = false;
    possible_result_.reset();
    skipped_lines_.clear();

    while (!cursor_.skip_space() || scan_line()) {
        extend_extent();
        if (cursor_.skip_space()) {
            continue;
        }
        if (!cursor_.next_line()) {
            break;
        }
        at_line_start_ = !cursor_.is_continuation();
    }
    extend_extent();
    // Prose with no move after it is the next game's title, or a farewell.
    while (!game.tokens.empty() && game.tokens.back().kind == Token::Kind::prose) {
        game.tokens.pop_back();
    }
    if (may_have_ended()) {
        take_last_word_for_result();
    }
    game.layout.has_result = game.result.has_value();
    return part_ != Part::nothing;
}

void Scanner::extend_extent() {
    if (std::exchange(has_grown_, false) && part_ != Part::nothing) {
        game_->layout.extent.end = cursor_.bytes_passed();
        if (!skipped_lines_.empty()) {
            game_->layout.skipped_lines += std::exchange(skipped_lines_, {});
        }
    }
}

void Scanner::skip_line_of_no_game() {
    const std::size_t kept = game_->layout.skipped_lines.size() + skipped_lines_.size();
    if (part_ != Part::nothing && kept < limits::game_bytes) {
        skipped_lines_.append(cursor_.rest()).append("\n");
    }
    cursor_.skip_line();
}

std::optional<Fault> Scanner::interruption() {
    if (!cursor_.error()) {
        return std::nullopt;
    }
    return Fault{cursor_.place(), *cursor_.error()};
}

bool Scanner::scan_line() {
    const std::string_view line = cursor_.rest();
    const char first = line.front();
    if (first == '[') {
        return scan_tag();
    }
    const bool is_rule = at_line_start_ && depth_ == 0 && // As under a title, or in a table.
                         line.find_first_not_of("-|: ") == std::string_view::npos &&
                         line.find("---") != std::string_view::npos;
    if (is_rule || (at_line_start_ && first == '%')) {
        skip_line_of_no_game();
        return true;
    }
    // The marks of quoted mail, and of a list in Markdown.
    if (at_line_start_ &&
        (first == '>' || (line.size() > 2 && line.starts_with("* ") && is_digit(line[2])))) {
        cursor_.advance(1);
        return true;
    }
    if (first == '{' || (first == ';' && at_line_start_)) {
        if (part_ == Part::after_result && at_line_start_ && cursor_.follows_blank_line()) {
            return false;
        }
        scan_comment();
        at_line_start_ = false;
        return true;
    }
    if (part_ == Part::after_result && awaits_more_of_a_column(line)) {
        part_ = Part::moves;
        return scan_movetext();
    }
    const bool may_be_position = line.substr(0, 9).find('/') != std::string_view::npos;
    const bool may_be_prose =
        part_ != Part::moves ||
        (at_line_start_ && (cursor_.follows_blank_line() || may_have_ended() ||
                            (may_be_position && parse_position_line(line))));
    return may_be_prose ? scan_line_between_moves() : scan_movetext();
}

/// Where the last column is the shorter, the result comes before the end of the others.
bool Scanner::awaits_more_of_a_column(std::string_view line) const {
    if (!at_line_start_ || highest_number_ <= (main_moves_ + 1) / 2 || game_->tags.has("FEN")) {
        return false;
    }
    const WordCounts words = take_census(line);
    return !words.empty() && words[0].kind == Sighting::Kind::move && words[0].number > 1 &&
           words[0].number < highest_number_;
}

bool Scanner::scan_line_between_moves() {
    const std::string_view line = cursor_.rest();
    // Something has got in front of a tag: a web page's markup, or the remains of a BOM.
    if (const std::size_t tag = line.substr(0, 40).find('['); tag != std::string_view::npos) {
        if (const auto pair = parse_tag_pair(line.substr(tag, limits::tag_bytes));
            pair && pair->is_quoted && !find_moves(line.substr(0, tag), false) &&
            part_ != Part::moves) {
            cursor_.advance(tag);
            return true;
        }
    }
    if (part_ <= Part::tags && line.ends_with("\"]") && !find_moves(line, false)) {
        return scan_stray_bracket();
    }
    if (auto position = parse_position_line(line)) {
        return scan_position(*position);
    }

    const bool inside_game = part_ == Part::tags || part_ == Part::moves;
    if (inside_game && line.starts_with("1.") && main_moves_ == 0) {
        begin(Part::moves);
        return scan_movetext();
    }
    const auto moves = find_moves(line, inside_game);
    if (part_ == Part::moves) {
        const bool is_prose = !moves && line.size() >= 4 && line.front() != '(' &&
                              line.front() != ')' && depth_ == 0 &&
                              !mentions_move_from(line, highest_number_);
        if (!is_prose) {
            cursor_.advance(moves.value_or(0));
            return scan_movetext();
        }
    }
    if (!moves) {
        if (inside_game) {
            add({Token::Kind::prose, 0, {}, game_->keep(excerpt(line)), cursor_.place()});
        }
        skip_line_of_no_game();
        return true;
    }
    if (part_ == Part::after_result) {
        return false;
    }
    cursor_.advance(*moves);
    begin(Part::moves);
    return scan_movetext();
}

bool Scanner::scan_position(const PositionLine& position) {
    if (part_ > Part::tags || game_->tags.has("FEN")) {
        return false;
    }
    begin(Part::tags);
    add_tag({"FEN", position.fen}, cursor_.place());
    if (!position.name.empty()) {
        game_->tags.set("Event", position.name);
    }
    add_comment(position.operations, cursor_.place());
    cursor_.advance(position.length);
    return true;
}

/// Whether the game is sound so far, and within its limits.
bool Scanner::has_room(TextPosition place) {
    if (!game_->fault && (game_->tokens.size() >= limits::tokens || game_->moves > limits::moves ||
                          game_->text.size() > limits::game_bytes)) {
        refuse(place, phrase("Pgn", "The game is longer than %1 half-moves or %2 bytes.")
                          .with(limits::moves, limits::game_bytes));
    }
    if (game_->fault) {
        game_->text.resize(std::min(game_->text.size(), limits::game_bytes));
    }
    return !game_->fault;
}

void Scanner::add(Token token) {
    has_grown_ |= token.kind != Token::Kind::prose;
    if (has_room(token.place)) {
        game_->tokens.push_back(token);
    }
}

void Scanner::begin(Part part) {
    if (part_ == Part::nothing) {
        game_->start = cursor_.place();
        game_->layout.extent.begin = cursor_.next_byte();
        for (const Token& comment : game_->tokens) {
            append_spaced(game_->layout.leading_comment, (*game_)[comment.plain]);
        }
    }
    has_grown_ = true;
    part_ = part;
}

void Scanner::refuse(TextPosition place, Message message) {
    if (!game_->fault) {
        game_->fault = Fault{place, std::move(message)};
    }
}

} // namespace champion::pgn
