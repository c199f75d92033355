#include "activities/play/results.h"

#include "activities/play/buttons.h"
#include "activities/play/termination.h"
#include "chess/arbiter/claims.h"
#include "chess/rules/names.h"
#include "engines/uci/levels.h"

namespace champion::play {
namespace {

using Cause = Decision::Cause;

Message result_heading(Result result, const Seating& seating) {
    const auto winner = winner_of(result);
    if (!winner) {
        return phrase("Results", "Draw · ½–½");
    }
    const char* score = winner == Color::white ? "1–0" : "0–1";
    if (seating.against_computer && !seating.is_computer(*winner)) {
        return phrase("Results", "You win! %1").with(score);
    }
    return phrase("Results", "%1 wins · %2").with(name_of(*winner), score);
}

Explanation explain_forfeit(const Decision& decision, const Position& position) {
    const Message party = name_of(decision.party);
    Explanation explanation{phrase("Results", "%1 resigned.").with(party), Law::resigning};
    if (decision.cause == Cause::flag_fall) {
        explanation = {phrase("Results", "%1 ran out of time.").with(party), Law::flag_fall};
    } else if (decision.cause == Cause::illegal_moves) {
        explanation = {phrase("Results", "%1 completed a second illegal move.").with(party),
                       Law::illegal_moves};
    }
    if (decision.result == Result::draw) {
        explanation.text =
            explanation.text + phrase("Results", "But no legal moves could ever let %1 "
                                                 "give checkmate, so the game is drawn.")
                                   .with(name_of(~decision.party));
        if (const Bitboard men = position.pieces(~decision.party); men.count() <= 3) {
            explanation.evidence.noted = men;
        }
    }
    return explanation;
}

Explanation explain_claim(const Decision& decision, const Line& game) {
    const Claim claim{decision.cause == Cause::threefold ? Claim::Ground::threefold
                                                         : Claim::Ground::fifty_moves,
                      decision.written};
    Explanation explanation = explain(claim, game);
    explanation.text =
        phrase("Results", "%1 claimed the draw.").with(name_of(decision.party)) + explanation.text;
    return explanation;
}

Explanation explain_decision(const Record& record, const Line& game) {
    const Decision decision = *record.decision();
    switch (decision.cause) {
    case Cause::resignation:
    case Cause::flag_fall:
    case Cause::illegal_moves: return explain_forfeit(decision, game.position());
    case Cause::threefold:
    case Cause::fifty_moves: return explain_claim(decision, game);
    case Cause::agreement:
        return {phrase("Results", "%1 offered a draw, and %2 accepted.")
                    .with(name_of(decision.party), name_of(~decision.party)),
                Law::draw_offers};
    case Cause::no_normal_win:
        return {phrase("Results", "The claim is upheld: %1 cannot win by normal means.")
                    .with(name_of(~decision.party)),
                Law::quickplay_finish};
    case Cause::no_progress:
        return {phrase("Results", "%1 ran out of time, but %2 made no progress while the arbiter "
                                  "watched.")
                    .with(name_of(decision.party), name_of(~decision.party)),
                Law::quickplay_finish};
    case Cause::unrecorded: break;
    }
    return explain_termination(record.game);
}

/// Whether a player might well doubt that the winner could ever have mated.
bool is_slender(const Position& position, Color side) {
    const Bitboard men = position.pieces(side);
    return (men & position.placement().straight_sliders()).empty() && men.count() <= 3;
}

std::optional<Button> evidence_for(Law law, const Line& game) {
    switch (law) {
    case Law::checkmate: return PlayButton::show_mate;
    case Law::repetition: return PlayButton::show_repetitions;
    case Law::fifty_moves: return PlayButton::show_count;
    case Law::dead_positions:
        return why_dead(game.position()).line.empty()
                   ? std::nullopt
                   : std::optional<Button>(PlayButton::show_forced_line);
    default: return std::nullopt;
    }
}

/// A win leads on to the next level, and a loss to some help.
std::vector<Button> ways_on(const Record& record, bool is_coached) {
    const Seating& seating = record.seating;
    const auto winner = winner_of(record.game.result);
    if (!seating.against_computer || !winner) {
        return {PlayButton::rematch, PlayButton::review};
    }
    const bool has_levels =
        seating.engine.empty() && !seating.matches_user && !record.in_force().tournament;
    if (!seating.is_computer(*winner)) {
        const bool has_next = has_levels && seating.level < uci::strongest_level &&
                              record.game.tree.start() == Position();
        return has_next ? std::vector<Button>{PlayButton::next_level, PlayButton::rematch,
                                              PlayButton::review}
                        : std::vector<Button>{PlayButton::rematch, PlayButton::review};
    }
    std::vector<Button> ways{PlayButton::find_mistakes, PlayButton::rematch};
    if (!is_coached && !record.in_force().tournament) {
        ways.emplace_back(PlayButton::coached_game);
    } else if (has_levels && seating.level > uci::weakest_level) {
        ways.emplace_back(PlayButton::easier_level);
    }
    return ways;
}

} // namespace

Explanation explain_result(const Record& record, const Line& game) {
    const auto ending = ending_of(game);
    return ending && ending->result == record.game.result ? explain(*ending, game)
                                                          : explain_decision(record, game);
}

bool is_victory(const Record& record) {
    const auto winner = winner_of(record.game.result);
    return winner && !record.seating.is_computer(*winner);
}

Card result_card(const Record& record, const Line& game, const std::optional<MatingChance>& chance,
                 bool is_coached) {
    const auto decision = record.decision();
    Explanation explanation = explain_result(record, game);
    std::optional<Button> evidence = evidence_for(explanation.law, game);
    if (decision && decision->is_forfeit() && decision->result != Result::draw) {
        const Message winner = name_of(~decision->party);
        if (!chance) {
            explanation.text =
                explanation.text +
                phrase("Results", "Could %1 still have mated? One moment…").with(winner);
            return arbiter_card(explanation);
        }
        if (!chance->helpmate.empty() && is_slender(game.position(), ~decision->party)) {
            explanation.text =
                explanation.text +
                phrase("Results", "That loses, because %1 could still give checkmate.")
                    .with(winner);
            evidence = PlayButton::show_helpmate;
        }
    }
    Card card = arbiter_card(explanation, ways_on(record, is_coached),
                             is_victory(record) ? Card::Tone::victory : Card::Tone::result);
    if (explanation.law ==
        Law::checkmate) { // The crosses and the reasons wait until they are asked for.
        const Position& position = game.position();
        card.text = phrase("Results", "Checkmate, with %1.")
                        .with(men_on(position.placement(), position.checkers()));
        card.drawing = {};
        card.lesson.clear();
    }
    card.heading = result_heading(record.game.result, record.seating);
    if (!ending_of(game)) {
        card.buttons.emplace_back(PlayButton::play_on);
    }
    if (evidence) {
        card.buttons.push_back(*evidence);
    }
    return card;
}

Card resignation_card(const Seating& seating) {
    return arbiter_card({phrase("Results", "Resigning ends the game at once."), Law::resigning},
                        seating.against_computer
                            ? std::vector<Button>{PlayButton::resign, CardButton::cancel}
                            : std::vector<Button>{PlayButton::white_resigns,
                                                  PlayButton::black_resigns, CardButton::cancel});
}

} // namespace champion::play
