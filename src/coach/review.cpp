#include "coach/review.h"

#include "openings/openings.h"
#include "rules/legal_moves.h"
#include "uci/levels.h"

#include <cmath>

namespace champion::coach {
namespace {

constexpr std::uint64_t quick_nodes = 100'000;
constexpr std::uint64_t close_nodes = 500'000;

Line up_to_a_pass(const Line& game) {
    const auto& moves = game.moves();
    return game.first(
        static_cast<std::size_t>(std::ranges::find(moves, Move::pass()) - moves.begin()));
}

/// A search that is stopped just as it changes its mind has only the new move to show.
bool is_stump(const std::optional<uci::Info>& opinion) {
    return opinion && opinion->variation.size() == 1 && opinion->score.value != 0 &&
           opinion->score.unit == uci::Score::Unit::centipawns;
}

} // namespace

uci::Request search_of(const Line& game, Variant variant, std::uint64_t nodes) {
    return {.game = game,
            .variant = variant,
            .limits = {.move_time = 20s, .nodes = nodes},
            .settings = {{"Level", std::to_string(uci::strongest_level)},
                         {"Hash", "8"},
                         {"MultiPV", "1"},
                         {"OwnTables", "true"}},
            .new_game = true};
}

uci::Info opinion_in(const uci::Answer& answer) {
    uci::Info info = answer.info.value_or(uci::Info());
    if (info.variation.empty() || info.variation.front() != answer.move) {
        info.variation = {answer.move};
    }
    return info;
}

Review::Review(const Line& game, Variant variant, Pupil pupil, std::uint64_t first_ticket)
    : game_(up_to_a_pass(game)),
      variant_(variant),
      pupil_(pupil),
      looks_(plies() + 1),
      next_ticket_(first_ticket) {
    constexpr std::size_t deepest_book = 40;
    Position position = game_.start();
    for (std::size_t ply = 0; ply < std::min(plies(), deepest_book); ++ply) {
        position = position.after(game_.moves()[ply]);
        book_plies_ = openings::opening_at(position) != nullptr ? ply + 1 : book_plies_;
    }
    Look& last = looks_.back();
    last.first_opinion = last.opinion = opinion_without_search(game_);
    last.is_close = last.opinion.has_value();
}

bool Review::is_wanted(Step step) const {
    const Look& look = looks_[step.ply];
    switch (step.depth) {
    case Depth::quick: return !look.opinion;
    case Depth::close:
        return !look.is_close && (is_stump(look.opinion) || look.is_suspect ||
                                  (step.ply > 0 && looks_[step.ply - 1].is_suspect));
    case Depth::second_best:
        return !look.second_best && look.is_close && look.appraisal &&
               look.appraisal->grade >= Grade::mistake && looks_[step.ply + 1].is_close;
    }
    return false;
}

std::optional<Review::Step> Review::next_step() const {
    for (const Depth depth : {Depth::quick, Depth::close, Depth::second_best}) {
        for (std::size_t ply = 0; ply <= plies(); ++ply) {
            const Step step{ply, depth};
            if (is_wanted(step) && std::ranges::none_of(asked_, [&](const auto& each) {
                    return each.second == step;
                })) {
                return step;
            }
        }
    }
    return std::nullopt;
}

std::optional<uci::Request> Review::next_search() {
    const auto step = next_step();
    if (!step) {
        return std::nullopt;
    }
    uci::Request request = search_of(game_.first(step->ply), variant_,
                                     step->depth == Depth::close ? close_nodes : quick_nodes);
    if (step->depth == Depth::second_best) {
        const MoveList moves = legal_moves(request.game.position());
        std::ranges::remove_copy(moves, std::back_inserter(request.limits.search_moves),
                                 appraisal(step->ply)->best);
    }
    request.ticket = uci::Ticket{next_ticket_++};
    asked_[request.ticket] = *step;
    return request;
}

void Review::hear(const uci::Answer& answer) {
    const auto asked = asked_.extract(answer.ticket);
    if (!asked) {
        return;
    }
    const auto [ply, depth] = asked.mapped();
    Look& look = looks_[ply];
    if (depth == Depth::second_best) {
        look.second_best = opinion_in(answer).score;
        return;
    }
    look.opinion = opinion_in(answer);
    look.is_close = depth == Depth::close;
    look.first_opinion = look.is_close ? look.first_opinion : look.opinion;
    for (std::size_t moved = std::max<std::size_t>(ply, 1) - 1; moved <= ply; ++moved) {
        if (moved < plies() && opinion(moved) && opinion(moved + 1)) {
            appraise_move(moved);
        }
    }
}

void Review::appraise_move(std::size_t ply) {
    constexpr double worth_a_close_look = 6;
    Look& look = looks_[ply];
    const uci::Score best = look.first_opinion->score;
    const uci::Score played = looks_[ply + 1].first_opinion->score.before_the_move();
    look.is_suspect = grade_of(best, played) >= Grade::mistake ||
                      winning_chance(best) - winning_chance(played) >= worth_a_close_look;
    look.appraisal = appraise({game_.first(ply), game_.moves()[ply], *opinion(ply),
                               *opinion(ply + 1), pupil_, ply < book_plies_});
}

double Review::progress() const {
    constexpr double share_of_quick_looks = 0.45;
    double quick = 0;
    double close = 0;
    double wanted = 0;
    for (std::size_t ply = 0; ply <= plies(); ++ply) {
        quick += opinion(ply) ? 1 : 0;
        close += looks_[ply].is_close ? 1 : 0;
        wanted += is_wanted({ply, Depth::close}) ? 1 : 0;
    }
    return is_finished()
               ? 1
               : std::lerp(close / (close + wanted + 1), quick / static_cast<double>(looks_.size()),
                           share_of_quick_looks);
}

std::optional<double> Review::chance(std::size_t ply) const {
    if (!opinion(ply)) {
        return std::nullopt;
    }
    const bool is_whites_turn = (game_.start().turn() == Color::white) == (ply % 2 == 0);
    const double own = winning_chance(opinion(ply)->score);
    return is_whites_turn ? own : 100 - own;
}

bool Review::has_one_solution(std::size_t ply) const {
    constexpr double clear_margin = 15;
    constexpr double worth_playing_on = 30;
    const Look& look = looks_[ply];
    if (!look.second_best) {
        return false;
    }
    const double best = winning_chance(look.opinion->score);
    return best >= worth_playing_on && best - winning_chance(*look.second_best) >= clear_margin;
}

ByColor<std::optional<double>> Review::accuracy() const {
    std::vector<double> chances{chance(0).value_or(50)};
    std::vector<double> losses;
    for (std::size_t ply = 0; ply < plies(); ++ply) {
        if (!appraisal(ply)) {
            return {};
        }
        chances.push_back(*chance(ply + 1));
        losses.push_back(appraisal(ply)->loss);
    }
    return accuracy_of_game(chances, losses, game_.start().turn());
}

std::vector<std::size_t> Review::turning_points() const {
    std::vector<std::size_t> points;
    for (std::size_t ply = 0; ply < plies(); ++ply) {
        if (appraisal(ply) && appraisal(ply)->grade >= Grade::inaccuracy) {
            points.push_back(ply);
        }
    }
    std::ranges::stable_sort(points, std::greater(),
                             [this](std::size_t ply) { return appraisal(ply)->loss; });
    points.resize(std::min<std::size_t>(points.size(), 3));
    std::ranges::sort(points);
    return points;
}

} // namespace champion::coach
