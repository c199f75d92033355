// Small controls that the panels and dialogs share.
#pragma once

#include "desktop/ui/widgets/theme.h"

#include <QButtonGroup>
#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

class QComboBox;

namespace champion::ui {

/// Its text is never taken for HTML, whatever a player is called.
QLabel* plain_label(const QString& text = {}, Type type = Type::body);

/// A small heading over a control.
QLabel* caption_label(const QString& text);

/// With one of the looks that the theme names: "primary", "link", "tab", "page", "sign", "tight",
/// "outlined" or "chip".
QPushButton* styled_button(const QString& text, const char* look);

/// A flat button with a drawing from content/icons, which follows the theme.
QToolButton* icon_button(const QString& icon, const QString& name);

/// Gives a widget one of those looks, or takes it away.
void set_look(QWidget& widget, const char* look, bool has_it);

/// Disables a control, which then says `why` when it is pointed at or clicked, and to a screen
/// reader. An empty `why` enables it.
void set_obstacle(QWidget& control, const QString& why);

/// So that a name stays as it is on a button or in a menu.
QString without_mnemonics(QString text);

/// Side by side, with the spare room going to one of them.
QWidget* row_of(std::initializer_list<QWidget*> parts, const QWidget* stretched);

/// A row of buttons of which one is down.
class Segments : public QWidget {
    Q_OBJECT

public:
    explicit Segments(const QStringList& labels, const char* look = "tight");

    /// Tells a screen reader what is being chosen, where the labels alone do not.
    void describe(const QString& caption);

    int chosen() const { return group_.checkedId(); }
    void choose(int index) { group_.button(index)->setChecked(true); }

signals:
    void changed();

private:
    QButtonGroup group_;
};

/// Gives a dialog its title and margins, and makes it delete itself when it closes.
QVBoxLayout* lay_out_dialog(QDialog& dialog, const QString& title);

/// Ends a dialog with Cancel and a button that accepts it, which is returned.
QPushButton* add_dialog_buttons(QDialog& dialog, const QString& accept, bool with_cancel = true);

/// On Linux, Qt gives a screen reader the chosen item in place of the name.
void name_combo_box(QComboBox& box, const QString& name);

} // namespace champion::ui
