#include "teaching/insights/digest.h"

#include "chess/game/time_used.h"
#include "chess/notation/fen.h"
#include "chess/rules/legal_moves.h"

#include <algorithm>
#include <cmath>

namespace champion::insights {
namespace {

std::uint8_t whole_points(double points) {
    return static_cast<std::uint8_t>(std::lround(std::clamp(points, 0.0, 100.0)));
}

void add_paces(Digest& digest, const Game& game) {
    const NodeId end = game.tree.end_of_line();
    const std::vector<NodeId> path = game.tree.path_to(end);
    const std::vector<std::optional<Duration>> used = time_used(game, end);
    const std::size_t plies = std::min(digest.plies(), path.size());
    const auto clock_after = [&](std::size_t ply) { return game.tree.notes(path[ply]).clock; };

    std::array<Duration, 2> most{};
    for (std::size_t ply = 0; ply < plies; ++ply) {
        most[ply % 2] = std::max(most[ply % 2], clock_after(ply).value_or(0ms));
    }
    for (std::size_t ply = 0; ply < plies; ++ply) {
        // That is three seconds in a game of ten minutes.
        const Duration moment = std::min<Duration>(most[ply % 2] / 200, 10s);
        Pace& pace = digest.turns[ply].pace;
        if (clock_after(ply) && *clock_after(ply) < coach::short_time(most[ply % 2])) {
            pace = Pace::short_of_time;
        } else if (clock_after(ply)) {
            pace = used[ply].value_or(moment) < moment ? Pace::hasty : Pace::steady;
        }
    }
    if (plies >= 2) {
        digest.turns[plies].pace = digest.turns[plies - 2].pace;
    }
}

} // namespace

Line Digest::line(std::size_t plies) const {
    Line line(start.empty() ? Position() : position_from_fen(start).value_or(Position()));
    for (std::size_t ply = 0; ply < std::min(plies, this->plies()); ++ply) {
        if (!is_legal(line.position(), turns[ply].move)) {
            break;
        }
        line.play(turns[ply].move);
    }
    return line;
}

std::optional<Digest> digest_of(const coach::Review& review, const Game& game) {
    const Position& start = review.game().start();
    Digest digest{start == Position() ? "" : to_fen(start), start.turn()};
    const std::vector<Stage> stages = stages_of(review.game());
    for (std::size_t ply = 0; ply <= review.plies(); ++ply) {
        const std::optional<coach::Appraisal>& appraisal = review.appraisal(ply);
        if (!review.opinion(ply) || (ply < review.plies() && !appraisal)) {
            return std::nullopt;
        }
        Turn turn{.standing = whole_points(coach::standing(review.opinion(ply)->score)),
                  .stage = stages[ply]};
        if (appraisal) {
            turn.move = appraisal->move;
            turn.best = appraisal->best;
            turn.loss = whole_points(appraisal->loss);
            turn.grade = appraisal->grade;
            turn.cause = turn.grade >= coach::Grade::inaccuracy ? cause_of(*appraisal) : Cause();
        }
        digest.turns.push_back(turn);
    }
    add_paces(digest, game);
    for (const Color side : both_colors) {
        digest.accuracy[side] = whole_points(review.accuracy()[side].value_or(100));
    }
    return digest;
}

} // namespace champion::insights
