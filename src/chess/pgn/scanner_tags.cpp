// The scanner's view of tags, and of what only looks like them.

#include "chess/pgn/limits.h"
#include "chess/pgn/scanner.h"
#include "chess/pgn/tag_pair.h"
#include "core/base/text.h"

namespace champion::pgn {

bool Scanner::scan_tag() {
    const bool in_moves = part_ == Part::moves || part_ == Part::after_result;
    auto pair = parse_tag_pair(cursor_.rest().substr(0, limits::tag_bytes));
    // Among moves, "[White is better]" is a remark.
    if (!pair || (!pair->is_quoted && part_ == Part::moves &&
                  !(at_line_start_ && pair->tag.name == "Event"))) {
        return scan_stray_bracket();
    }
    const std::string& name = pair->tag.name;
    if (in_moves || ((name == "Event" || cursor_.follows_blank_line()) && game_->tags.has(name))) {
        return false;
    }
    begin(Part::tags);
    tag_bytes_ += pair->length;
    add_tag(std::move(pair->tag), cursor_.place());
    cursor_.advance(pair->length);
    return true;
}

bool Scanner::scan_stray_bracket() {
    const std::string_view line = cursor_.rest();
    for (const std::string_view forum_mark : {"[pgn]", "[/pgn]"}) {
        if (lower_case(line.substr(0, forum_mark.size())) == forum_mark) {
            cursor_.advance(forum_mark.size());
            return true;
        }
    }
    const bool in_moves = part_ == Part::moves || part_ == Part::after_result;
    const bool has_quote = line.find('"') != std::string_view::npos;
    if (has_quote && in_moves && at_line_start_) { // A broken tag is the next game's fault.
        return false;
    }
    if (line.size() > limits::tag_bytes && part_ != Part::moves) {
        begin(in_moves ? part_ : Part::tags);
        refuse(cursor_.place(),
               phrase("Pgn", "A tag is longer than %1 bytes.").with(limits::tag_bytes));
    } else if (has_quote || part_ == Part::moves) {
        begin(in_moves ? part_ : Part::tags);
        refuse(cursor_.place(), phrase("Pgn", "“%1” is not a tag, such as [Event \"Club night\"].")
                                    .with(excerpt(line)));
    } else if (const std::size_t close = line.find(']'); close != std::string_view::npos) {
        cursor_.advance(close + 1); // A heading, which moves may follow.
        return true;
    }
    skip_line_of_no_game();
    return true;
}

[[gnu::flatten]] void Scanner::add_tag(Tag tag, TextPosition place) {
    if (game_->fault) {
        return;
    }
    if (game_->tags.size() >= limits::tags || tag_bytes_ > limits::game_bytes) {
        refuse(place, phrase("Pgn", "The game has more than %1 tags, or %2 bytes of them.")
                          .with(limits::tags, limits::game_bytes));
        return;
    }
    const std::string_view name = tag.name;
    // Programs repeat other tags freely, but a second name or position means a second game.
    if (name == "White" || name == "Black" || name == "FEN") {
        if (const std::string_view earlier = game_->tags.known(name);
            !earlier.empty() && earlier != tag.value) {
            refuse(place, phrase("Pgn", "The game has two %1 tags, “%2” and “%3”.")
                              .with(name, excerpt(earlier), excerpt(tag.value)));
            return;
        }
    }
    game_->fen_place = name == "FEN" ? place : game_->fen_place;
    game_->variant_place = name == "Variant" ? place : game_->variant_place;
    game_->tags.set(name, std::move(tag.value));
}

} // namespace champion::pgn
