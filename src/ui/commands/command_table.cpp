#include "ui/commands/command_table.h"

#include "platform/words.h"
#include "uci/levels.h"
#include "ui/commands/exports.h"
#include "ui/commands/new_game.h"
#include "ui/dialogs/about.h"
#include "ui/dialogs/pace_dialog.h"
#include "ui/dialogs/shortcuts_dialog.h"

#include <QCoreApplication>
#include <QFileInfo>

// Names a setting, for the rows that switch or choose it.
#define SETTING(member) ([](auto& settings) -> auto& { return settings.member; })

namespace champion::ui {
namespace {

namespace event = play::event;
using platform::Appearance;
using platform::Settings;
using platform::View;

class CommandTable {
    Q_DECLARE_TR_FUNCTIONS(Commands)

public:
    explicit CommandTable(const Desk& desk) : desk_(desk) {}

    Commands rows() && {
        game_menu();
        move_menu();
        options_menu();
        board_menu();
        help_menu();
        return std::move(rows_);
    }

private:
    void game_menu() {
        menu_ = Menu::game;
        add("new", tr("&New…"), "Ctrl+N", in_play(offer_new_game));
        add("open", tr("&Open…"), "Ctrl+O", on_files(&GameFiles::open_dialog));
        for (std::size_t i = 0; i < GameFiles::most_recent_files; ++i) {
            add_to(Menu::recent, QString("recent-%1").arg(i + 1), {}, recent_file(i));
        }
        add("my-games", tr("My &Games…"), "Ctrl+M", on_files(&GameFiles::open_past_games));
        separate();
        add("save", tr("&Save"), "Ctrl+S", on_files(&GameFiles::save));
        add("save-as", tr("Save &As…"), "Ctrl+Shift+S", on_files(&GameFiles::save_as));
        separate();
        add("print", tr("&Print Move History…"), "Ctrl+P", in_play(print_score_sheet));
        add("export-pdf", tr("&Export Score Sheet as PDF…"), "Ctrl+E", in_play(export_score_sheet));
        add("export-png", tr("Export &Board as PNG…"), "Ctrl+Shift+E", always(export_board));
        separate();
        add("copy-game", tr("&Copy Game"), "Ctrl+C", in_play(copy_game));
        add("copy-position", tr("Copy Pos&ition"), "Ctrl+Shift+C", in_play(copy_position));
        add("paste", tr("Pas&te"), "Ctrl+V", on_files(&GameFiles::paste));
        add("set-up", tr("Set &Up Position…"), "Ctrl+U",
            in_play([](const Desk& desk) { desk.set_up_position(); }));
        separate();
        add("exit", tr("E&xit"), "Ctrl+Q", always([](const Desk& desk) { desk.window.close(); }));
    }

    void move_menu() {
        menu_ = Menu::move;
        add("undo", tr("&Undo"), "Ctrl+Z", sends(event::Undo{}));
        add("redo", tr("&Redo"), "Ctrl+Shift+Z; Ctrl+Y", sends(event::Redo{}));
        separate();
        add("force", tr("&Force Move"), "Ctrl+F", sends(event::ForceMove{}));
        add("let-computer-move", tr("Let the &Computer Move"), "Ctrl+G",
            sends(event::LetComputerMove{}));
        separate();
        add("suggest", tr("&Suggest Move"), "Ctrl+H", sends(event::Suggest{}));
        add("play-suggestion", tr("Pl&ay Suggestion"), "Ctrl+Return; Ctrl+Enter",
            sends(event::PlaySuggestion{}));
        add_to(Menu::suggestion_level, "suggest-as-opponent", tr("&Same as Opponent"),
               chooses(SETTING(preferences.suggestion_level), std::optional<int>()));
        for (int level = uci::weakest_level; level <= uci::strongest_level; ++level) {
            add_to(Menu::suggestion_level, QString("suggest-at-%1").arg(level),
                   platform::translated(play::describe_level(level)),
                   chooses(SETTING(preferences.suggestion_level), level));
        }
        separate();
        add("first", tr("F&irst Position"), "Alt+Home", sends(event::Step::first));
        add("previous", tr("&Previous Position"), "Alt+Left; Alt+Up", sends(event::Step::previous));
        add("next", tr("&Next Position"), "Alt+Right; Alt+Down", sends(event::Step::next));
        add("last", tr("&Last Position"), "Alt+End", sends(event::Step::last));
        separate();
        const auto notation = SETTING(move_style.notation);
        add_to(Menu::history, "coordinate", tr("&Coordinate (g1-f3)"),
               chooses(notation, Notation::coordinate));
        add_to(Menu::history, "standard", tr("&Standard (Ng1-f3)"),
               chooses(notation, Notation::standard));
        add_to(Menu::history, "abbreviated", tr("&Abbreviated (Nf3)"),
               chooses(notation, Notation::abbreviated));
        rows_.push_back({Menu::history});
        add_to(Menu::history, "classic-marks", tr("Classic &Marks (: and ++)"),
               switches(SETTING(move_style.classic_marks)));
        add_to(Menu::history, "figurines", tr("&Figurines"),
               switches(SETTING(move_style.figurines)));
        add("pace", tr("Rate of &Movement…"), {}, always(show_pace_dialog));
    }

