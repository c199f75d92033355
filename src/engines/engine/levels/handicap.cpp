#include "engines/engine/levels/handicap.h"

#include "chess/rules/exchange.h"
#include "chess/rules/legal_moves.h"

#include <cmath>

namespace champion::engine {
namespace {

/// scripts/ladder.py measures what these come to.
constexpr std::array<Handicap::Manner, 8> ladder{{
    {350, 1, 18, 1500, 3.5, 1, 4},
    {700, 1, 12, 820, 1.8, 0.92, 6},
    {1000, 1, 10, 500, 1.05, 0.74, 10},
    {1300, 1, 6, 280, 0.53, 0.43, 10},
    {1600, 70, 5, 120, 0.3, 0.04, 11},
    {1950, 1'100, 6, 55, 0.3, 0, 12},
    {2350, 10'000, 8, 20, 0.3, 0, 14},
    {2850, 60'000, 12, 6, 0.3, 0, 16},
}};

Handicap::Manner manner_at(int rating) {
    using Manner = Handicap::Manner;
    const auto* above = std::find_if(ladder.begin() + 1, ladder.end() - 1,
                                     [&](const Manner& rung) { return rung.rating >= rating; });
    const Manner& below = *(above - 1);
    const double part =
        std::clamp((rating - below.rating) / (above->rating - below.rating), 0., 1.);
    Manner manner = below;
    for (const auto field :
         {&Manner::breadth, &Manner::whim, &Manner::blindness, &Manner::hunting_depth}) {
        manner.*field = std::lerp(below.*field, above->*field, part);
    }
    for (const auto field : {&Manner::nodes, &Manner::tolerance}) {
        manner.*field = below.*field * std::pow(above->*field / below.*field, part);
    }
    return manner;
}

/// Whether the queen can then be taken, for far less than she is worth.
bool gives_up_the_queen(const Position& position, Move move) {
    const Piece victim = position.captured_by(move);
    const int taken = victim ? exchange_worth[victim.role()] : 0;
    const Position next = position.after(move);
    MoveList replies;
    add_noisy_moves(next, replies);
    return std::ranges::any_of(replies, [&](Move reply) {
        return next.captured_by(reply) == Piece(position.turn(), Role::queen) &&
               exchange_wins(next, reply, taken + 400);
    });
}

/// A piece is put down beside the enemy king, which simply takes it.
bool feeds_the_king(const Position& position, Move move) {
    const Position next = position.after(move);
    return !position.captured_by(move) && position.at(move.from()).role() != Role::pawn &&
           move_between(next, next.king(next.turn()), move.to());
}

/// It takes back on the square of the last capture, and wins at least a pawn by doing so.
bool is_plain_recapture(const Line& game, Move move) {
    return move.to() == human::last_capture(game) && exchange_wins(game.position(), move, 90);
}

} // namespace

Handicap::Handicap(int rating) : rating_(rating), manner_(manner_at(rating)) {}

std::vector<human::Inclination> Handicap::shortlist(const SearchTask& task) const {
    constexpr double unthinkable = -5.5; // One time in 250 as often as the favourite.
    std::vector<human::Inclination> moves = human::inclinations(task.game, rating_);
    std::erase_if(moves, [&](const human::Inclination& each) {
        return !task.candidates.empty() && std::ranges::count(task.candidates, each.move) == 0;
    });
    const auto breadth = static_cast<std::size_t>(std::lround(manner_.breadth));
    while (moves.size() > breadth ||
           (moves.size() > 3 && manner_.blindness > 0 && moves.back().appeal < unthinkable)) {
        moves.pop_back();
    }
    return moves;
}

SearchResult Handicap::choose(ThreadPool& threads, SearchTask task, const Signals& signals,
                              Random& random) const {
    const Position& position = task.game.position();
    task.on_progress = nullptr;
    task.use_tablebases = false;
    task.variations = 1;
    // Mating a bare king is a drill that players learn early, and moves drawn by lot undo it.
    if (is_bare_king_hunt(position) && position.pieces(position.turn()).several()) {
        task.depth = std::min(task.depth, static_cast<Depth>(manner_.hunting_depth));
        return threads.search(task, signals);
    }

    // With few men left there is less to overlook, and a careless player would never finish a game.
    const double clutter = std::min(position.occupied().count() / 14.0, 1.0);
    const std::vector<human::Inclination> moves = shortlist(task);
    task.candidates.clear();
    std::ranges::transform(moves, std::back_inserter(task.candidates), &human::Inclination::move);
    task.variations = std::max<std::size_t>(moves.size(), 1);
    task.soft_nodes = static_cast<std::uint64_t>(manner_.nodes + (1 - clutter) * rating_ / 4);
    SearchResult progress = threads.search(task, signals);
    if (progress.variations.empty()) {
        return progress;
    }

    const bool is_blind = random.chance(manner_.blindness * clutter);
    const Variation& best = progress.variations.front();
    const bool must_take_back = is_plain_recapture(task.game, moves.front().move);
    // Between sound first moves, everyone has their own taste.
    const double whim = position.move_number() <= 5 ? std::max(manner_.whim, 1.0) : manner_.whim;
    std::vector<double> weights;
    for (const Variation& variation : progress.variations) {
        const Move move = variation.moves.front();
        const double loss = best.score - variation.score;
        const bool is_absurd =
            loss > 100 && (gives_up_the_queen(position, move) || feeds_the_king(position, move) ||
                           (must_take_back && move.to() != moves[0].move.to()));
        const double regret = is_blind ? 0 : loss / (manner_.tolerance * clutter);
        const double appeal = std::ranges::find(moves, move, &human::Inclination::move)->appeal;
        weights.push_back(is_absurd ? 0 : std::exp((appeal - regret) / whim));
    }
    // Dawdling over a mate that has been seen would throw the win away.
    const bool mates = is_win(best.score) && !is_blind;
    progress.variations = {progress.variations[mates ? 0 : random.weighted(weights)]};
    return progress;
}

SearchResult vetted(SearchResult chosen, ThreadPool& threads, SearchTask task,
                    const Signals& signals) {
    constexpr Score tolerance = 150;
    if (chosen.variations.empty()) {
        return chosen;
    }
    task.on_progress = nullptr;
    task.variations = 1;
    task.nodes = 120'000;
    SearchResult best = threads.search(task, signals);
    task.candidates = {chosen.variations.front().moves.front()};
    const SearchResult tried = threads.search(task, signals);
    const Score score = tried.variations.front().score;
    const Score due = best.variations.front().score;
    const bool is_sound = is_loss(score) ? score >= due : score >= due - tolerance;
    const bool hangs_a_piece =
        !exchange_wins(task.game.position(), task.candidates.front(), -tolerance);
    return is_sound && (!hangs_a_piece || score >= due) ? tried : best;
}

} // namespace champion::engine
