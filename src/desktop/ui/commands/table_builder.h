// Builds the table of commands. Each menu's rows are in a file of their own.
#pragma once

#include "activities/play/obstacles.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/commands/command.h"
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
    using Settings = services::Settings;

    void game_menu();
    void place_rows();
    Behaviour prints() const;
    void move_menu();
    Behaviour briefs() const;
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

    static QString obstacle_of_editor(const CommandContext& context) {
        return context.places.name() == Places::Name::editor
                   ? tr("Finish setting up the position first, or press Escape.")
                   : QString();
    }

    /// For what needs a game in the side panel.
    static QString obstacle_to_showing_game(const CommandContext& context) {
        return context.places.name() == Places::Name::play || context.is_reviewing()
                   ? QString()
                   : tr("No game is showing. Go to Play, or review a game.");
    }

    Behaviour always(std::function<void(const CommandContext&)> action) const {
        return {[&context = context_, action = std::move(action)] { action(context); }};
    }

    Behaviour in_play(std::function<void(const CommandContext&)> action) const {
        return {always(std::move(action)).run, [&context = context_] {
                    return context.places.name() == Places::Name::play ? QString()
                                                                       : tr("Go to Play first.");
                }};
    }

    Behaviour unless_setting_up(std::function<void(const CommandContext&)> action) const {
        return {always(std::move(action)).run,
                [&context = context_] { return obstacle_of_editor(context); }};
    }

    Behaviour goes_to(Places::Name place) const {
        return {[&context = context_, place] { context.places.go_to(place); },
                [&context = context_] { return obstacle_of_editor(context); },
                [&context = context_, place] { return context.places.name() == place; }, true};
    }

    Behaviour steps(play::event::Step step) const {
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
        return {[&context = context_, event] { context.services.host.send(event); },
                [&context = context_, event] {
                    return translated(play::obstacle_to(event, context.match()));
                }};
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
