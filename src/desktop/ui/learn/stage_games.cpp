#include "desktop/ui/learn/stage_games.h"

#include "desktop/ui/play/new_game.h"
#include "desktop/ui/shell/places.h"
#include "desktop/ui/shell/shell_button.h"

namespace champion::ui {
namespace {

bool is_a_game_for_the_path(const play::Match& match) {
    return match.seating().against_computer && match.seating().engine.empty() &&
           match.game().tree.start() == Position();
}

} // namespace

void play_stage_game(const CommandContext& context, int level) {
    const play::Match& match = context.match();
    if (match.is_in_progress() && is_a_game_for_the_path(match) && match.seating().level == level) {
        context.places.go_to(Places::Name::play);
    } else {
        start_coached_game(context, level);
    }
}

void count_stage_game(const CommandContext& context) {
    const play::Match& match = context.match();
    const play::Seating& seating = match.seating();
    const Game& game = match.game();
    if (!is_a_game_for_the_path(match) || game.tree.size() <= 4) {
        return;
    }
    services::PathHost& host = context.services.path();
    const path::Progress before = host.course().progress();
    const double if_decided = game.result == win_for(seating.first_player) ? 1 : 0;
    host.send(
        learn::event::GameEnded{seating.level, game.result == Result::draw ? 0.5 : if_decided});
    if (before != host.course().progress()) {
        const Card card{Card::Tone::advice,
                        host.course().sheet().value().heading,
                        {},
                        {ShellButton::go_to_path}};
        context.services.notices.post(
            {card, stage_game_topic, [&context] { context.places.open_path(input::Cancel{}); }});
    }
}

} // namespace champion::ui
