#include "desktop/ui/commands/command_bar.h"

#include "desktop/help/tinted_icon.h"
#include "desktop/ui/widgets/controls.h"

#include <QActionGroup>
#include <QEvent>
#include <QMouseEvent>
#include <QToolButton>
#include <QToolTip>

namespace champion::ui {
namespace {

QAbstractButton* bind_to(QAction& action, QAbstractButton* button) {
    const auto follow = [&action, button] {
        const QString keys = action.shortcut().toString(QKeySequence::NativeText);
        button->setToolTip(keys.isEmpty() ? action.iconText()
                                          : QString("%1 (%2)").arg(action.iconText(), keys));
        set_obstacle(*button, action.isEnabled() ? QString() : action.toolTip());
    };
    follow();
    button->setObjectName(action.objectName() + "-button");
    button->setAccessibleName(action.iconText());
    button->setFocusPolicy(Qt::TabFocus);
    button->setCheckable(action.isCheckable() && button->property("flat").toBool());
    QObject::connect(&action, &QAction::toggled, button, &QAbstractButton::setChecked);
    QObject::connect(&action, &QAction::changed, button, follow);
    QObject::connect(button, &QAbstractButton::clicked, &action, &QAction::trigger);
    return button;
}

void set_action_obstacle(QAction& action, const QString& why) {
    action.setToolTip(why);
    action.setEnabled(why.isEmpty());
}

} // namespace

CommandBar::CommandBar(const Commands& commands, QWidget& window) : QMenuBar(&window) {
    QActionGroup* choices = nullptr;
    for (const Command& command : commands) {
        const Behaviour& behaviour = command.behaviour;
        choices = behaviour.is_choice ? choices : nullptr;
        if (command.id.isEmpty()) {
            menu_for(command.menu).addSeparator();
            continue;
        }
        QAction* action = menu_for(command.menu).addAction(command.text);
        action->setObjectName(command.id);
        action->setShortcuts(command.keys.isEmpty() ? QList<QKeySequence>()
                                                    : QKeySequence::listFromString(command.keys));
        action->setCheckable(behaviour.checked != nullptr);
        if (behaviour.is_choice) {
            choices = choices != nullptr ? choices : new QActionGroup(this);
            choices->addAction(action);
        }
        connect(action, &QAction::triggered, this, [this, run = behaviour.run] {
            run();
            refresh();
        });
        actions_.emplace_back(action, behaviour);
    }
}

void CommandBar::refresh() {
    for (const auto& [action, behaviour] : actions_) {
        if (behaviour.label) {
            action->setText(behaviour.label());
            action->setVisible(!action->text().isEmpty());
        }
        set_action_obstacle(*action, behaviour.obstacle ? behaviour.obstacle() : QString());
        action->setChecked(behaviour.checked && behaviour.checked());
    }
    for (const auto& [id, menu] : menus_) {
        const auto is_usable = [](const QAction* each) {
            return each->isEnabled() && !each->isSeparator();
        };
        const QList<QAction*> rows = menu->actions();
        const bool is_hollow = std::ranges::none_of(rows, &QAction::isVisible);
        const QString why = is_hollow ? tr("There is nothing here yet.") : rows.front()->toolTip();
        set_action_obstacle(*menu->menuAction(),
                            std::ranges::any_of(rows, is_usable) ? QString() : why);
    }
}

bool CommandBar::explain_disabled_shortcut(const QKeySequence& keys) {
    for (const auto& [action, behaviour] : actions_) {
        if (action->isVisible() && !action->isEnabled() && action->shortcuts().contains(keys)) {
            const QString why = tr("%1: %2").arg(action->iconText(), action->toolTip());
            QToolTip::showText(mapToGlobal(rect().bottomLeft()), why, this);
            emit refused(why);
            return true;
        }
    }
    return false;
}

/// A click on a disabled row shows its reason at once.
bool CommandBar::eventFilter(QObject* watched, QEvent* event) {
    auto* menu = qobject_cast<QMenu*>(watched);
    if (menu != nullptr && event->type() == QEvent::MouseButtonRelease) {
        const auto* click = static_cast<QMouseEvent*>(event);
        const QAction* row = menu->actionAt(click->position().toPoint());
        if (row != nullptr && !row->isEnabled()) {
            QToolTip::showText(click->globalPosition().toPoint(), row->toolTip(), menu);
            return true;
        }
    }
    return QMenuBar::eventFilter(watched, event);
}

QAction& CommandBar::action(const QString& id) const {
    return *findChild<QAction*>(id);
}

QAbstractButton* CommandBar::push_button(const QString& id, const QString& text) const {
    QPushButton* button = styled_button(text, "tight");
    button->setMinimumHeight(44);
    return bind_to(action(id), button);
}

QAbstractButton* CommandBar::icon_button(const QString& id) const {
    return bind_to(action(id), ui::icon_button(id, {}));
}

QAbstractButton* CommandBar::link_button(const QString& id) const {
    return bind_to(action(id), styled_button(action(id).text().remove('&'), "link"));
}

QAbstractButton* CommandBar::menu_button(Menu menu, const QString& icon) const {
    QToolButton* button = ui::icon_button(icon, menus_.at(menu)->menuAction()->iconText());
    QMenu* popup = menus_.at(menu);
    connect(button, &QAbstractButton::clicked, popup, [button, popup] {
        const QPoint corner = button->mapToGlobal(button->rect().topRight());
        popup->popup(corner - QPoint(popup->sizeHint().width(), popup->sizeHint().height()));
    });
    return button;
}

void CommandBar::put_in_corner(const QStringList& ids, QWidget* after_them) {
    auto* corner = new QWidget(this);
    auto* row = new QHBoxLayout(corner);
    row->setContentsMargins(0, 3, panel_margin - 6, 0);
    row->setSpacing(2);
    for (const QString& id : ids) {
        QAction& choice = action(id);
        QAbstractButton* tab = bind_to(choice, styled_button(choice.iconText(), "tab"));
        tab->setCheckable(true);
        tab->setAutoExclusive(true);
        row->addWidget(tab);
    }
    row->addWidget(after_them);
    setCornerWidget(corner);
}

QString CommandBar::title_of(Menu menu) {
    switch (menu) {
    case Menu::game: return tr("&Game");
    case Menu::move: return tr("&Move");
    case Menu::options: return tr("&Options");
    case Menu::board: return tr("&Board");
    case Menu::help: return tr("&Help");
    case Menu::recent: return tr("Open &Recent");
    case Menu::go: return tr("&Go To");
    case Menu::profile: return tr("Pro&file");
    case Menu::clipboard: return tr("&Copy and Paste");
    case Menu::advice: return tr("&Advice");
    case Menu::computer: return tr("&Computer");
    case Menu::step: return tr("Ste&p Through");
    case Menu::library: return tr("Li&brary");
    case Menu::share: return tr("&Export");
    case Menu::suggestion_level: return tr("Suggestion Le&vel");
    case Menu::appearance: return tr("&Appearance");
    case Menu::rotate: return tr("&Rotate");
    case Menu::draw: return tr("&Draw");
    case Menu::clock: return tr("Cloc&k");
    case Menu::arbiter: return tr("Ask the A&rbiter");
    case Menu::coach: return tr("&Coach");
    }
    return {};
}

Menu CommandBar::top_menu_of(Menu menu) {
    switch (menu) {
    case Menu::recent:
    case Menu::go:
    case Menu::profile:
    case Menu::clipboard:
    case Menu::library:
    case Menu::share: return Menu::game;
    case Menu::suggestion_level:
    case Menu::advice:
    case Menu::computer:
    case Menu::step:
    case Menu::draw:
    case Menu::clock: return Menu::move;
    case Menu::arbiter: return Menu::help;
    case Menu::coach:
    case Menu::appearance: return Menu::options;
    case Menu::rotate: return Menu::board;
    default: return menu;
    }
}

void CommandBar::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        tint_icons();
    }
    QMenuBar::changeEvent(event);
}

QMenu& CommandBar::menu_for(Menu menu) {
    if (!menus_.contains(menu)) {
        const Menu top = top_menu_of(menu);
        menus_[menu] =
            top == menu ? addMenu(title_of(menu)) : menu_for(top).addMenu(title_of(menu));
        menus_[menu]->setToolTipsVisible(true);
        menus_[menu]->installEventFilter(this);
    }
    return *menus_[menu];
}

void CommandBar::tint_icons() const {
    for (QToolButton* button : window()->findChildren<QToolButton*>()) {
        if (const QVariant drawing = button->property("drawing"); drawing.isValid()) {
            button->setIcon(help::tinted_icon(drawing.toString(), theme().text));
        }
    }
}

} // namespace champion::ui