    void options_menu() {
        menu_ = Menu::options;
        add("sound", tr("&Sound"), "Ctrl+Shift+M", switches(SETTING(sound)));
        add("premoves", tr("&Premoves"), {}, switches(SETTING(preferences.premoves)));
        add("always-queen", tr("Always Promote to &Queen"), {},
            switches(SETTING(preferences.always_queen)));
        separate();
        add("switch-sides", tr("S&witch Sides"), "Ctrl+T", sends(event::SwitchSides{}));
        add("opponent", tr("&Opponent…"), "Ctrl+L", in_play(offer_other_opponent));
        separate();
        const auto appearance = SETTING(appearance);
        add_to(Menu::appearance, "follow-desktop", tr("&Follow the Desktop"),
               chooses(appearance, Appearance::desktop));
        add_to(Menu::appearance, "light", tr("&Light"), chooses(appearance, Appearance::light));
        add_to(Menu::appearance, "dark", tr("&Dark"), chooses(appearance, Appearance::dark));
    }

    void board_menu() {
        using board::Edge;
        menu_ = Menu::board;
        add("coordinates", tr("Show &Coordinates"), "Ctrl+K", switches(SETTING(coordinates)));
        separate();
        add("2d", tr("&2D"), "Ctrl+2", shows(View::flat));
        add("3d", tr("&3D"), "Ctrl+3", shows(View::solid));
        separate();
        const auto rotation = SETTING(rotation);
        add_to(Menu::rotate, "rotate-0", tr("&Normal"), chooses(rotation, Edge::bottom));
        add_to(Menu::rotate, "rotate-90", tr("&90 Degrees"), chooses(rotation, Edge::right));
        add_to(Menu::rotate, "rotate-180", tr("&180 Degrees"), chooses(rotation, Edge::top));
        add_to(Menu::rotate, "rotate-270", tr("&270 Degrees"), chooses(rotation, Edge::left));
        rows_.push_back({Menu::rotate});
        rows_.push_back(
            {Menu::rotate, "rotate", tr("&Quarter Turn"), "Ctrl+R", always(turn_board)});
        add("reset-view", tr("Reset &View"), "Ctrl+0",
            {[&board = desk_.board] { board.reset_view(); },
             [&board = desk_.board] { return board.is_orbited(); }});
        separate();
        add("keyboard", tr("&Keyboard"), "Ctrl+B", always(show_cursor));
        add("full-screen", tr("&Full Screen"), "F11",
            {[&window = desk_.window] {
                 window.setWindowState(window.windowState() ^ Qt::WindowFullScreen);
             },
             {},
             [&window = desk_.window] { return window.isFullScreen(); }});
    }

