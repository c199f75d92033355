#include "teaching/insights/advice_wording.h"

#include "chess/openings/openings.h"

#include <algorithm>
#include <cmath>

namespace champion::insights {
namespace {

using Remedy = Advice::Remedy;

/// Both are given the player's name as %1, so that further arguments start at %2.
Message about(const Sample& sample, Message to_user, Message of_another) {
    return (sample.player.empty() ? std::move(to_user) : std::move(of_another)).with(sample.player);
}

long percent(double share) {
    return std::lround(100 * share);
}

Advice named(const Topic& topic) {
    switch (topic.kind) {
    case Topic::Kind::cause: {
        const TacticFacts& facts = facts_of(topic.cause.tactic);
        return {.key = std::string(facts.key) + (topic.cause.is_allowed ? "-allowed" : "-missed"),
                .heading = topic.cause.is_allowed ? facts.allowing : facts.missing,
                .remedy = Remedy::puzzles,
                .tactic = topic.cause.tactic};
    }
    case Topic::Kind::short_of_time:
        return {.key = "time-trouble",
                .heading = phrase("Insights", "Blunders when short of time")};
    case Topic::Kind::won_positions:
        return {.key = "won-positions",
                .heading = phrase("Insights", "Winning won games"),
                .remedy = Remedy::play_again};
    default: break;
    }
    const auto ending = [](const char* key, Message heading) {
        return Advice{.key = key, .heading = std::move(heading), .remedy = Remedy::play_again};
    };
    switch (topic.kind == Topic::Kind::stage ? topic.stage : Stage::mixed_ending) {
    case Stage::opening:
        return {.key = "opening", .heading = phrase("Insights", "Errors in the opening")};
    case Stage::pawn_ending: return ending("pawn-endings", phrase("Insights", "Pawn endings"));
    case Stage::rook_ending: return ending("rook-endings", phrase("Insights", "Rook endings"));
    case Stage::minor_ending:
        return ending("minor-piece-endings", phrase("Insights", "Endings with minor pieces"));
    case Stage::queen_ending: return ending("queen-endings", phrase("Insights", "Queen endings"));
    default: return ending("endings", phrase("Insights", "Endings"));
    }
}

Message how_often(const Weakness& weakness, const Sample& sample) {
    const auto reviewed = std::ranges::count_if(
        sample.games, [](const PlayedGame& game) { return game.digest != nullptr; });
    const Topic& topic = weakness.topic;
    const std::size_t times = weakness.errors.size();
    if (topic.kind == Topic::Kind::cause) {
        const TacticFacts& facts = facts_of(topic.cause.tactic);
        return about(sample, phrase("Insights", "You %2 %3 times in %4 games."),
                     phrase("Insights", "%1 %2 %3 times in %4 games."))
            .with(topic.cause.is_allowed ? facts.allowed : facts.missed, times, reviewed);
    }
    if (topic.kind == Topic::Kind::short_of_time) {
        return about(sample,
                     phrase("Insights",
                            "With the clock running out, you went wrong %2 times in %3 games."),
                     phrase("Insights",
                            "With the clock running out, %1 went wrong %2 times in %3 games."))
            .with(times, reviewed);
    }
    return about(sample, phrase("Insights", "You went wrong there %2 times in %3 games."),
                 phrase("Insights", "%1 went wrong there %2 times in %3 games."))
        .with(times, reviewed);
}

/// For an ending or for won positions. It is empty unless several wins were let go.
Message how_many_slipped(const Topic& topic, const Sample& sample) {
    const bool is_ending = topic.kind == Topic::Kind::stage && topic.stage != Stage::opening;
    Frequency won;
    for (const PlayedGame& game : sample.games) {
        if ((is_ending && stood_to_win(game, topic.stage)) ||
            (topic.kind == Topic::Kind::won_positions && stood_to_win(game))) {
            won.count(game.is_won());
        }
    }
    return won.occasions - won.times < 2
               ? Message()
               : about(sample,
                       phrase("Insights", "You had a won position in %2 games, and won %3."),
                       phrase("Insights", "%1 had a won position in %2 games, and won %3."))
                     .with(won.occasions, won.times);
}

Message how_many_lost(const Weakness& weakness, const Sample& sample) {
    const auto decided = std::ranges::count(weakness.errors, true, &Error::is_decisive);
    const auto losses = std::ranges::count_if(
        sample.games, [](const PlayedGame& game) { return game.digest && game.is_lost(); });
    return decided < 2
               ? Message()
               : phrase("Insights", "That decided %1 of the %2 losses.").with(decided, losses);
}

Message certainty_of(const Weakness& weakness) {
    if (weakness.is_marked) {
        return phrase("Insights", "This is a marked weakness, and not just bad luck.");
    }
    return weakness.games_to_tell
               ? plural_phrase("Insights",
                               "It may be bad luck and no habit: about %n more games would tell.")
                     .of(*weakness.games_to_tell)
               : phrase("Insights",
                        "Luck could explain any gap to other players, but it costs a lot.");
}

} // namespace

Advice advice_on(const Weakness& weakness, const Sample& sample) {
    Advice advice = named(weakness.topic);
    const Message slipped = how_many_slipped(weakness.topic, sample);
    advice.evidence =
        how_often(weakness, sample) +
        (slipped.empty() ? how_many_lost(weakness, sample) : slipped) +
        phrase("Insights", "It does %1% of all the damage.").with(percent(weakness.share));
    if (!sample.is_slanted) {
        Message usual = weakness.topic.kind == Topic::Kind::short_of_time
                            ? phrase("Insights", "With the usual use of the clock it would do %1%.")
                            : phrase("Insights", "For others of this rating it does %1%.");
        advice.evidence = advice.evidence + std::move(usual).with(percent(weakness.usual_share));
        advice.certainty = certainty_of(weakness);
    }
    advice.is_marked = weakness.is_marked;
    std::ranges::transform(weakness.errors, std::back_inserter(advice.moments), &Error::moment);
    return advice;
}

Advice advice_on(const OpeningSlip& slip, bool is_marked, const Sample& sample, MoveStyle style) {
    const Position& position = slip.line.position();
    const std::string move = numbered_move(position, slip.move, style);
    const openings::Opening* opening = openings::opening_of(slip.line);
    double score = 0;
    for (const Moment moment : slip.moments) {
        score +=
            sample.games[moment.game].points() / 100.0 / static_cast<double>(slip.moments.size());
    }
    const std::string better = numbered_move(position, slip.better, style);
    return {
        .key = "opening-move",
        .heading = opening != nullptr
                       ? phrase("Insights", "%1 in the %2").with(move, opening->family)
                       : phrase("Insights", "The opening move %1").with(move),
        .evidence =
            about(sample,
                  phrase("Insights",
                         "You played this bad opening move in %2 games, and scored %3% in them."),
                  phrase("Insights",
                         "%1 played this bad opening move in %2 games, and scored %3% in them."))
                .with(slip.moments.size(), percent(score)) +
            (slip.line.moves().empty()
                 ? phrase("Insights", "Better is %1.").with(better)
                 : phrase("Insights", "After %1, better is %2.")
                       .with(numbered_moves(slip.line.start(), slip.line.moves(), style), better)),
        .certainty =
            is_marked ? phrase("Insights", "This is a marked weakness, since it keeps coming back.")
                      : phrase("Insights", "It costs little in all, but it is quickly mended."),
        .is_marked = is_marked,
        .moments = slip.moments,
        .remedy = Remedy::fix_line,
        .slip = slip};
}

Advice advice_on_nothing() {
    return {.key = "none",
            .heading = phrase("Insights", "No error comes back"),
            .evidence = phrase("Insights", "No kind of error is in three or more of these games."),
            .certainty =
                phrase("Insights", "Longer games against stronger opponents would show more."),
            .remedy = Remedy::puzzles};
}

} // namespace champion::insights
