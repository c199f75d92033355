#include "activities/play/termination.h"

#include "chess/rules/names.h"
#include "core/base/text.h"

namespace champion::play {
namespace {

std::string termination_word(const Game& game) {
    return lower_case(trimmed(game.tags.known(termination_tag)));
}

Explanation explain_win(Color loser, std::string_view termination) {
    if (termination == "time forfeit") {
        return {phrase("Results", "%1 ran out of time.").with(name_of(loser)), Law::flag_fall};
    }
    if (termination == "abandoned") {
        return {phrase("Results", "%1 left the game.").with(name_of(loser)), Law::resigning};
    }
    if (termination == "rules infraction") {
        return {phrase("Results", "%1 broke the rules of the event.").with(name_of(loser)),
                Law::illegal_moves};
    }
    if (termination == "normal") {
        return {phrase("Results", "%1 resigned.").with(name_of(loser)), Law::resigning};
    }
    return {phrase("Results", "The game ended here, by resignation or on time."), Law::resigning};
}

Explanation explain_draw(std::string_view termination) {
    if (termination == "time forfeit") {
        return {phrase("Results", "One side ran out of time, but the other could not have given "
                                  "checkmate."),
                Law::flag_fall};
    }
    return {phrase("Results", "The game ended here, by agreement or by a claim."),
            Law::draw_offers};
}

} // namespace

bool ended_on_time(const Game& game) {
    const std::string termination = termination_word(game);
    return termination == "time forfeit" || termination.ends_with(" won on time");
}

Explanation explain_termination(const Game& game) {
    const std::string termination = ended_on_time(game) ? "time forfeit" : termination_word(game);
    const auto winner = winner_of(game.result);
    Explanation explanation =
        winner ? explain_win(~*winner, termination) : explain_draw(termination);
    const bool is_explained =
        termination.empty() || termination == "normal" || termination == "time forfeit" ||
        (winner && (termination == "abandoned" || termination == "rules infraction"));
    if (termination == "adjudication") {
        explanation.text = phrase("Results", "The result was decided by adjudication.");
    } else if (!is_explained) { // Some sites write a sentence of their own.
        constexpr std::size_t longest = 120;
        const std::string_view words = trimmed(game.tags.get(termination_tag));
        explanation.text = phrase("Results", "The record says: “%1”.")
                               .with(words.size() > longest ? excerpt(words) : std::string(words));
    }
    return explanation;
}

} // namespace champion::play
