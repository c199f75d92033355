#include "activities/play/obstacles.h"

#include "core/base/overloaded.h"

namespace champion::play {
namespace {

/// For whatever needs the user to have the move.
Message obstacle_to_moving(const Match& match) {
    if (match.is_over()) {
        return phrase("Obstacles", "The game is over.");
    }
    if (match.presentation().viewed() != match.live()) {
        return phrase("Obstacles", "You are looking at an earlier position.");
    }
    return match.awaits_clock_press() ? phrase("Obstacles", "Press the clock first.")
                                      : phrase("Obstacles", "Wait until it is your move.");
}

Message obstacle_to_appeal(event::Appeal appeal, const Match& match) {
    using event::Appeal;
    if (match.is_over()) {
        return obstacle_to_moving(match);
    }
    if (!match.permissions().allows(Appeal::think_of_resigning)) {
        return phrase("Obstacles", "The arbiter is deciding a claim.");
    }
    if (appeal == Appeal::offer_draw) {
        return phrase("Obstacles", "Your offer of a draw still stands.");
    }
    if (appeal == Appeal::accept_draw || appeal == Appeal::decline_draw) {
        return phrase("Obstacles", "Nobody has offered you a draw.");
    }
    const bool is_quickplay = appeal == Appeal::ask_increment || appeal == Appeal::claim_no_win;
    return is_quickplay && !match.live_game().record().in_force().quickplay_finish
               ? phrase("Obstacles", "This needs a tournament game with a quickplay finish.")
               : obstacle_to_moving(match);
}

Message obstacle_to_clocks(event::Clocks action, const Match& match) {
    if (match.is_over()) {
        return obstacle_to_moving(match);
    }
    if (action != event::Clocks::press) {
        return phrase("Obstacles", "No clock is running.");
    }
    return match.live_game().record().in_force().tournament
               ? obstacle_to_moving(match)
               : phrase("Obstacles", "Outside a tournament game, the clock is pressed for you.");
}

} // namespace

Message obstacle_to(const Event& event, const Match& match) {
    using namespace event;
    if (match.permissions().allows(event)) {
        return {};
    }
    if (match.permissions().allows(Resume{})) {
        return phrase("Obstacles", "This is for the game that you are playing. Go to Play first.");
    }
    const auto unless_strict = [&](const Message& why) {
        return match.permissions().is_strict()
                   ? phrase("Obstacles", "A tournament game allows no such help.")
                   : why;
    };
    return std::visit(
        Overloaded{
            [&](const Undo&) {
                return unless_strict(phrase("Obstacles", "No move has been played."));
            },
            [&](const Redo&) {
                return unless_strict(phrase("Obstacles", "No move has been undone."));
            },
            [&](const ForceMove&) {
                return unless_strict(phrase("Obstacles", "The computer is not thinking."));
            },
            [](const LetComputerMove&) {
                return phrase("Obstacles", "The computer is not waiting for leave to move.");
            },
            [&](const Suggest&) {
                return unless_strict(match.permissions().awaits_user()
                                         ? phrase("Obstacles", "A suggestion is on its way.")
                                         : obstacle_to_moving(match));
            },
            [&](const PlaySuggestion&) {
                return unless_strict(phrase("Obstacles", "Ask for a suggestion first."));
            },
            [&](const SayJadoube&) {
                return match.permissions().allows(Touch{"a1"_sq})
                           ? phrase("Obstacles", "It is needed only when Touch-Move is on.")
                           : obstacle_to_moving(match);
            },
            [&](const Appeal& appeal) { return obstacle_to_appeal(appeal, match); },
            [&](const Clocks& action) { return obstacle_to_clocks(action, match); },
            [&](const auto&) { return unless_strict(obstacle_to_moving(match)); },
        },
        event);
}

} // namespace champion::play
