// One thing that the user can ask for. The menus, the buttons and the list of shortcuts are all
// made from a table of these.
#pragma once

#include <QKeySequence>
#include <QList>
#include <QString>
#include <functional>

namespace champion::ui {

enum class Menu : std::uint8_t {
    game,
    move,
    options,
    board,
    help,
    // Within those:
    recent,
    go,
    profile,
    clipboard,
    advice,
    computer,
    step,
    library,
    share,
    suggestion_level,
    appearance,
    rotate,
    draw,
    clock,
    arbiter,
    coach,
};

struct Behaviour {
    std::function<void()> run;
    std::function<QString()> obstacle; ///< Why it is disabled. Empty if it is not.
    std::function<bool()> checked;     ///< For a switch or a choice.
    bool is_choice = false;            ///< One of several, of which one is on.

    /// For a row whose text changes. An empty text hides it.
    std::function<QString()> label;
};

struct Command {
    Menu menu;
    QString id; ///< Empty for a separator.
    QString text;
    QString keys; ///< In portable form, with "; " between alternatives.
    Behaviour behaviour;
};

using Commands = std::vector<Command>;

} // namespace champion::ui
