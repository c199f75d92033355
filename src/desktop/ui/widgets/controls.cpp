#include "desktop/ui/widgets/controls.h"

#include "desktop/help/tinted_icon.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QEvent>
#include <QStyle>
#include <QToolTip>

namespace champion::ui {
namespace {

/// Shows a disabled control's description in place of its usual tip.
class Excuse : public QObject {
public:
    explicit Excuse(QWidget& control) : QObject(&control) {
        setObjectName("excuse");
        control.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::ToolTip && event->type() != QEvent::MouseButtonRelease) {
            return false;
        }
        auto* control = static_cast<QWidget*>(watched);
        if (!control->isEnabled()) {
            QToolTip::showText(QCursor::pos(), control->accessibleDescription(), control);
        }
        return !control->isEnabled();
    }
};

} // namespace

QLabel* plain_label(const QString& text, Type type) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setFont(font_for(type));
    label->setText(text);
    label->setProperty("muted", type == Type::small || type == Type::caption);
    return label;
}

QLabel* caption_label(const QString& text) {
    QLabel* label = plain_label(text, Type::caption);
    label->setContentsMargins(0, 6, 0, 0);
    return label;
}

QPushButton* styled_button(const QString& text, const char* look) {
    auto* button = new QPushButton(text);
    button->setProperty(look, true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(false);
    return button;
}

QToolButton* icon_button(const QString& icon, const QString& name) {
    auto* button = new QToolButton;
    button->setProperty("flat", true);
    button->setProperty("drawing", icon);
    button->setIcon(help::tinted_icon(icon, theme().text));
    button->setIconSize({20, 20});
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolTip(name);
    button->setAccessibleName(name);
    return button;
}

void set_look(QWidget& widget, const char* look, bool has_it) {
    if (widget.property(look).toBool() != has_it) {
        widget.setProperty(look, has_it);
        widget.style()->unpolish(&widget);
        widget.style()->polish(&widget);
    }
}

void set_obstacle(QWidget& control, const QString& why) {
    if (control.findChild<QObject*>("excuse", Qt::FindDirectChildrenOnly) == nullptr) {
        new Excuse(control);
    }
    if (control.accessibleDescription() != why) { // Each change is an event for a screen reader.
        control.setAccessibleDescription(why);
    }
    control.setEnabled(why.isEmpty());
}

QString without_mnemonics(QString text) {
    return text.replace("&", "&&").replace('\t', ' ');
}

QWidget* row_of(std::initializer_list<QWidget*> parts, const QWidget* stretched) {
    auto* widget = new QWidget;
    auto* row = new QHBoxLayout(widget);
    row->setContentsMargins(2, 0, 2, 0);
    row->setSpacing(gap);
    for (QWidget* part : parts) {
        row->addWidget(part, part == stretched ? 1 : 0);
    }
    return widget;
}

Segments::Segments(const QStringList& labels, const char* look) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);
    for (const QString& label : labels) {
        QPushButton* button = styled_button(label, look);
        button->setCheckable(true);
        group_.addButton(button, row->count());
        row->addWidget(button, 1);
    }
    choose(0);
    connect(&group_, &QButtonGroup::idToggled, this, [this](int /*id*/, bool down) {
        if (down) {
            emit changed();
        }
    });
}

void Segments::describe(const QString& caption) {
    for (QAbstractButton* button : group_.buttons()) {
        button->setAccessibleDescription(caption);
    }
}

void name_combo_box(QComboBox& box, const QString& name) {
    box.setAccessibleName(name);
    box.setAccessibleDescription(name);
}

QVBoxLayout* lay_out_dialog(QDialog& dialog, const QString& title) {
    dialog.setWindowTitle(title);
    dialog.setAttribute(Qt::WA_DeleteOnClose);
    auto* column = new QVBoxLayout(&dialog);
    column->setContentsMargins(24, 20, 24, 20);
    column->setSpacing(8);
    column->addWidget(plain_label(title, Type::title));
    return column;
}

QPushButton* add_dialog_buttons(QDialog& dialog, const QString& accept, bool with_cancel) {
    auto* buttons = new QDialogButtonBox;
    buttons->setContentsMargins(0, gap, 0, 0);
    QPushButton* primary = styled_button(accept, "primary");
    buttons->addButton(primary, QDialogButtonBox::AcceptRole);
    if (with_cancel) {
        buttons->addButton(Segments::tr("Cancel"), QDialogButtonBox::RejectRole);
    }
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.layout()->addWidget(buttons);
    primary->setDefault(true);
    primary->setFocus();
    return primary;
}

} // namespace champion::ui
