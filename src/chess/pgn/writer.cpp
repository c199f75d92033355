#include "chess/pgn/writer.h"

#include "chess/notation/fen.h"
#include "chess/pgn/line_breaks.h"
#include "chess/pgn/stepper.h"
#include "chess/pgn/time_marks.h"
#include "chess/pgn/word.h"
#include "core/base/text.h"

#include <utility>

namespace champion::pgn {
namespace {

void append_tag(std::string& text, std::string_view name, std::string_view value) {
    const std::size_t start = text.size();
    text.resize(start + name.size() + 2 * value.size() + 6); // Room to escape every letter.
    char* out = text.data() + start;
    *out++ = '[';
    out = std::ranges::transform(name, out, [](char c) {
              return is_letter(c) || is_digit(c) ? c : '_';
          }).out;
    out = std::ranges::copy(std::string_view(" \""), out).out;
    for (const char c : value) {
        if (c == '"' || c == '\\') {
            *out++ = '\\';
        }
        *out++ = static_cast<unsigned char>(c) < ' ' ? ' ' : c;
    }
    out = std::ranges::copy(std::string_view("\"]\n"), out).out;
    text.resize(out - text.data());
}

/// Takes the next run between spaces or control characters. Empty at the end.
std::string_view take_word(std::string_view& text) {
    const auto is_blank = [](unsigned char c) { return c <= ' '; };
    const auto* start = std::ranges::find_if_not(text, is_blank);
    text = {std::find_if(start, text.end(), is_blank), text.end()};
    return {start, text.begin()};
}

class MoveText {
public:
    MoveText(std::string& text, const GameTree& tree, MoveStyle style)
        : text_(text), tree_(tree), style_(style), line_start_(text.size()) {}

    void write(Result result) {
        comment(comment_with_time_marks(tree_.notes(NodeId::root)));
        write_line(tree_.continuation(NodeId::root), tree_.start(), true);
        word(score_text(result));
        force_doubtful_breaks();
    }

private:
    static constexpr std::size_t widest_line = 79;

    /// A variation's first move has no alternatives of its own: they are written beside it.
    void write_line(std::optional<NodeId> node, const Position& start,
                    bool first_has_alternatives) {
        Stepper board(start);
        needs_number_ = true;
        for (bool owns = first_has_alternatives; node; owns = true) {
            board.play(tree_.move(*node));
            write_move(*node, board.before(), board.now());
            for (auto other = tree_.alternative(*node); owns && other;
                 other = tree_.alternative(*other)) {
                opening_ = true;
                write_line(other, board.before(), false);
                glue(')');
                needs_number_ = true;
            }
            node = tree_.continuation(*node);
        }
    }

    [[gnu::flatten]] void write_move(NodeId node, const Position& before, const Position& after) {
        const Notes& notes = tree_.notes(node);
        if (!notes.preface.empty()) {
            const bool follows_bracket = opening_ || text_.ends_with(')');
            comment(follows_bracket ? notes.preface
                                    : std::string(preface_command) + ' ' + notes.preface);
        }
        if (std::exchange(needs_number_, false) || before.turn() == Color::white) {
            std::array<char, 16> digits{};
            char* end = std::to_chars(digits.begin(), digits.end() - 3, before.move_number()).ptr;
            end = std::fill_n(end, before.turn() == Color::white ? 1 : 3, '.');
            begin_word();
            for (const char c : std::string_view(digits.data(), end)) {
                text_ += c;
            }
            wrap();
        }
        begin_word();
        append_move(text_, before, tree_.move(node), after, style_);
        wrap();
        for (const int glyph : notes.glyphs) {
            word('$' + std::to_string(glyph));
        }
        if (notes.clock || notes.thinking_time || !notes.comment.empty()) {
            comment(comment_with_time_marks(notes));
        }
    }

    [[gnu::noinline, gnu::flatten]] void comment(std::string_view words) {
        bool in_command = false;
        bool first = true;
        for (const char* gap = words.data(); !words.empty(); gap = words.data()) {
            const std::string_view each = take_word(words);
            if (each.empty()) {
                break;
            }
            // Other readers take a line that starts with one of these for a tag or an escape.
            const bool may_start_line = !each.starts_with('%') && !each.starts_with('[');
            if (first) {
                begin_word();
            } else if (const auto breaks = std::count(gap, &each.front(), '\n'); breaks > 0) {
                break_line(breaks > 1);
                text_ += may_start_line ? "" : " ";
            } else if (in_command || !may_start_line) {
                text_ += ' ';
            } else {
                begin_word();
                space_is_in_comment_ = true;
            }
            if (std::exchange(first, false)) {
                text_ += '{';
            }
            append_unbraced(each);
            in_command = (in_command || each.starts_with("[%")) && !each.ends_with(']');
            wrap();
        }
        if (!first) {
            glue('}');
            needs_number_ = true;
        }
    }

