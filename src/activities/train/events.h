// All that can happen in Train, and all that it can ask of the world.
#pragma once

#include "activities/common/game_ref.h"
#include "activities/common/input.h"
#include "activities/common/output.h"
#include "teaching/schedule/material.h"
#include "teaching/schedule/practice.h"

namespace champion::train {

enum class Page : std::uint8_t { today, puzzles, openings, endings, progress };

/// Which puzzles are served.
struct PuzzleTheme {
    enum class Source : std::uint8_t { collection, own_mistakes, missed };

    Source source = Source::collection;
    std::optional<coach::Motif> motif; ///< Within the collection.

    bool operator==(const PuzzleTheme&) const = default;
};

namespace event {

// What the world supplies.

struct PuzzlesFetched {
    std::uint64_t ticket;
    std::vector<puzzles::Puzzle> puzzles;
};

/// A finished review of a game in which the user had that side.
struct GameReviewed {
    std::string id;
    coach::Review review;
    Color side;
};

struct GuideRead {
    const lessons::Guide* guide;
    lessons::Progress progress;
    const path::Path* path = nullptr;
    path::Progress path_progress;
    int rating = 0; ///< The user's, if it is known.
};

struct RepertoireRead {
    repertoire::Repertoire repertoire;
};

struct RepertoireSurveyed {
    Color side;
    schedule::FromRepertoire findings;
};

// What the user does.

/// Goes on with today's plan, or with that part of it.
struct FollowPlan {
    std::optional<schedule::Part> part;
};

/// Serves these mistakes, and then the puzzles of the theme.
struct Focus {
    std::vector<schedule::Mistake> mistakes;
    PuzzleTheme theme;
};

/// Starts the first of them, and offers the others after it.
struct PlayAgain {
    std::vector<schedule::Replay> replays;
};

/// Opens that colour's repertoire for building, at the end of the line.
struct OpenRepertoire {
    Color side;
    Line line;
    Message remark;
};

struct AddLines {
    repertoire::Repertoire lines;
    Message remark; ///< On where they came from.
};

/// On the last move of the line that is being built.
struct WriteNote {
    std::string words;
};

struct Drill {};
struct Audit {};

/// Ends the task, and goes back to its page.
struct Leave {};

} // namespace event

using Event =
    std::variant<Page, PuzzleTheme, schedule::FromGames, event::PuzzlesFetched, event::GameReviewed,
                 event::GuideRead, event::RepertoireRead, event::RepertoireSurveyed,
                 event::FollowPlan, event::Focus, event::PlayAgain, event::OpenRepertoire,
                 event::AddLines, event::WriteNote, event::Drill, event::Audit, event::Leave, Move,
                 input::MovePiece, input::TypeMove, input::Promote, input::Cancel, input::Step,
                 input::Notify, input::Prefer, input::Wake, Button, uci::Answer, uci::Fault>;

namespace effect {

/// It is answered by `event::PuzzlesFetched`.
struct FetchPuzzles {
    std::uint64_t ticket;
    puzzles::PuzzleRequest request;
};

/// The new mistakes are running out. It is answered by `schedule::FromGames`.
struct FetchMaterial {};

struct SavePractice {};

/// The trainer has the repertoire as it now is. It is answered by `event::RepertoireSurveyed`.
struct SaveRepertoire {
    repertoire::Repertoire before;
};

struct OpenLesson {
    std::string id;
};

struct OpenInAnalyse {
    GameRef game;
};

} // namespace effect

using Effect =
    std::variant<output::Effect, effect::FetchPuzzles, effect::FetchMaterial, effect::SavePractice,
                 effect::SaveRepertoire, effect::OpenLesson, effect::OpenInAnalyse>;
using Effects = std::vector<Effect>;

} // namespace champion::train
