#include "activities/common/narration.h"
#include "chess/rules/names.h"
#include "desktop/ui/board/looks.h"
#include "desktop/ui/commands/table_builder.h"
#include "desktop/ui/dialogs/graphics_dialog.h"
#include "desktop/ui/dialogs/pace_dialog.h"
#include "desktop/ui/play/player_card.h"

namespace champion::ui {
namespace {

void turn_board(const CommandContext& context) {
    context.services.settings.change(
        [](profile::Settings& settings) { settings.rotation = turned(settings.rotation, 1); });
}

/// A place may flip only its own game. Otherwise the board stays that way round.
void flip_board(const CommandContext& context) {
    if (const Behaviour* own = context.places.current().command(PlaceCommand::flip)) {
        own->run();
    } else {
        context.services.settings.change(
            [](profile::Settings& settings) { settings.rotation = turned(settings.rotation, 2); });
    }
}

void show_cursor(const CommandContext& context) {
    context.places.board().setFocus();
    context.places.board().move_cursor(0, 0);
    context.services.notices.tell(
        notice(phrase("Commands", "Keyboard"),
               phrase("Commands", "The arrow keys or the keypad move the cursor. Space or keypad 5 "
                                  "picks up and drops. Escape cancels.")));
}

Message times_in_words(const Clock& clock) {
    const auto time_of = [&](Color side) {
        return timer_text(clock.reading(side, current_instant())).toStdString();
    };
    return (clock.counts_down ? phrase("Commands", "Time left: White %1, Black %2.")
                              : phrase("Commands", "Time taken: White %1, Black %2."))
        .with(time_of(Color::white), time_of(Color::black));
}

void read_position(const CommandContext& context) {
    const PlaceView view = context.places.current().view();
    Message words = describe_placement(view.board_state.placement);
    if (view.line && view.line->position().placement() == view.board_state.placement) {
        words = words +
                phrase("Commands", "It is %1's move.").with(name_of(view.line->position().turn()));
    }
    if (context.places.name() == Places::Name::play) {
        words = words + times_in_words(context.match().display().clock());
    }
    context.services.notices.tell(notice(phrase("Commands", "The position"), words));
}

} // namespace

void TableBuilder::board_menu() {
    using profile::View;
    const auto shows = [this](View view) {
        Behaviour behaviour = chooses(SETTING(view), view);
        behaviour.obstacle = [&board = context_.board, view] {
            return view == View::flat || board.can_be_solid()
                       ? QString()
                       : tr("The 3D board needs OpenGL, which this display lacks.");
        };
        behaviour.checked = [&board = context_.board, view] { return board.view() == view; };
        return behaviour;
    };
    using board::Edge;
    menu_ = Menu::board;
    add("coordinates", tr("Show &Coordinates"), "Ctrl+K", switches(SETTING(coordinates)));
    separate();
    add("2d", tr("&2D"), "Ctrl+2", shows(View::flat));
    add("3d", tr("&3D"), "Ctrl+3", shows(View::solid));
    Behaviour graphics = always(show_graphics_dialog);
    graphics.label = [&board = context_.board] {
        return board.view() == View::solid ? tr("3D &Graphics…") : tr("2D &Graphics…");
    };
    add("graphics", graphics.label(), "Ctrl+Shift+G", graphics);
    Behaviour plain = always(switch_plain_mode);
    plain.checked = [&context = context_] { return look_of(context.settings()).plain; };
    add("pace", tr("Rate of &Movement…"), {}, always(show_pace_dialog));
    add("plain", tr("&Plain Mode"), {}, plain);
    separate();
    add("flip", tr("F&lip Board"), "X", always(flip_board));
    const auto rotation = SETTING(rotation);
    add_to(Menu::rotate, "rotate-0", tr("&Normal"), chooses(rotation, Edge::bottom));
    add_to(Menu::rotate, "rotate-90", tr("&90 Degrees"), chooses(rotation, Edge::right));
    add_to(Menu::rotate, "rotate-180", tr("&180 Degrees"), chooses(rotation, Edge::top));
    add_to(Menu::rotate, "rotate-270", tr("&270 Degrees"), chooses(rotation, Edge::left));
    rows_.push_back({Menu::rotate});
    rows_.push_back({Menu::rotate, "rotate", tr("&Quarter Turn"), "Ctrl+R", always(turn_board)});
    add("reset-view", tr("Reset &View"), "Ctrl+0",
        {[&board = context_.board] { board.reset_view(); },
         [&board = context_.board] {
             return board.is_orbited() ? QString() : tr("The view has not been moved.");
         }});
    separate();
    add("keyboard", tr("&Keyboard"), "Ctrl+B", always(show_cursor));
    add("read-position", tr("Re&ad Out the Position"), "Ctrl+Shift+B", always(read_position));
    add("full-screen", tr("&Full Screen"), "F11",
        {[&window = context_.window] {
             window.setWindowState(window.windowState() ^ Qt::WindowFullScreen);
         },
         {},
         [&window = context_.window] { return window.isFullScreen(); }});
}

} // namespace champion::ui