    void break_line(bool leaves_blank_line) {
        text_ += leaves_blank_line ? "\n\n" : "\n";
        if (!leaves_blank_line) {
            breaks_.push_back({line_start_, text_.size() - 1});
        }
        line_start_ = text_.size();
    }

    /// Only when the next line is written is it known whether a break could pass for a margin's.
    void force_doubtful_breaks() {
        if (breaks_.empty()) {
            return;
        }
        const std::size_t start = breaks_.front().line_start;
        const std::string written = text_.substr(start);
        const std::string_view all = written;
        text_.resize(start);
        std::size_t copied = 0;
        for (const auto& [line_start, line_end] : breaks_) {
            const std::string_view line = all.substr(line_start - start, line_end - line_start);
            const std::string_view rest = all.substr(line_end - start + 1);
            text_ += all.substr(copied, line_end - start - copied);
            text_ += is_meant_break(line, rest.substr(0, rest.find('\n'))) ? "" : forced_break;
            copied = line_end - start;
        }
        text_ += all.substr(copied);
    }

    void append_unbraced(std::string_view word) {
        const auto is_brace = [](char c) { return c == '{' || c == '}'; };
        for (const auto* brace = std::ranges::find_if(word, is_brace); brace != word.end();
             brace = std::ranges::find_if(word, is_brace)) {
            text_ += std::string_view(word.begin(), brace);
            text_ += *brace == '{' ? quoted_opening_brace : quoted_closing_brace;
            word = {brace + 1, word.end()};
        }
        text_ += word;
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
        space_is_in_comment_ = false;
        if (text_.size() > line_start_) {
            last_space_ = text_.size();
            text_ += ' ';
        }
        if (std::exchange(opening_, false)) {
            text_ += '(';
        }
    }

    void wrap() {
        if (text_.size() - line_start_ > widest_line && last_space_ > line_start_ &&
            !(space_is_in_comment_ && would_look_meant())) {
            text_[last_space_] = '\n';
            line_start_ = last_space_ + 1;
        }
    }

    bool would_look_meant() const {
        const std::string_view text = text_;
        return is_meant_break(text.substr(line_start_, last_space_ - line_start_),
                              text.substr(last_space_ + 1));
    }

    struct Break {
        std::size_t line_start;
        std::size_t line_end;
    };

    std::string& text_;
    const GameTree& tree_;
    MoveStyle style_;
    std::size_t line_start_;
    std::size_t last_space_ = 0;
    bool space_is_in_comment_ = false;
    std::vector<Break> breaks_; // Those that comments asked for.
    bool needs_number_ = true;
    bool opening_ = false;
};

} // namespace

[[gnu::flatten]] void append_tags(std::string& text, const Game& game, Roster roster) {
    using namespace std::string_view_literals;
    constexpr std::array leading{"Event"sv, "Site"sv, "Date"sv, "Round"sv, "White"sv, "Black"sv};
    constexpr std::array derived{"Result"sv, "SetUp"sv, "FEN"sv};
    for (const std::string_view name : leading) {
        const std::string_view unknown = name == "Date" ? "????.??.??" : "?";
        if (game.tags.has(name)) {
            append_tag(text, name, game.tags.get(name));
        } else if (roster == Roster::complete) {
            append_tag(text, name, unknown);
        }
    }
    const std::string_view irregular =
        game.result == Result::unfinished ? irregular_result(game.tags) : "";
    append_tag(text, "Result", irregular.empty() ? score_text(game.result) : irregular);

    const bool chess960 = game.variant == Variant::chess960;
    if (chess960) {
        append_tag(text, "Variant", "Chess960");
    }
    if (chess960 || game.tree.start() != Position()) {
        append_tag(text, "SetUp", "1");
        append_tag(text, "FEN", to_fen(game.tree.start()));
    }
    for (const auto& [name, value] : game.tags) {
        if (std::ranges::find(leading, name) == leading.end() &&
            std::ranges::find(derived, name) == derived.end() && !(chess960 && name == "Variant")) {
            append_tag(text, name, value);
        }
    }
}

void append_moves(std::string& text, const Game& game, MoveStyle style) {
    MoveText(text, game.tree, style).write(game.result);
}

void append_game(std::string& text, const Game& game, MoveStyle style) {
    append_tags(text, game, Roster::complete);
    text += '\n';
    append_moves(text, game, style);
    text += "\n\n";
}

std::string write_game(const Game& game, MoveStyle style) {
    std::string text;
    append_game(text, game, style);
    return text;
}

} // namespace champion::pgn
