// Turns the table of commands into menus and buttons, and keeps them up to date.
#pragma once

#include "desktop/ui/commands/command.h"

#include <QAbstractButton>
#include <QMenuBar>
#include <map>

namespace champion::ui {

class CommandBar : public QMenuBar {
    Q_OBJECT

public:
    /// The shortcuts work throughout `window`.
    CommandBar(const Commands& commands, QWidget& window);

    /// Asks each command again whether it is enabled and checked.
    void refresh();

    /// If the keys belong to a disabled command, shows why it is disabled and returns true.
    bool explain_disabled_shortcut(const QKeySequence& keys);

    QAction& action(const QString& id) const;
    QAbstractButton* push_button(const QString& id, const QString& text) const;

    QAbstractButton* link_button(const QString& id) const;

    /// With the icon that has the command's id for a name.
    QAbstractButton* icon_button(const QString& id) const;

    /// An icon that opens one of the menus.
    QAbstractButton* menu_button(Menu menu, const QString& icon) const;

    /// Shows some choices as tabs at the far end of the bar.
    void put_in_corner(const QStringList& ids, QWidget* after_them);

    QMenu& menu(Menu menu) const { return *menus_.at(menu); }

    static QString title_of(Menu menu);
    static Menu top_menu_of(Menu menu);

signals:
    /// The key of a disabled command was pressed.
    void refused(const QString& why);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QMenu& menu_for(Menu menu);
    void tint_icons() const;

    std::map<Menu, QMenu*> menus_;
    std::vector<std::pair<QAction*, Behaviour>> actions_;
};

} // namespace champion::ui
