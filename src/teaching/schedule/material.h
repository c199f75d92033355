// What there is to practise, as the user's games, repertoires and lessons supply it. None of it is
// stored with the practice, so a thousand reviewed games never become a thousand things that are
// due.
#pragma once

#include "teaching/insights/advice.h"
#include "teaching/lessons/guide.h"
#include "teaching/lessons/progress.h"
#include "teaching/path/progress.h"
#include "teaching/repertoire/played_games.h"
#include "teaching/repertoire/survey.h"
#include "teaching/schedule/mistake.h"

namespace champion::schedule {

/// A game to be played again from its turning point.
struct Replay {
    std::string id;
    Line game;              ///< Up to the user's turn. Its last move is shown.
    bool is_to_win = false; ///< Otherwise a draw will do.
    insights::Stage stage = insights::Stage::middlegame;
    std::string opponent;
    catalogue::Date date;

    /// "A rook ending, 2 pawns up"
    Message description() const;
};

/// From the last calm position up to that ply, with the user to move. It is empty if there is none
/// just before, or nothing to play for.
std::optional<Replay> replay_from(const insights::PlayedGame& game, std::size_t ply);

/// The tactic that Insights puts first.
struct WeakMotif {
    insights::Tactic tactic;
    Message reason;
};

struct FromGames {
    std::size_t games = 0;
    std::size_t reviewed = 0;
    std::vector<Mistake> mistakes; ///< Some of those that have not been practised yet.
    std::vector<Replay> replays;   ///< The newest first.
    std::optional<WeakMotif> weak_motif;

    /// The date and the accuracy of the last few that have a review, the oldest first.
    std::vector<std::pair<catalogue::Date, int>> recent;
};

struct GameDeparture {
    insights::PlayedGame game;
    repertoire::Departure departure;
};

struct FromRepertoire {
    repertoire::Survey survey;
    std::vector<GameDeparture> departures; ///< The newest first.
};

struct Material {
    FromGames games;
    ByColor<FromRepertoire> openings;
    const lessons::Guide* guide = nullptr;
    lessons::Progress progress;
    const path::Path* path = nullptr;
    path::Progress path_progress;
    int rating = 0; ///< The user's, if it is known.
};

/// Of the user's move in that position.
std::string opening_id(const Position& position, Move move);

/// Empty unless the whole date is known.
std::optional<Day> day_of(catalogue::Date date);

} // namespace champion::schedule
