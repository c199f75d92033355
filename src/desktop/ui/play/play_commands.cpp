#include "desktop/ui/play/play_commands.h"

#include "activities/play/obstacles.h"
#include "activities/play/results.h"
#include "activities/play/termination.h"
#include "activities/play/timekeeping.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/files/exports.h"
#include "desktop/ui/play/new_game.h"
#include "desktop/ui/shell/places.h"

namespace champion::ui {

PlaceCommands play_commands(const CommandContext& context) {
    Document& document = context.documents.play;
    const auto sheet = [&context] {
        return print::printout_of(
            score_sheet_of(context.match().live_game().snapshot(current_instant()),
                           context.settings().move_style));
    };
    const auto name = [&document] { return suggested_name(document.game()); };
    return {
        {PlaceCommand::save, {[&] { context.saver.save(document); }}},
        {PlaceCommand::save_as, {[&] { context.saver.save_as(document); }}},
        {PlaceCommand::print,
         {.run = [&context, name, sheet] { offer_to_print(context, name(), sheet()); },
          .label = [] { return Place::tr("&Print Move History…"); }}},
        {PlaceCommand::export_pdf, {[&context, name, sheet] {
             export_pdf(context, Place::tr("Export Score Sheet"), name(), sheet());
         }}},
        {PlaceCommand::copy_game, {[&] { copy_game(context, document.game()); }}},
        {PlaceCommand::set_up, {[&] {
             const play::Match& match = context.match();
             context.places.set_up(match.game().tree.position_at(match.presentation().viewed()),
                                   match.game().variant, match.seating().first_player);
         }}},
        {PlaceCommand::undo, sends_to_match(context.services.host, play::event::Undo{})},
        {PlaceCommand::redo, sends_to_match(context.services.host, play::event::Redo{})},
        {PlaceCommand::threat, sends_to_match(context.services.host, play::event::AskThreat{})},
        {PlaceCommand::change_opponent, {[&] { offer_other_opponent(context); }}},
        {PlaceCommand::briefing, sends_to_match(context.services.host, input::AskBriefing{})},
    };
}

Behaviour sends_to_match(services::MatchHost& host, const play::Event& event) {
    return {[&host, event] { host.send(event); },
            [&host, event] { return translated(play::obstacle_to(event, host.match())); }};
}

print::Sheet score_sheet_of(const play::Record& record, MoveStyle style) {
    print::Sheet sheet{play::to_game(record), record.live, style};
    ByColor<Duration> spent = record.time_spent();
    spent[play::side_on_the_clock(record)] += record.thinking_time;
    if (spent != ByColor<Duration>{}) {
        sheet.times = {spent[Color::white], spent[Color::black]};
    }
    if (const auto decision = record.decision();
        decision && (decision->cause != play::Decision::Cause::unrecorded ||
                     !record.game.tags.known(play::termination_tag).empty())) {
        sheet.why_it_ended =
            play::explain_result(record, record.game.tree.line_to(record.live)).text;
    }
    return sheet;
}

} // namespace champion::ui
