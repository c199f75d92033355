#include "engines/arena/engine_game.h"

#include "chess/arbiter/mating.h"
#include "engines/arena/adjudicator.h"

#include <fmt/format.h>

namespace champion::arena {
namespace {

Result result_by_law(const Line& line) {
    if (const auto ending = ending_of(line)) {
        return ending->result;
    }
    const bool claim = line.occurrences() >= 3 || line.position().halfmove_clock() >= 100;
    return claim ? Result::draw : Result::unfinished;
}

std::optional<Termination> forfeit_by(const EnginePlayer::Reply& reply,
                                      std::optional<Duration> clock) {
    if (!reply.answer && reply.answer.error().kind == uci::Fault::Kind::illegal_move) {
        return Termination::illegal_move;
    }
    if (clock && reply.time > *clock) {
        return Termination::loss_on_time;
    }
    return reply.answer ? std::nullopt : std::optional(Termination::crash);
}

std::string opinion_text(const analysis::Info& info) {
    if (info.score.unit == analysis::Score::Unit::mate) {
        return fmt::format("#{}/{}", info.score.value, info.depth);
    }
    return fmt::format("{:+.2f}/{}", info.score.value / 100.0, info.depth);
}

void play_out(EngineGame& bout, ByColor<EnginePlayer*> players, Line line,
              const MatchTerms& conditions) {
    Game& game = bout.game;
    NodeId node = game.tree.end_of_line();
    analysis::Limits limits = conditions.per_move;
    limits.time = {conditions.time, conditions.time};
    limits.increment = {conditions.increment, conditions.increment};
    Adjudicator adjudicator;

    game.result = result_by_law(line);
    for (int ply = 0; game.result == Result::unfinished; ++ply) {
        const Color mover = line.position().turn();
        const auto reply = players[mover]->ask(
            {.game = line, .variant = game.variant, .limits = limits, .new_game = ply < 2});
        auto& clock = limits.time[mover];
        if (const auto forfeit = forfeit_by(reply, clock)) {
            // Articles 6.9 and 7.5.5: nobody wins by forfeit who could never have mated.
            const bool is_drawn = can_mate(line.position(), ~mover).is_ruled_out();
            game.result = is_drawn ? Result::draw : win_for(~mover);
            bout.offender = mover;
            bout.termination = *forfeit;
            return;
        }
        clock = clock ? std::optional(*clock - reply.time + conditions.increment) : std::nullopt;

        const auto& info = reply.answer->info;
        line.play(reply.answer->move);
        node = game.tree.add(node, reply.answer->move);
        game.tree.edit_notes(node) = {.comment = info ? opinion_text(*info) : "", .clock = clock};
        game.result = result_by_law(line);
        if (game.result == Result::unfinished && conditions.adjudicate) {
            game.result = adjudicator.hear(mover, info ? std::optional(info->score) : std::nullopt);
            bout.termination =
                game.result == Result::unfinished ? Termination::by_law : Termination::adjudicated;
        }
    }
}

} // namespace

EngineGame play_bout(ByColor<EnginePlayer*> players, const StartingLine& opening,
                     const MatchTerms& conditions) {
    EngineGame bout{{.tree = GameTree(opening.line.start()), .variant = opening.variant}};
    NodeId node = NodeId::root;
    for (const Move move : opening.line.moves()) {
        node = bout.game.tree.add(node, move);
    }
    play_out(bout, players, opening.line, conditions);

    Tags& tags = bout.game.tags;
    if (conditions.time) {
        tags.set("TimeControl", fmt::format("{:g}+{:g}", in_seconds(*conditions.time),
                                            in_seconds(conditions.increment)));
    }
    constexpr Table<Termination, const char*, 5> words{"normal", "adjudication", "abandoned",
                                                       "rules infraction", "time forfeit"};
    tags.set("Termination", words[bout.termination]);
    return bout;
}

} // namespace champion::arena
