#include "chess/pgn/replay.h"

#include "chess/notation/plain_move.h"
#include "chess/pgn/limits.h"
#include "chess/pgn/stepper.h"
#include "chess/pgn/time_marks.h"
#include "chess/pgn/writer.h"
#include "core/base/text.h"

#include <utility>

namespace champion::pgn {
namespace {

class Replay {
public:
    Replay(const RawGame& game, const Position& start, const Dialect& dialect)
        : game_(game), dialect_(dialect), attempt_{GameTree(start)}, level_{Stepper(start)} {
        attempt_.tree.reserve(std::min(game.moves, limits::moves) + 1, game.comments);
    }

    ReplayAttempt run(std::span<const Token> tokens) && {
        for (const Token& token : tokens) {
            if (const Move move = plain_move(token)) {
                play(move);
            } else if (auto taken = take(token); !taken) {
                attempt_.fault = Fault{token.place, std::move(taken.error())};
                return std::move(attempt_);
            }
            ++attempt_.tokens_read;
        }
        end_line();
        if (!outer_.empty() && !game_.fault) {
            attempt_.fault = Fault{level_.opened, phrase("Pgn", "This “(” is never closed.")};
        }
        return std::move(attempt_);
    }

private:
    /// The main line, or a variation.
    struct Level {
        Stepper board;
        NodeId node = NodeId::root;
        bool has_moves = false;
        TextPosition opened;
    };

    Expected<void> take(const Token& token) {
        switch (token.kind) {
        case Token::Kind::move: return take_move(token);
        case Token::Kind::comment: comment(game_[token.plain]); break;
        case Token::Kind::glyph: glyph(static_cast<std::uint8_t>(token.value)); break;
        case Token::Kind::leading_glyph:
            leading_glyphs_.push_back(static_cast<std::uint8_t>(token.value));
            break;
        case Token::Kind::open: return open(token.place);
        case Token::Kind::close: return close();
        case Token::Kind::prose:
            if (level_.has_moves) {
                return failure(phrase("Pgn", "“%1” is neither a move nor a comment in braces.")
                                   .with(game_[token.written]));
            }
            break;
        case Token::Kind::number: break;
        }
        return {};
    }

    Expected<void> take_move(const Token& token) {
        auto move = choose_move(token);
        if (!move && token.value > 0 && level_.has_moves) { // "N e5" is no knight's move here.
            Token after_letter = token;
            after_letter.plain = {token.plain.start + 1, token.plain.length - 1};
            if (const auto other = choose_move(after_letter)) {
                glyph(static_cast<std::uint8_t>(token.value));
                move = other;
            }
        }
        return move.map([this](Move chosen) { play(chosen); });
    }

    Move plain_move(const Token& token) const {
        const bool applies = token.kind == Token::Kind::move &&
                             dialect_.language == Language::english && !dialect_.forks;
        return applies ? read_plain_move(level_.board.now(), game_[token.plain]) : Move{};
    }

    void play(Move move) {
        level_.node = attempt_.tree.add(level_.node, move);
        level_.board.play(move);
        level_.has_moves = true;
        after_bracket_ = false;
        if (!preface_.empty()) {
            attempt_.tree.edit_notes(level_.node).preface = std::exchange(preface_, {});
        }
        if (!leading_glyphs_.empty()) {
            place_leading_glyphs();
        }
    }

    void place_leading_glyphs() {
        for (const std::uint8_t number : std::exchange(leading_glyphs_, {})) {
            if (level_.has_moves) {
                glyph(number);
            }
        }
    }

    Expected<Move> choose_move(const Token& token) {
        const Position& position = level_.board.now();
        const auto usual = sketch_move(game_[token.plain], dialect_.language);
        const Fits fits = usual ? moves_fitting(position, *usual) : Fits();
        if (fits.size() == 1 && !dialect_.forks) {
            return fits[0];
        }
        const auto other =
            sketch_move(game_[token.plain], dialect_.language, FirstLetter::against_case);
        const Fits other_fits = other ? moves_fitting(position, *other) : Fits();
        if (fits.size() == 1 && other_fits.size() == 1 && fits[0] != other_fits[0]) {
            const std::size_t fork = attempt_.forks_met++;
            const bool against = fork < dialect_.forks->size() &&
                                 (*dialect_.forks)[fork] == FirstLetter::against_case;
            return against ? other_fits[0] : fits[0];
        }
        if (fits.size() == 1 || (fits.empty() && other_fits.size() == 1)) {
            return fits.empty() ? other_fits[0] : fits[0];
        }
        if (!usual && !other && is_shaped_like_a_move(game_[token.plain])) {
            return failure(phrase("Pgn", "“%1” is not in the language of the moves before it.")
                               .with(game_[token.written]));
        }
        const auto& sketch = usual && (!fits.empty() || other_fits.empty()) ? usual : other;
        return failure(explain_misreading(position, sketch, game_[token.written]).message);
    }

    void comment(std::string_view text) {
        if (text.starts_with(preface_command)) {
            append_spaced(preface_, trimmed(text.substr(preface_command.size())));
        } else if (after_bracket_) {
            append_spaced(preface_, text);
        } else {
            Notes& notes = attempt_.tree.edit_notes(level_.node);
            append_spaced(notes.comment, take_time_marks(text, notes));
        }
    }

    void glyph(std::uint8_t number) {
        if (level_.has_moves) {
            attempt_.tree.edit_notes(level_.node).glyphs.push_back(number);
        } else {
            leading_glyphs_.push_back(number);
        }
    }

    Expected<void> open(TextPosition place) {
        if (!level_.has_moves) {
            return failure(phrase("Pgn", "This “(” starts a variation with no move to vary from."));
        }
        const GameTree& tree = attempt_.tree;
        std::size_t alternatives = 0;
        for (auto each = tree.continuation(tree.parent(level_.node)); each;
             each = tree.alternative(*each)) {
            ++alternatives;
        }
        if (alternatives > limits::alternatives) {
            return failure(
                phrase("Pgn", "One move has more than %1 variations.").with(limits::alternatives));
        }
        end_line();
        outer_.push_back(level_);
        level_ = {Stepper(level_.board.before()), tree.parent(level_.node), false, place};
        after_bracket_ = true;
        return {};
    }

    Expected<void> close() {
        if (outer_.empty()) {
            return failure(phrase("Pgn", "This “)” closes no variation."));
        }
        if (level_.has_moves) {
            end_line();
        }
        leading_glyphs_.clear();
        level_ = outer_.back();
        outer_.pop_back();
        after_bracket_ = true;
        return {};
    }

    /// A comment or a glyph that waited for a move to introduce, in vain, goes with the last one.
    void end_line() {
        place_leading_glyphs();
        after_bracket_ = false;
        if (!preface_.empty()) {
            Notes& notes = attempt_.tree.edit_notes(level_.node);
            append_spaced(notes.comment, take_time_marks(std::exchange(preface_, {}), notes));
        }
    }

    const RawGame& game_;
    const Dialect& dialect_;
    ReplayAttempt attempt_;
    Level level_;
    std::vector<Level> outer_;
    std::string preface_;
    std::vector<std::uint8_t> leading_glyphs_;
    bool after_bracket_ = false;
};

} // namespace

ReplayAttempt replay(const RawGame& game, std::span<const Token> tokens, const Position& start,
                     const Dialect& dialect) {
    return Replay(game, start, dialect).run(tokens);
}

} // namespace champion::pgn
