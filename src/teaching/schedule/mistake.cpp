#include "teaching/schedule/mistake.h"

#include "chess/rules/legal_moves.h"
#include "engines/human/prediction.h"
#include "teaching/coach/advice.h"
#include "teaching/coach/balance.h"
#include "teaching/coach/safety.h"
#include "teaching/insights/cause.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace champion::schedule {
namespace {

/// How likely a player of that rating is to find a move that will do. Where the error was to allow
/// something, any move that plainly allows nothing is taken to do.
double findability(const Line& before, const coach::Appraisal& error, int rating) {
    constexpr int harmless_loss = 60;
    const bool has_many_answers =
        error.does_harm && coach::left_to_be_taken(before.position(), error.move) > 0;
    double chance = 0;
    for (const human::Choice& choice : human::predict(before, {.rating = rating})) {
        const bool will_do =
            choice.move == error.best ||
            (has_many_answers && choice.move != error.move && choice.plain_loss <= harmless_loss);
        chance += will_do ? choice.probability : 0;
    }
    return chance;
}

double worth_of(const Line& before, const coach::Appraisal& error, int rating) {
    constexpr double findable = 0.25;
    constexpr double large_loss = 30;
    // A tactic is plain if it pays within two moves, and less so for each half-move beyond.
    const double plies = std::max(static_cast<double>(error.remark.line.size()), 4.0);
    const double clarity =
        insights::cause_of(error).is_tactical() ? std::pow(0.75, plies - 4) : 0.3;
    return clarity * std::min(findability(before, error, rating) / findable, 1.0) *
           std::sqrt(std::clamp(error.loss / large_loss, 0.05, 1.0));
}

} // namespace

std::string mistake_id(const Position& position) {
    return fmt::format("mistake-{:x}", position.key());
}

puzzles::Puzzle puzzle_from(const coach::Review& review, std::size_t ply) {
    const Line before = review.game().first(ply);
    const coach::Remark idea = coach::reason_for(before, *review.opinion(ply), {});
    puzzles::Puzzle puzzle{mistake_id(before.position()),
                           Line(before.position_after(std::max<std::size_t>(ply, 1) - 1)),
                           idea.line.empty() ? std::vector{review.appraisal(ply)->best} : idea.line,
                           0, review.appraisal(ply)->remark.motifs};
    if (ply > 0) {
        puzzle.game.play(before.moves().back());
    }
    return puzzle;
}

std::optional<Mistake> mistake_at(const coach::Review& review, std::size_t ply, int rating) {
    const std::optional<coach::Appraisal>& error = review.appraisal(std::min(ply, review.plies()));
    if (!error || error->grade < coach::Grade::mistake ||
        std::lround(coach::standing(review.opinion(ply)->score)) <= hopeless_standing) {
        return std::nullopt;
    }
    const Line before = review.game().first(ply);
    Mistake mistake{.puzzle = puzzle_from(review, ply),
                    .played = error->move,
                    .worth = worth_of(before, *error, rating)};
    // Whoever is shown a blow expects the better move to stop it.
    const coach::Remark& harm = error->reproach;
    if (insights::cause_of(*error).is_allowed && harm.start.key() == before.position().key() &&
        harm.line.size() > 1 && harm.line.front() == error->move &&
        !coach::expects_reply(*review.opinion(ply), harm.line[1])) {
        mistake.refutation.assign(std::next(harm.line.begin()), harm.line.end());
    }
    return mistake;
}

std::vector<Mistake> mistakes_in(const coach::Review& review, Color side, int rating) {
    std::vector<Mistake> mistakes;
    for (std::size_t ply = side == review.mover(0) ? 0 : 1; ply < review.plies(); ply += 2) {
        if (auto mistake = mistake_at(review, ply, rating)) {
            mistakes.push_back(std::move(*mistake));
        }
    }
    return mistakes;
}

std::optional<Threat> threat_behind(const Mistake& mistake) {
    constexpr std::size_t longest_to_ask_for = 5;
    if (mistake.refutation.empty() || mistake.refutation.size() > longest_to_ask_for) {
        return std::nullopt;
    }
    const Position& before = mistake.puzzle.game.position();
    const Move blow = mistake.refutation.front();
    if (!before.in_check()) {
        const Position passed = before.after_pass();
        if (is_legal(passed, blow) &&
            (is_checkmate(passed.after(blow)) || coach::exchange_gain(passed, blow) >= 2)) {
            return Threat{{mistake.puzzle.id, Line(passed), {blow}, 0, mistake.puzzle.motifs},
                          true};
        }
    }
    Line after = mistake.puzzle.game;
    after.play(mistake.played);
    return Threat{{mistake.puzzle.id, after, mistake.refutation, 0, mistake.puzzle.motifs}};
}

} // namespace champion::schedule
