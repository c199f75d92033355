#include "activities/play/characters.h"
#include "activities/play/obstacles.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/commands/table_builder.h"
#include "desktop/ui/dialogs/history_dialog.h"
#include "engines/uci/levels.h"

namespace champion::ui {

void TableBuilder::move_menu() {
    namespace event = play::event;
    menu_ = Menu::move;
    const QString no_game = tr("No game is showing. Go to Play or Analyse.");
    const QString not_in_analyse = tr("Go to Analyse first.");
    add("undo", tr("&Undo"), "Ctrl+Z", of_place(PlaceCommand::undo, no_game));
    add("redo", tr("&Redo"), "Ctrl+Shift+Z; Ctrl+Y", of_place(PlaceCommand::redo, no_game));
    add("comment", tr("Commen&t"), "Ctrl+A", of_place(PlaceCommand::comment, not_in_analyse));
    add("annotate", tr("Annotate or Rearrange"), "Ctrl+Shift+A",
        of_place(PlaceCommand::annotate, not_in_analyse));
    separate();
    add("suggest", tr("&Suggest Move"), "Ctrl+H", sends(event::Suggest{}));
    menu_ = Menu::advice;
    add("play-suggestion", tr("Pl&ay Suggestion"), "Ctrl+Return; Ctrl+Enter",
        sends(event::PlaySuggestion{}));
    add_to(Menu::suggestion_level, "suggest-as-opponent", tr("&Same as Opponent"),
           chooses(SETTING(preferences.suggestion_level), std::optional<int>()));
    for (int level = uci::weakest_level; level <= uci::strongest_level; ++level) {
        add_to(Menu::suggestion_level, QString("suggest-at-%1").arg(level),
               translated(play::describe_level(level)),
               chooses(SETTING(preferences.suggestion_level), level));
    }
    add("threat", tr("&What Is the Threat?"), "Ctrl+Shift+H",
        of_place(PlaceCommand::threat, no_game));
    add("briefing", tr("What Is Going &On Here?"), "Ctrl+Shift+I",
        of_place(PlaceCommand::briefing, no_game));
    Behaviour lines = of_place(PlaceCommand::engine_lines, tr("The lines are shown in Analyse."));
    lines.checked = [&places = context_.places] {
        const Behaviour* own = places.current().command(PlaceCommand::engine_lines);
        return own != nullptr && own->checked();
    };
    add("lines", tr("&Engine Lines"), "Ctrl+I", lines);
    menu_ = Menu::move;
    add("play-from-here", tr("Pla&y from Here…"), {},
        of_place(PlaceCommand::play_from_here,
                 tr("This starts a game from the position in Analyse.")));
    separate();
    menu_ = Menu::computer;
    add("force", tr("&Force Move"), "Ctrl+F", sends(event::ForceMove{}));
    add("let-computer-move", tr("Let the &Computer Move"), "Ctrl+G",
        sends(event::LetComputerMove{}));
    appeal_rows();
    menu_ = Menu::step;
    add("first", tr("F&irst Position"), "Alt+Home", steps(event::Step::first));
    add("previous", tr("&Previous Position"), "Alt+Left; Alt+Up", steps(event::Step::previous));
    add("next", tr("&Next Position"), "Alt+Right; Alt+Down", steps(event::Step::next));
    add("last", tr("&Last Position"), "Alt+End", steps(event::Step::last));
    separate();
    add("history", tr("Move &History…"), {}, always(show_history_dialog));
}

void TableBuilder::appeal_rows() {
    using play::event::Appeal;
    using play::event::Clocks;
    const auto add_in = [this](Menu menu, const char* id, const QString& text, const char* keys,
                               const play::Event& event) {
        rows_.push_back({menu, id, text, keys, sends(event)});
    };
    add_in(Menu::draw, "offer-draw", tr("&Offer a Draw"), "Ctrl+D", Appeal::offer_draw);
    add_in(Menu::draw, "accept-draw", tr("&Accept the Offer"), "", Appeal::accept_draw);
    add_in(Menu::draw, "decline-draw", tr("&Decline the Offer"), "", Appeal::decline_draw);
    add_in(Menu::draw, "claim-draw", tr("&Claim a Draw"), "Ctrl+Shift+D", Appeal::claim_draw);
    rows_.push_back({Menu::draw});
    add_in(Menu::draw, "ask-increment", tr("Ask for a Five-Second &Increment"), "",
           Appeal::ask_increment);
    add_in(Menu::draw, "claim-no-win", tr("Claim No Win by &Normal Means"), "",
           Appeal::claim_no_win);
    add_in(Menu::move, "resign", tr("Resi&gn"), "Ctrl+Shift+R", Appeal::think_of_resigning);
    add_in(Menu::move, "jadoube", tr("&J'adoube"), "Ctrl+J", play::event::SayJadoube{});
    add_in(Menu::clock, "press-clock", tr("Press the &Clock"), "Ctrl+Space", Clocks::press);
    const auto other_state = [&context = context_] {
        return context.match().live_game().are_clocks_stopped() ? Clocks::start : Clocks::stop;
    };
    rows_.push_back(
        {Menu::clock,
         "pause",
         tr("&Pause"),
         "F9",
         {[&context = context_, other_state] { context.services.host.send(other_state()); },
          [&context = context_, other_state] {
              return translated(play::obstacle_to(other_state(), context.match()));
          },
          [&context = context_] { return context.match().live_game().are_clocks_stopped(); }}});
}

} // namespace champion::ui
