#include "desktop/ui/analyse/analyse_commands.h"

#include "chess/arbiter/ending.h"
#include "desktop/pages/printed_game.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/analyse/details_dialog.h"
#include "desktop/ui/files/exports.h"
#include "desktop/ui/play/new_game.h"
#include "desktop/ui/shell/places.h"
#include "teaching/coach/annotation.h"

namespace champion::ui {
namespace {

Game with_coachs_notes(const analyse::AnalysisBoard& board) {
    return coach::annotated(board.notebook().fair_copy(), board.review(),
                            [](const Message& words) { return translated(words).toStdString(); });
}

print::Printout printout_of(const CommandContext& context) {
    const analyse::AnalysisBoard& board = context.services.analyse().board();
    const profile::Settings& settings = context.settings();
    const pages::PrintedGame printed{
        board.notebook().fair_copy(),
        settings.preferences.wants_coach_notes ? std::optional(board.review()) : std::nullopt,
        board.seen_by(), settings.move_style};
    return {suggested_name(printed.game),
            [printed](const print::PageWriter& writer) { pages::print_game(writer, printed); }};
}

void save_notes(const CommandContext& context) {
    // For the game that is still in Play, Save means a file, as it does there.
    if (const std::string id = context.services.notes.past_id();
        !id.empty() && id != context.match().live_game().record().id) {
        context.services.notices.tell(
            notice(phrase("Files", "Saved"),
                   phrase("Files", "The game is in your library. Save As puts it in a file too.")));
    } else {
        context.saver.save(context.documents.analyse);
    }
}

void edit_details(const CommandContext& context) {
    services::AnalyseHost& host = context.services.analyse();
    auto* dialog = new DetailsDialog(host.board().notebook(), &context.window);
    QObject::connect(dialog, &QDialog::accepted, dialog,
                     [&host, dialog] { host.send(analyse::Edit(dialog->details())); });
    dialog->open();
}

PlaceCommands file_commands(const CommandContext& context) {
    const analyse::AnalysisBoard& board = context.services.analyse().board();
    return {
        {PlaceCommand::save, {[&] { save_notes(context); }}},
        {PlaceCommand::save_as, {[&] { context.saver.save_as(context.documents.analyse); }}},
        {PlaceCommand::export_review, {[&] {
             context.saver.save_copy(Place::tr("Export with the Coach's Notes"),
                                     with_coachs_notes(board));
         }}},
        {PlaceCommand::print,
         {.run =
              [&] {
                  const print::Printout printout = printout_of(context);
                  offer_to_print(context, printout.title, printout);
              },
          .label = [] { return Place::tr("&Print Game…"); }}},
        {PlaceCommand::export_pdf,
         {.run =
              [&] {
                  const print::Printout printout = printout_of(context);
                  export_pdf(context, Place::tr("Export Game"), printout.title, printout);
              },
          .label = [] { return Place::tr("&Export Game as PDF…"); }}},
        {PlaceCommand::copy_game, {[&] { copy_game(context, board.notebook().fair_copy()); }}},
    };
}

} // namespace

PlaceCommands analyse_commands(const CommandContext& context, AnalysePanel& panel) {
    using analyse::edit::Command;
    using Page = SidePages::Page;
    namespace event = analyse::event;
    services::AnalyseHost& host = context.services.analyse();
    const analyse::AnalysisBoard& board = host.board();
    const auto edits = [&](Command command, const QString& why_not) -> Behaviour {
        return {[&host, command] { host.send(analyse::Edit(command)); },
                [&board, command, why_not] {
                    return board.notebook().allows(command) ? QString() : why_not;
                }};
    };
    const auto shows = [&host, &panel](Page page, const analyse::Event& sent) {
        panel.turn_to(page);
        host.send(sent);
    };
    PlaceCommands commands{
        {PlaceCommand::undo, edits(Command::undo, Place::tr("Nothing has been changed."))},
        {PlaceCommand::redo, edits(Command::redo, Place::tr("Nothing has been undone."))},
        {PlaceCommand::details, {[&] { edit_details(context); }}},
        {PlaceCommand::comment, {[&] { panel.begin_comment(false); }}},
        {PlaceCommand::annotate, {[&] { panel.show_move_menu(); }}},
        {PlaceCommand::flip, {[&] { host.send(event::Flip{}); }}},
        {PlaceCommand::set_up, {[&] {
             context.places.set_up(board.line().position(), board.notebook().game().variant,
                                   board.seen_by());
         }}},
        {PlaceCommand::briefing,
         {[shows] { shows(Page::coach, input::AskBriefing{}); },
          [&] {
              return board.is_solving() ? Place::tr("First try to find the move.") : QString();
          }}},
        {PlaceCommand::threat, {[&board, shows] {
             shows(Page::engine, event::ShowThreat{!board.lines().wants_threat()});
         }}},
        {PlaceCommand::engine_lines,
         {.run = [&board,
                  shows] { shows(Page::engine, event::ShowLines{!board.lines().are_shown()}); },
          .checked = [&] { return board.lines().are_shown(); }}},
        {PlaceCommand::play_from_here,
         {[&] { offer_game_from(context, board.line().position()); },
          [&] {
              return ending_of(Line(board.line().position()))
                         ? Place::tr("The game is over in this position.")
                         : QString();
          }}},
    };
    commands.merge(file_commands(context));
    return commands;
}

} // namespace champion::ui
