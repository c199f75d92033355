// Looks for a puzzle close to a position of a game: after a few moves that people might make there.
#pragma once

#include "engines/engine/search/thread_pool.h"
#include "engines/human/prediction.h"
#include "sieves.h"

namespace champion::mining {

class Prospector {
public:
    /// `rating` is the players'.
    Prospector(engine::ThreadPool& threads, Random& random, const Mix& mix, int rating)
        : threads_(threads), random_(random), mix_(mix), rating_(rating) {}

    /// One that the mix wants.
    std::optional<puzzles::Puzzle> puzzle_near(const Line& game);

private:
    std::optional<puzzles::Puzzle> after_any_move(const Line& game);
    std::optional<puzzles::Puzzle> after_two_moves(const Position& position,
                                                   std::span<const human::Choice> choices);
    std::optional<puzzles::Puzzle> after_a_likely_move(const Position& position,
                                                       std::span<const human::Choice> choices);
    std::optional<puzzles::Puzzle> on_a_detour(Line game, std::vector<human::Choice> choices);
    bool is_worth_solving(const Line& start, const Idea& idea);
    bool is_near_a_rare_move(const Position& position) const;
    std::optional<puzzles::Puzzle> by_wandering(Line game);
    bool is_promising(const Line& start);
    std::optional<puzzles::Puzzle> wanted_puzzle(const Line& start, std::uint64_t first_nodes);

    engine::ThreadPool& threads_;
    Random& random_;
    const Mix& mix_;
    Sieves sieves_{mix_};
    int rating_;
    BySquare<BySquare<int>> tries_{}; // Of each idea, in the last few moves.
    int looks_left_ = 0;
    bool is_sharp_ = false; // Something near the game's position has passed the sieve.
};

int difficulty_of(const puzzles::Puzzle& puzzle, engine::ThreadPool& threads);

} // namespace champion::mining
