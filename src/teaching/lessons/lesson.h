// A lesson of the guide. docs/guide.md says how one is written.
#pragma once

#include "chess/rules/line.h"
#include "engines/tablebases/material.h"
#include "teaching/lessons/claim.h"
#include "teaching/lessons/overlays.h"

#include <string>
#include <vector>

namespace champion::lessons {

/// A run of text that is all shown in one way.
struct Span {
    enum class Kind : std::uint8_t { plain, strong, emphasis, link, term, move };

    Kind kind = Kind::plain;
    std::string text;
    std::string target;      ///< A link's lesson, or the name of a term in the glossary.
    std::size_t passage = 0; ///< For a move: which passage, and how many of its moves lead to it.
    std::size_t ply = 0;
};

using Text = std::vector<Span>;

std::string plain_text(const Text& text);

/// A diagram, or some moves of the text with all that led up to them.
struct Passage {
    Line line;
    Marks marks; ///< For its last position.
    Overlay overlay = Overlay::none;
    Color seen_by = Color::white;

    // For moves of the text: how many of the line's last they are, and what is said of them.
    std::size_t written_plies = 0;
    std::optional<Claim> claim;
};

struct Exercise {
    enum class Goal : std::uint8_t { mate, win, draw, best, line };

    Goal goal = Goal::line;
    Position start;
    Move last_move{};
    std::vector<Move> solution; ///< The pupil's moves and the replies. It ends with the pupil's.
    std::vector<Move> alternatives; ///< Other first moves that do what a drill asks.
    bool is_drill = false;          ///< The move is dictated, and need not be a good one.
    bool is_written = false;        ///< It is shown on the board, and must be typed.
    std::string prompt;
    std::string hint;
    std::string moral; ///< Said once it is solved.

    std::size_t moves() const { return (solution.size() + 1) / 2; }
};

inline constexpr Table<Exercise::Goal, std::string_view, 5> goal_names{"mate", "win", "draw",
                                                                       "best", "line"};

/// What ends a position that is played out against the engine.
enum class Aim : std::uint8_t {
    mate,
    win,  ///< Mate, or so much more material that the rest is easy.
    draw, ///< A draw by the laws, or holding out for some moves.
};

struct Trainer {
    enum class Kind : std::uint8_t {
        win_ending,
        hold_ending,
        opening,
        squares,
        reading,
        writing,
        play_out
    };

    Kind kind;
    tablebases::MaterialKey material;

    // For playing out: each position may also be mirrored, or have its colours changed.
    Aim aim = Aim::win;
    std::vector<Position> starts;

    bool is_an_ending() const {
        return kind == Kind::win_ending || kind == Kind::hold_ending || kind == Kind::play_out;
    }
};

/// One of an opening's main lines, which its trainer drills.
struct MainLine {
    std::string name;
    std::vector<Move> moves;
};

struct Block {
    enum class Kind : std::uint8_t { heading, paragraph, item, diagram, exercise, trainer };

    Kind kind;
    Text text;
    std::size_t index = 0; ///< Into the lesson's passages, exercises or trainers.
};

struct Lesson {
    std::string id;
    std::size_t chapter = 0; ///< From 1.
    std::string title;
    std::vector<std::string> keys; ///< More words to find it by, such as Lichess's names of motifs.
    std::vector<Block> blocks;
    std::vector<Passage> passages;
    std::vector<Exercise> exercises;
    std::vector<Trainer> trainers;
    std::vector<MainLine> main_lines;
    std::vector<std::vector<Move>> games;

    /// All its words, but not its moves.
    std::string prose() const;
};

} // namespace champion::lessons
