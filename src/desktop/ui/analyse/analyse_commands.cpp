#include "desktop/ui/analyse/analyse_commands.h"

#include "chess/arbiter/ending.h"
#include "desktop/pages/printed_review.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/files/exports.h"
#include "desktop/ui/play/new_game.h"
#include "teaching/coach/annotation.h"

namespace champion::ui {
namespace {

Game annotated_game(const analyse::AnalysisBoard& board) {
    return coach::annotated(board.notebook().fair_copy(), board.review(),
                            [](const Message& words) { return translated(words).toStdString(); });
}

void print_review(const CommandContext& context, const analyse::AnalysisBoard& board) {
    const QString name = suggested_name(board.notebook().game);
    const auto paint = [game = board.notebook().fair_copy(), review = board.review(),
                        seen_by = board.seen_by()](QPagedPaintDevice& device) {
        pages::print_review(device, game, review, seen_by);
    };
    offer_to_print(context, name, {name, paint});
}

} // namespace

PlaceCommands analyse_commands(const CommandContext& context) {
    services::AnalyseHost& host = context.services.analyse();
    const analyse::AnalysisBoard& board = host.board();
    Document& document = context.documents.analyse;
    const auto save_annotated = [&] {
        context.saver.save_copy(Place::tr("Save with Annotations"), annotated_game(board));
    };
    return {
        // A game that came from a file goes back there, with the user's notes but not the coach's.
        {PlaceCommand::save, {[&context, &document, save_annotated] {
             document.origin ? context.saver.save(document) : save_annotated();
         }}},
        {PlaceCommand::save_as, {save_annotated}},
        {PlaceCommand::print,
         {.run = [&] { print_review(context, board); },
          .label = [] { return Place::tr("&Print Review…"); }}},
        {PlaceCommand::copy_game, {[&] { copy_game(context, annotated_game(board)); }}},
        {PlaceCommand::briefing,
         {[&] { host.send(input::AskBriefing{}); },
          [&] {
              return board.is_solving() ? Place::tr("First try to find the move.") : QString();
          }}},
        {PlaceCommand::engine_lines,
         {.run = [&] { host.send(analyse::event::ShowLines{!board.shows_lines()}); },
          .checked = [&] { return board.shows_lines(); }}},
        {PlaceCommand::play_from_here,
         {[&] { offer_game_from(context, board.line().position()); },
          [&] {
              return ending_of(Line(board.line().position()))
                         ? Place::tr("The game is over in this position.")
                         : QString();
          }}},
    };
}

} // namespace champion::ui
