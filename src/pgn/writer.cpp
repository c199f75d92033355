#include "pgn/writer.h"

#include "base/text.h"
#include "notation/fen.h"
#include "pgn/time_marks.h"

#include <utility>

namespace champion::pgn {
namespace {

void append_tag(std::string& text, std::string_view name, std::string_view value) {
    text += '[';
    text += name;
    text += " \"";
    for (const char c : value) {
        if (c == '"' || c == '\\') {
            text += '\\';
        }
        text += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
    }
    text += "\"]\n";
}

void append_tags(std::string& text, const Game& game) {
    using namespace std::string_view_literals;
    constexpr std::array roster{"Event"sv, "Site"sv, "Date"sv, "Round"sv, "White"sv, "Black"sv};
    constexpr std::array derived{"Result"sv, "SetUp"sv, "FEN"sv};
    for (const std::string_view name : roster) {
        const std::string_view unknown = name == "Date" ? "????.??.??" : "?";
        append_tag(text, name, game.tags.has(name) ? game.tags.get(name) : unknown);
    }
    append_tag(text, "Result", score_text(game.result));

    const bool chess960 = game.variant == Variant::chess960;
    if (chess960) {
        append_tag(text, "Variant", "Chess960");
    }
    if (chess960 || game.tree.start() != Position()) {
        append_tag(text, "SetUp", "1");
        append_tag(text, "FEN", to_fen(game.tree.start()));
    }
    for (const auto& [name, value] : game.tags) {
        if (std::ranges::find(roster, name) == roster.end() &&
            std::ranges::find(derived, name) == derived.end() && !(chess960 && name == "Variant")) {
            append_tag(text, name, value);
        }
    }
}

class MoveText {
public:
    MoveText(std::string& text, const GameTree& tree, MoveStyle style)
        : text_(text), tree_(tree), style_(style), line_start_(text.size()) {}

    void write(Result result) {
        comment(comment_with_time_marks(tree_.notes(NodeId::root)));
        write_line(tree_.continuation(NodeId::root), tree_.start(), true);
        word(score_text(result));
    }

private:
    static constexpr std::size_t widest_line = 79;

    /// A variation's first move has no alternatives of its own: they are written beside it.
    void write_line(std::optional<NodeId> node, Position position, bool first_has_alternatives) {
        needs_number_ = true;
        for (bool owns = first_has_alternatives; node; owns = true) {
            const Position next = write_move(*node, position);
            for (auto other = tree_.alternative(*node); owns && other;
                 other = tree_.alternative(*other)) {
                opening_ = true;
                write_line(other, position, false);
                glue(')');
                needs_number_ = true;
            }
            position = next;
            node = tree_.continuation(*node);
        }
    }

    Position write_move(NodeId node, const Position& before) {
        const Notes& notes = tree_.notes(node);
        comment(notes.preface);
        if (std::exchange(needs_number_, false) || before.turn() == Color::white) {
            std::array<char, 16> digits{};
            char* end = std::to_chars(digits.begin(), digits.end() - 3, before.move_number()).ptr;
            end = std::fill_n(end, before.turn() == Color::white ? 1 : 3, '.');
            word({digits.data(), end});
        }
        const Position after = before.after_move_or_pass(tree_.move(node));
        begin_word();
        append_move(text_, before, tree_.move(node), after, style_);
        wrap();
        for (const int glyph : notes.glyphs) {
            word('$' + std::to_string(glyph));
        }
        if (notes.clock || notes.thinking_time || !notes.comment.empty()) {
            comment(comment_with_time_marks(notes));
        }
        return after;
    }

    void comment(std::string_view words) {
        bool in_command = false;
        bool first = true;
        for (const std::string_view each : words.empty() ? Words() : words_of(words)) {
            // Other readers take a line that starts with one of these for a tag or an escape.
            if (!first && (in_command || each.starts_with('%') || each.starts_with('['))) {
                text_ += ' ';
            } else {
                begin_word();
            }
            text_ += std::exchange(first, false) ? "{" : "";
            append_unbraced(each);
            in_command = (in_command || each.starts_with("[%")) && !each.ends_with(']');
            wrap();
        }
        if (!first) {
            glue('}');
            needs_number_ = true;
        }
    }

    void append_unbraced(std::string_view word) {
        for (const char c : word) {
            if (c == '{' || c == '}') {
                text_ += c == '{' ? quoted_opening_brace : quoted_closing_brace;
            } else if (static_cast<unsigned char>(c) >= ' ') {
                text_ += c;
            }
        }
    }

    void word(std::string_view letters) {
        begin_word();
        text_ += letters;
        wrap();
    }

    void glue(char c) {
        text_ += c;
        wrap();
    }

    void begin_word() {
        if (text_.size() > line_start_) {
            last_space_ = text_.size();
            text_ += ' ';
        }
        if (std::exchange(opening_, false)) {
            text_ += '(';
        }
    }

    void wrap() {
        if (text_.size() - line_start_ > widest_line && last_space_ > line_start_) {
            text_[last_space_] = '\n';
            line_start_ = last_space_ + 1;
        }
    }

    using Words = std::vector<std::string_view>;

    std::string& text_;
    const GameTree& tree_;
    MoveStyle style_;
    std::size_t line_start_;
    std::size_t last_space_ = 0;
    bool needs_number_ = true;
    bool opening_ = false;
};

} // namespace

void append_game(std::string& text, const Game& game, MoveStyle style) {
    append_tags(text, game);
    text += '\n';
    MoveText(text, game.tree, style).write(game.result);
    text += "\n\n";
}

std::string write_game(const Game& game, MoveStyle style) {
    std::string text;
    append_game(text, game, style);
    return text;
}

} // namespace champion::pgn
