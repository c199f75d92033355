// The scanner's view of whole lines: where games begin and end, and their tags.

#include "pgn/scanner.h"

#include "base/text.h"
#include "pgn/limits.h"
#include "pgn/line_kind.h"
#include "pgn/tag_pair.h"

namespace champion::pgn {

bool Scanner::next(RawGame& game) {
    const std::size_t usual_tags = game.tags.size();
    game = {.tokens = std::move(game.tokens), .text = std::move(game.text)};
    game.tags.reserve(std::max<std::size_t>(usual_tags, 16));
    game.tokens.clear();
    game.text.clear();
    game_ = &game;
    part_ = Part::nothing;
    depth_ = tag_bytes_ = highest_number_ = 0;
    at_line_start_ = true;

    while (!cursor_.skip_space() || scan_line()) {
        if (cursor_.skip_space()) {
            continue;
        }
        if (!cursor_.next_line()) {
            break;
        }
        at_line_start_ = !cursor_.is_continuation();
    }
    // Prose with no move after it is the next game's title, or a farewell.
    while (!game.tokens.empty() && game.tokens.back().kind == Token::Kind::prose) {
        game.tokens.pop_back();
    }
    return part_ != Part::nothing;
}

std::optional<Fault> Scanner::interruption() {
    if (!cursor_.error()) {
        return std::nullopt;
    }
    return Fault{cursor_.place(), *cursor_.error()};
}

bool Scanner::scan_line() {
    const char first = cursor_.rest().front();
    if (first == '[') {
        return scan_tag();
    }
    if (at_line_start_ && first == '%') {
        cursor_.skip_line();
        return true;
    }
    if (first == '{' || first == ';') {
        if (part_ == Part::after_result && at_line_start_ && cursor_.follows_blank_line()) {
            return false;
        }
        scan_comment();
        at_line_start_ = false;
        return true;
    }
    const bool may_be_prose =
        part_ != Part::moves || (at_line_start_ && cursor_.follows_blank_line());
    return may_be_prose ? scan_line_between_moves() : scan_movetext();
}

bool Scanner::scan_tag() {
    const std::string_view line = cursor_.rest();
    const Place place = cursor_.place();
    const bool in_moves = part_ == Part::moves || part_ == Part::after_result;
    auto pair = parse_tag_pair(line.substr(0, limits::tag_bytes));
    if (!pair) {
        if (line.find('"') != std::string_view::npos && in_moves && at_line_start_) {
            return false;
        }
        if (line.size() > limits::tag_bytes) {
            begin(Part::tags);
            refuse(place, phrase("Pgn", "A tag is longer than %1 bytes.").with(limits::tag_bytes));
        } else if (line.find('"') != std::string_view::npos || part_ == Part::moves) {
            begin(in_moves ? part_ : Part::tags);
            refuse(place, phrase("Pgn", "“%1” is not a tag, such as [Event \"Club night\"].")
                              .with(excerpt(line)));
        }
        cursor_.skip_line();
        return true;
    }

    const auto& [name, value] = pair->tag;
    const bool starts_again =
        (name == "Event" || cursor_.follows_blank_line()) && game_->tags.has(name);
    if (in_moves || starts_again) {
        return false;
    }
    begin(Part::tags);
    game_->fen_place = name == "FEN" ? place : game_->fen_place;
    game_->variant_place = name == "Variant" ? place : game_->variant_place;
    tag_bytes_ += pair->length;
    if (game_->tags.size() >= limits::tags || tag_bytes_ > limits::game_bytes) {
        refuse(place, phrase("Pgn", "The game has more than %1 tags, or %2 bytes of them.")
                          .with(limits::tags, limits::game_bytes));
    }
    if (!game_->fault) {
        game_->tags.set(name, std::move(pair->tag.value));
    }
    cursor_.advance(pair->length);
    return true;
}

bool Scanner::scan_line_between_moves() {
    const std::string_view line = cursor_.rest();
    if (auto position = parse_position_line(line)) {
        if (part_ > Part::tags || game_->tags.has("FEN")) {
            return false;
        }
        begin(Part::tags);
        game_->fen_place = cursor_.place();
        game_->tags.set("FEN", position->fen);
        if (!position->name.empty()) {
            game_->tags.set("Event", position->name);
        }
        add_comment(position->operations, cursor_.place());
        cursor_.advance(position->length);
        return true;
    }

    const auto moves = find_moves(line, part_ == Part::tags || part_ == Part::moves);
    const bool is_short = line.size() < 4 || line.front() == '(' || line.front() == ')';
    if (part_ == Part::moves && (moves == std::size_t{0} || is_short || depth_ > 0)) {
        return scan_movetext();
    }
    if (!moves) {
        if (part_ == Part::moves || part_ == Part::tags) {
            add({Token::Kind::prose, 0, {}, game_->keep(excerpt(line)), cursor_.place()});
        }
        cursor_.skip_line();
        return true;
    }
    if (part_ > Part::tags) {
        return false;
    }
    cursor_.advance(*moves);
    begin(Part::moves);
    return scan_movetext();
}

void Scanner::add(Token token) {
    if (game_->tokens.size() >= limits::tokens || game_->moves > limits::moves ||
        game_->text.size() > limits::game_bytes) {
        refuse(token.place, phrase("Pgn", "The game is longer than %1 half-moves or %2 bytes.")
                                .with(limits::moves, limits::game_bytes));
    }
    if (game_->fault) {
        game_->text.resize(std::min(game_->text.size(), limits::game_bytes));
    } else {
        game_->tokens.push_back(token);
    }
}

void Scanner::begin(Part part) {
    if (part_ == Part::nothing) {
        game_->start = cursor_.place();
    }
    part_ = part;
}

void Scanner::refuse(Place place, Message message) {
    if (!game_->fault) {
        game_->fault = Fault{place, std::move(message)};
    }
}

} // namespace champion::pgn
