#include "prospector.h"

#include "chess/arbiter/ending.h"
#include "chess/rules/legal_moves.h"
#include "difficulty.h"
#include "engines/human/prediction.h"
#include "hardships.h"
#include "opinion.h"
#include "solving.h"
#include "teaching/coach/finding.h"
#include "teaching/coach/grading.h"
#include "teaching/coach/safety.h"

#include <cmath>

namespace champion::mining {
namespace {

using coach::Motif;

constexpr std::uint64_t glance_nodes = 300;
constexpr std::uint64_t screening_nodes = 2'000;
constexpr std::uint64_t proving_nodes = 12'000;

// The chances that a person plays a move.
constexpr double likely = 0.05;
constexpr double possible = 0.002;
constexpr double conceivable = 0.0002;

// In the engine's units, of which a pawn is worth about 150.
constexpr int plain_blunder = 250;
constexpr int clear_lead = 250;

constexpr int most_tries_of_an_idea = 12;

Line begun_with(const Position& position, Move move) {
    Line line(position);
    line.play(move);
    return line;
}

Bitboard far_pawns(const Position& position) {
    const Color us = position.turn();
    return position.pieces(us, Role::pawn) &
           (Bitboard(relative_rank(us, Rank::sixth)) | relative_rank(us, Rank::seventh));
}

/// A second queen would win as well as a knight, so a side with a pawn close to promotion gives up
/// its first.
Position fit_for_underpromotion(const Position& position) {
    Setup setup = position.setup();
    for (const Square queen :
         far_pawns(position).any() ? position.pieces(position.turn(), Role::queen) : Bitboard()) {
        setup.placement.remove(queen);
    }
    return Position::from(setup).value_or(position);
}

} // namespace

int difficulty_of(const puzzles::Puzzle& puzzle, engine::ThreadPool& threads) {
    return Difficulty::standard().rating_of(hardships_of(puzzle, threads));
}

std::optional<puzzles::Puzzle> Prospector::puzzle_near(const Line& game) {
    constexpr int detours = 4;
    const std::vector<human::Choice> choices = human::predict(game, {.rating = rating_});
    is_sharp_ = false;
    if (game.moves().size() % 4 == 0) {
        tries_ = {};
    }
    std::optional<puzzles::Puzzle> puzzle = after_two_moves(game.position(), choices);
    for (int detour = 0; !puzzle && is_sharp_ && detour < detours; ++detour) {
        puzzle = on_a_detour(game, choices);
    }
    constexpr int wanderings = 400;
    for (int count = 0; !puzzle && count < wanderings && is_near_a_rare_move(game.position());
         ++count) {
        puzzle = by_wandering(Line(fit_for_underpromotion(game.position())));
    }
    const bool wants_any = mix_.has_room() || mix_.lacks(key_of(Motif::hanging_piece)) ||
                           is_pawn_ending(game.position());
    return puzzle || !wants_any ? puzzle : after_a_likely_move(game.position(), choices);
}

/// Whether the side to move has a pawn close to promotion while the other has its queen, or can
/// castle onto a file that is open to the other's king.
bool Prospector::is_near_a_rare_move(const Position& position) const {
    const Color us = position.turn();
    const bool may_promote = far_pawns(position).any() && position.pieces(~us, Role::queen).any();
    const bool has_a_file =
        std::ranges::any_of(legal_moves(position, position.king(us)), [&](Move move) {
            return move.is_castling() &&
                   (position.pieces(Role::pawn) & move.rook_landing().file()).empty();
        });
    return (may_promote && mix_.lacks(key_of(Motif::under_promotion))) ||
           (has_a_file && mix_.lacks(key_of(Motif::castling)));
}

/// Goes on by random moves that leave nothing to be taken. They are less natural than people's, but
/// a hundred times as many can be tried.
std::optional<puzzles::Puzzle> Prospector::by_wandering(Line game) {
    constexpr std::size_t most_plies = 9;
    looks_left_ = 1;
    tries_ = {};
    for (std::size_t ply = 0; ply < most_plies; ++ply) {
        const Position position = game.position();
        const MoveList moves = legal_moves(position);
        std::vector<Move> shuffled(moves.begin(), moves.end());
        random_.shuffle(shuffled);
        const auto safe = std::ranges::find_if(shuffled, [&](Move move) {
            const Position after = position.after(move);
            const bool keeps_rights =
                ply % 2 == 1 || after.castling_rooks() == position.castling_rooks();
            return keeps_rights && !move.is_promotion() && coach::men_to_be_won(after).empty();
        });
        if (safe == shuffled.end()) {
            break;
        }
        game = begun_with(position, *safe);
        if (auto puzzle = ply % 2 == 0 ? after_any_move(game) : std::nullopt) {
            return puzzle;
        }
    }
    return std::nullopt;
}

/// Plays on for a few moves as people would, since a sharp position has sharp neighbours.
std::optional<puzzles::Puzzle> Prospector::on_a_detour(Line game,
                                                       std::vector<human::Choice> choices) {
    for (int ply = 0; ply < 2 && !choices.empty(); ++ply) {
        std::vector<double> weights;
        std::ranges::transform(
            choices, std::back_inserter(weights), [](const human::Choice& choice) {
                return choice.plain_loss <= plain_blunder ? std::sqrt(choice.probability)
                                                          : choice.probability / 10;
            });
        game.play(choices[random_.weighted(weights)].move);
        choices = count_legal_moves(game.position()) > 0 ? human::predict(game, {.rating = rating_})
                                                         : std::vector<human::Choice>();
    }
    return after_two_moves(game.position(), choices);
}

std::optional<puzzles::Puzzle> Prospector::after_two_moves(const Position& position,
                                                           std::span<const human::Choice> choices) {
    looks_left_ = 6; // If these fail, the others are likely to fail in the same way.
    for (const human::Choice& choice : choices) {
        const bool is_sensible =
            choice.probability >= possible && choice.plain_loss <= plain_blunder;
        if (auto puzzle = is_sensible && looks_left_ > 0
                              ? after_any_move(begun_with(position, choice.move))
                              : std::nullopt) {
            return puzzle;
        }
    }
    return std::nullopt;
}

std::optional<puzzles::Puzzle>
Prospector::after_a_likely_move(const Position& position, std::span<const human::Choice> choices) {
    for (const human::Choice& choice : choices) {
        const Line start = begun_with(position, choice.move);
        const bool is_worth_a_glance =
            choice.probability >= (is_pawn_ending(position) ? possible : likely) &&
            (choice.plain_loss <= plain_blunder || mix_.lacks(key_of(Motif::hanging_piece)));
        if (auto puzzle = is_worth_a_glance && is_promising(start)
                              ? wanted_puzzle(start, is_pawn_ending(position) ? screening_nodes
                                                                              : glance_nodes)
                              : std::nullopt) {
            return puzzle;
        }
    }
    return std::nullopt;
}

/// A side that is already well ahead has more than one way to win.
std::optional<puzzles::Puzzle> Prospector::after_any_move(const Line& game) {
    if (threads_.glance(game.position()) < -clear_lead && !game.position().in_check()) {
        return std::nullopt;
    }
    for (const Move move : legal_moves(game.position())) {
        const std::optional<Idea> idea =
            looks_left_ > 0 ? sieves_.idea_after(game.position(), move) : std::nullopt;
        if (!idea) {
            continue;
        }
        const Line start = begun_with(game.position(), move);
        const auto puzzle =
            is_worth_solving(start, *idea) ? wanted_puzzle(start, screening_nodes) : std::nullopt;
        if (puzzle &&
            human::probability_of(human::predict(game, {.rating = rating_}), move) >= conceivable) {
            return puzzle;
        }
    }
    return std::nullopt;
}

/// An idea is no puzzle if it fails, or if the position is won without it. One that has often come
/// to nothing is given up.
bool Prospector::is_worth_solving(const Line& start, const Idea& idea) {
    const Position& position = start.position();
    if (count_legal_moves(position) < 2 ||
        (threads_.glance(position) > clear_lead && !idea.move.is_promotion()) ||
        ++tries_[idea.move.from()][idea.move.to()] > most_tries_of_an_idea) {
        return false;
    }
    --looks_left_;
    const Line after = begun_with(position, idea.move);
    const double least = idea.is_defence ? 35 : 60;
    const bool works =
        idea.is_proved || count_legal_moves(after.position()) == 0 ||
        100 - coach::standing(opinion_of(threads_, after, glance_nodes / 2).score) >= least;
    const bool is_worth_it =
        works && coach::standing(opinion_of(threads_, start, glance_nodes / 2, idea.move).score) <=
                     not_winning;
    is_sharp_ = is_sharp_ || is_worth_it || (works && idea.move.is_promotion());
    return is_worth_it;
}

bool Prospector::is_promising(const Line& start) {
    if (count_legal_moves(start.position()) < 2) {
        return false;
    }
    analysis::Info glance = opinion_of(threads_, start, glance_nodes);
    glance.variation.resize(std::min<std::size_t>(glance.variation.size(), 5));
    return coach::standing(glance.score) >= not_winning &&
           (mix_.has_room() || is_pawn_ending(start.position()) ||
            mix_.lacks_any_of(coach::motifs_of(coach::find_motifs({start, glance.variation}))));
}

std::optional<puzzles::Puzzle> Prospector::wanted_puzzle(const Line& start,
                                                         std::uint64_t first_nodes) {
    std::optional<puzzles::Puzzle> puzzle;
    for (const std::uint64_t nodes : {first_nodes, proving_nodes}) {
        const auto earlier = std::exchange(puzzle, puzzle_at(threads_, start, nodes));
        if (!puzzle) {
            return std::nullopt;
        }
        puzzle->rating = earlier && earlier->solution == puzzle->solution
                             ? earlier->rating
                             : difficulty_of(*puzzle, threads_);
        if (!mix_.wants(*puzzle)) {
            return std::nullopt;
        }
    }
    return ending_of(start) ? std::nullopt : puzzle;
}

} // namespace champion::mining
