// Builds the table of commands. Each menu's rows are in a file of their own.
#pragma once

#include "desktop/text/qt_strings.h"
#include "desktop/ui/commands/command.h"
#include "desktop/ui/play/play_commands.h"
#include "desktop/ui/shell/places.h"

#include <QCoreApplication>

// Names a setting, for the rows that switch or choose it.
#define SETTING(member) ([](auto& settings) -> auto& { return settings.member; })

namespace champion::ui {

class TableBuilder {
    Q_DECLARE_TR_FUNCTIONS(TableBuilder)

public:
    explicit TableBuilder(const CommandContext& context) : context_(context) {}

    Commands rows() && {
        game_menu();
        move_menu();
        options_menu();
        board_menu();
        help_menu();
        return std::move(rows_);
    }

private:
    using Settings = profile::Settings;

    void game_menu();
    void place_rows();
    void library_rows();
    void profile_rows();
    void move_menu();
    void appeal_rows();
    void options_menu();
    void coach_rows();
    void board_menu();
    void help_menu();

    void add(const QString& id, const QString& text, const QString& keys, Behaviour behaviour) {
        rows_.push_back({menu_, id, text, keys, std::move(behaviour)});
    }
    void add_to(Menu menu, const QString& id, const QString& text, Behaviour behaviour) {
        rows_.push_back({menu, id, text, {}, std::move(behaviour)});
    }
    void separate() { rows_.push_back({menu_}); }

    Behaviour always(std::function<void(const CommandContext&)> action) const {
        return {[&context = context_, action = std::move(action)] { action(context); }};
    }

    Behaviour leaves_place(std::function<void(const CommandContext&)> action) const {
        return {always(std::move(action)).run,
                [&places = context_.places] { return places.current().obstacle_to_leaving(); }};
    }

    /// The place that is showing says what the command does. If it has no such command, the user
    /// is told `elsewhere`. `text` is for a row that a place may word in its own way.
    Behaviour of_place(PlaceCommand command, const QString& elsewhere,
                       const QString& text = {}) const;

    /// For what would be help in a tournament game.
    Behaviour unless_strict(Behaviour behaviour) const;
    Behaviour leafs(int direction) const;

    Behaviour goes_to(Places::Name place) const {
        Behaviour behaviour =
            leaves_place([place](const CommandContext& context) { context.places.go_to(place); });
        behaviour.checked = [&places = context_.places, place] { return places.name() == place; };
        behaviour.is_choice = true;
        return behaviour;
    }

    Behaviour steps(input::Step step) const {
        return {[&context = context_, step] { context.places.current().step(step); },
                [&context = context_, step] {
                    if (context.places.current().can_step(step)) {
                        return QString();
                    }
                    return direction_of(step) < 0 ? tr("There is no earlier position to show.")
                                                  : tr("There is no later position to show.");
                }};
    }

    Behaviour sends(const play::Event& event) const {
        return sends_to_match(context_.services.host, event);
    }

    Behaviour switches(auto setting) const {
        const auto flip = [setting](Settings& settings) { setting(settings) = !setting(settings); };
        return {[&context = context_, flip] { context.services.settings.change(flip); },
                {},
                [&context = context_, setting] { return setting(context.settings()); }};
    }

    Behaviour chooses(auto setting, auto value) const {
        const auto set = [setting, value](Settings& settings) { setting(settings) = value; };
        return {
            [&context = context_, set] { context.services.settings.change(set); },
            {},
            [&context = context_, setting, value] { return setting(context.settings()) == value; },
            true};
    }

    const CommandContext& context_;
    Menu menu_ = Menu::game;
    Commands rows_;
};

} // namespace champion::ui