    void help_menu() {
        menu_ = Menu::help;
        add("contents", tr("&Contents"), "F1",
            always([](const Desk& desk) { show_manual(desk.window, "contents"); }));
        add("help-on-help", tr("&Help on Help"), "Shift+F1",
            always([](const Desk& desk) { show_manual(desk.window, "help-on-help"); }));
        add("shortcuts", tr("&Keyboard Shortcuts"), "Ctrl+/",
            always([](const Desk& desk) { show_shortcuts(desk.window, command_table(desk)); }));
        separate();
        add("about", tr("&About"), {}, always([](const Desk& desk) { show_about(desk.window); }));
    }

    void add(const QString& id, const QString& text, const QString& keys, Behaviour behaviour) {
        rows_.push_back({menu_, id, text, keys, std::move(behaviour)});
    }
    void add_to(Menu menu, const QString& id, const QString& text, Behaviour behaviour) {
        rows_.push_back({menu, id, text, {}, std::move(behaviour)});
    }
    void separate() { rows_.push_back({menu_}); }

    Behaviour always(std::function<void(const Desk&)> action) const {
        return {[&desk = desk_, action = std::move(action)] { action(desk); }};
    }

    /// Not while a position is being set up.
    Behaviour in_play(std::function<void(const Desk&)> action) const {
        return {always(std::move(action)).run, [&desk = desk_] { return !desk.is_setting_up(); }};
    }

    Behaviour on_files(void (GameFiles::*action)()) const {
        return in_play([action](const Desk& desk) { (desk.files.*action)(); });
    }

    Behaviour sends(const play::Event& event) const {
        return {[&desk = desk_, event] { desk.services.host.send(event); },
                [&desk = desk_, event] { return desk.match().allows(event); }};
    }

    Behaviour switches(auto setting) const {
        const auto flip = [setting](Settings& settings) { setting(settings) = !setting(settings); };
        return {[&desk = desk_, flip] { desk.services.settings.change(flip); },
                {},
                [&desk = desk_, setting] { return setting(desk.settings()); }};
    }

    Behaviour chooses(auto setting, auto value) const {
        const auto set = [setting, value](Settings& settings) { setting(settings) = value; };
        return {[&desk = desk_, set] { desk.services.settings.change(set); },
                {},
                [&desk = desk_, setting, value] { return setting(desk.settings()) == value; },
                true};
    }

    Behaviour shows(View view) const {
        Behaviour behaviour = chooses(SETTING(view), view);
        behaviour.enabled = [&board = desk_.board, view] {
            return view == View::flat || board.can_be_solid();
        };
        behaviour.checked = [&board = desk_.board, view] { return board.view() == view; };
        return behaviour;
    }

    Behaviour recent_file(std::size_t index) const {
        Behaviour behaviour = in_play([index](const Desk& desk) {
            desk.files.open({platform::Shelf::Kind::file, desk.settings().recent_files.at(index)});
        });
        behaviour.label = [&desk = desk_, index] {
            const auto& files = desk.settings().recent_files;
            if (index >= files.size()) {
                return QString();
            }
            QString name = QFileInfo(platform::path_text(files[index])).fileName();
            return QString("&%1  %2").arg(QString::number(index + 1),
                                          name.replace("&", "&&").replace('\t', ' '));
        };
        return behaviour;
    }

    static void turn_board(const Desk& desk) {
        desk.services.settings.change(
            [](Settings& settings) { settings.rotation = turned(settings.rotation, 1); });
    }

    static void show_cursor(const Desk& desk) {
        desk.board.setFocus();
        desk.board.move_cursor(0, 0);
        desk.services.host.notify(
            {play::Card::Tone::plain,
             phrase("Commands", "Keyboard"),
             phrase("Commands", "The arrow keys or the keypad move the cursor. Space or keypad 5 "
                                "picks up and drops. Escape cancels."),
             {play::Offer::dismiss}});
    }

    const Desk& desk_;
    Menu menu_ = Menu::game;
    Commands rows_;
};

} // namespace

Commands command_table(const Desk& desk) {
    return CommandTable(desk).rows();
}

} // namespace champion::ui

#undef SETTING
