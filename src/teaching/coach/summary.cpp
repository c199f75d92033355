#include "teaching/coach/summary.h"

#include "chess/openings/openings.h"
#include "chess/rules/names.h"
#include "core/base/text.h"
#include "teaching/coach/balance.h"
#include "teaching/coach/development.h"
#include "teaching/coach/plain_words.h"

#include <cmath>

namespace champion::coach {
namespace {

double standing_of(const Review& review, std::size_t ply, Color side) {
    return side == Color::white ? *review.standing(ply) : 100 - *review.standing(ply);
}

Message how_it_opened(const Review& review, std::size_t end, Color side) {
    const double standing = standing_of(review, end, side);
    const std::array levels{phrase("Summary", "losing"), phrase("Summary", "worse"),
                            phrase("Summary", "about level"), phrase("Summary", "better"),
                            phrase("Summary", "winning")};
    const Message& level = levels[static_cast<std::size_t>(std::ranges::count_if(
        std::array{20, 40, 60, 80}, [&](int bound) { return standing > bound; }))];
    const openings::Opening* opening = openings::opening_of(review.game().first(end));
    if (end == 0) {
        return addressed(side, review.pupil(), phrase("Summary", "You started out %2."),
                         phrase("Summary", "%1 started out %2."))
            .with(level);
    }
    if (opening == nullptr) {
        return addressed(side, review.pupil(), phrase("Summary", "You came out of the opening %2."),
                         phrase("Summary", "%1 came out of the opening %2."))
            .with(level);
    }
    return addressed(side, review.pupil(),
                     phrase("Summary", "You came out of the opening (%3) %2."),
                     phrase("Summary", "%1 came out of the opening (%3) %2."))
        .with(level, opening->family);
}

/// The last error that put its side behind for good, or else the largest.
std::optional<std::size_t> decisive_error(const Review& review) {
    std::optional<std::size_t> largest;
    const double last = *review.standing(review.plies());
    const Color loser = last < 50 ? Color::white : Color::black;
    for (std::size_t ply = review.plies(); ply-- > 0;) {
        const Appraisal& appraisal = *review.appraisal(ply);
        if (appraisal.loss < 8) {
            continue;
        }
        if (std::abs(last - 50) > 25 && review.mover(ply) == loser &&
            standing_of(review, ply, loser) > 30) {
            return ply;
        }
        largest = largest && review.appraisal(*largest)->loss >= appraisal.loss ? largest : ply;
    }
    return largest;
}

/// What the error led to, where that is a mate or plainly material.
Message price_of(const Review& review, std::size_t ply) {
    const analysis::Info& reply = *review.opinion(ply + 1);
    if (moves_to_mate(reply.score)) {
        return phrase("Summary", "It allowed a forced checkmate.");
    }
    const Case studied{review.game().first(ply), review.game().moves()[ply], *review.opinion(ply),
                       reply};
    if (!review.appraisal(ply)->does_harm || left_to_be_taken(studied.before(), studied.move) < 2) {
        return {};
    }
    const Balance balance = balance_of(studied);
    return balance.reply.gain > 0 && balance.reply.comes_soon()
               ? phrase("Summary", "It gave away %1.")
                     .with(gain_in_words(balance.origin,
                                         studied.reply_line().before(balance.reply.plies),
                                         ~studied.side()))
               : Message();
}

Message where_it_turned(const Review& review, Color side) {
    const auto ply = decisive_error(review);
    if (!ply) {
        return phrase("Summary", "No single move turned the game.");
    }
    const auto chance = [&](std::size_t at) {
        return std::lround(side == Color::white ? *review.chance(at) : 100 - *review.chance(at));
    };
    return addressed(
               side, review.pupil(),
               phrase("Summary", "The game turned on %2, which took your chances from %3% to %4%."),
               phrase("Summary", "The game turned on %2, which took %1's chances from %3% to %4%."))
               .with(numbered_move(review.game().position_after(*ply), review.game().moves()[*ply],
                                   review.pupil().style),
                     chance(*ply), chance(*ply + 1)) +
           price_of(review, *ply);
}

/// Mates are one thing to work on, whatever their shape or length.
Motif theme_of(const Remark& remark) {
    if (remark.lesson == lesson_on(Motif::ignored_threat)) {
        return Motif::ignored_threat;
    }
    return remark.motifs.front() <= Motif::mate ? Motif::mate : remark.motifs.front();
}

void advise(const Review& review, Color side, Summary& summary) {
    struct Tally {
        double cost = 0;
        std::vector<Message> moves;
        const Appraisal* worst = nullptr;
    };
    constexpr double least_cost = 5; // An error in a decided game counts too.
    std::map<Motif, Tally> tallies;
    for (std::size_t ply = 0; ply < review.plies(); ++ply) {
        const Appraisal& appraisal = *review.appraisal(ply);
        if (review.mover(ply) == side && appraisal.grade >= Grade::inaccuracy &&
            !appraisal.remark.motifs.empty()) {
            Tally& tally = tallies[theme_of(appraisal.remark)];
            tally.cost += std::max(appraisal.loss, least_cost);
            tally.moves.push_back(
                Message::verbatim(std::to_string(review.game().position_after(ply).move_number())));
            tally.worst = tally.worst != nullptr && tally.worst->loss >= appraisal.loss
                              ? tally.worst
                              : &appraisal;
        }
    }
    const auto costliest =
        std::ranges::max_element(tallies, {}, [](const auto& each) { return each.second.cost; });
    if (costliest == tallies.end()) {
        summary.advice = phrase("Summary", "This game shows no weakness to work on.");
        return;
    }
    Tally& tally = costliest->second;
    tally.moves.resize(std::min<std::size_t>(tally.moves.size(), 4));
    summary.advice = (tally.moves.size() == 1
                          ? phrase("Summary", "The one thing to work on is “%1”, as at move %2.")
                          : phrase("Summary", "The one thing to work on is “%1”, as at moves %2."))
                         .with(name_of(costliest->first), listed(tally.moves));
    summary.lesson = tally.worst->remark.lesson;
}

std::optional<TimeTrouble> time_trouble_in(const Review& review, const Game& game, Color side) {
    const std::vector<NodeId> path = game.tree.path_to(game.tree.end_of_line());
    std::vector<std::pair<Duration, Grade>> moves;
    for (std::size_t ply = 0; ply < std::min(review.plies(), path.size()); ++ply) {
        if (const auto clock = game.tree.notes(path[ply]).clock;
            clock && review.mover(ply) == side) {
            moves.emplace_back(*clock, review.appraisal(ply)->grade);
        }
    }
    if (moves.empty()) {
        return std::nullopt;
    }
    TimeTrouble trouble{short_time(std::ranges::max(moves).first)};
    for (const auto& [clock, grade] : moves) {
        trouble.moves += clock < trouble.threshold ? 1 : 0;
        trouble.errors += clock < trouble.threshold && grade >= Grade::mistake ? 1 : 0;
    }
    return trouble;
}

} // namespace

std::array<std::size_t, 4> starts_of_phases(const Line& game) {
    const std::size_t plies = game.moves().size();
    std::array<std::size_t, 4> starts{0, plies, plies, plies};
    Position position = game.start();
    for (std::size_t ply = 0; ply < plies; position = position.after(game.moves()[ply++])) {
        const int asleep =
            (sleeping_minors(position, Color::white) | sleeping_minors(position, Color::black))
                .count();
        const bool is_developed =
            position.move_number() > 15 || (position.move_number() > 8 && asleep <= 2);
        if (is_developed || is_endgame(position)) {
            starts[1] = std::min(starts[1], ply);
        }
        if (is_endgame(position)) {
            starts[2] = std::min(starts[2], ply);
        }
    }
    return starts;
}

Duration short_time(Duration most_on_the_clock) {
    return std::min<Duration>(most_on_the_clock / 10, 2min);
}

Message Summary::remark_on_phases() const {
    Table<Phase, Message, 3> templates{phrase("Summary", "%1% in the opening"),
                                       phrase("Summary", "%1% in the middlegame"),
                                       phrase("Summary", "%1% in the endgame")};
    std::vector<Message> figures;
    for (const Phase phase : all_phases) {
        if (accuracy[phase]) {
            figures.push_back(std::move(templates[phase]).with(std::lround(*accuracy[phase])));
        }
    }
    return figures.empty() ? Message()
                           : phrase("Summary", "Accuracy was %1.").with(listed(figures));
}

Message Summary::remark_on_counts() const {
    return phrase("Summary",
                  "Book moves %1, best %2, good %3, inaccuracies %4, mistakes %5, blunders %6.")
        .with(counts[Grade::book], counts[Grade::best], counts[Grade::good],
              counts[Grade::inaccuracy], counts[Grade::mistake], counts[Grade::blunder]);
}

Message Summary::remark_on_time() const {
    const int errors = counts[Grade::mistake] + counts[Grade::blunder];
    if (!time_trouble || errors == 0) {
        return {};
    }
    const auto seconds =
        std::chrono::duration_cast<std::chrono::seconds>(time_trouble->threshold).count();
    return time_trouble->errors == 0
               ? phrase("Summary", "No mistake or blunder came when time was short.")
               : phrase("Summary", "Mistakes and blunders with under %1 seconds left: %2 of %3.")
                     .with(seconds, time_trouble->errors, errors);
}

Summary summarise(const Review& review, const Game& game, Color side) {
    const std::array<std::size_t, 4> starts = starts_of_phases(review.game());
    Summary summary{.opening = how_it_opened(review, starts[1], side),
                    .turning_point = where_it_turned(review, side),
                    .time_trouble = time_trouble_in(review, game, side)};
    for (const Phase phase : all_phases) {
        const auto index = static_cast<std::size_t>(phase);
        summary.accuracy[phase] = review.accuracy(starts[index], starts[index + 1])[side];
    }
    for (std::size_t ply = 0; ply < review.plies(); ++ply) {
        summary.counts[review.appraisal(ply)->grade] += review.mover(ply) == side ? 1 : 0;
    }
    advise(review, side, summary);
    return summary;
}

std::optional<int> rating_in(const Tags& tags) {
    const auto white = parse_number<std::uint16_t>(tags.known("WhiteElo"));
    const auto black = parse_number<std::uint16_t>(tags.known("BlackElo"));
    if (!white && !black) {
        return std::nullopt;
    }
    return (white.value_or(black.value_or(0)) + black.value_or(white.value_or(0))) / 2;
}

} // namespace champion::coach
