#include "desktop/ui/dialogs/swatch_row.h"

#include "desktop/text/qt_strings.h"
#include "desktop/ui/widgets/controls.h"

#include <QToolButton>

namespace champion::ui {

SwatchRow::SwatchRow(const QString& title, std::vector<board::Choice> choices)
    : choices_(std::move(choices)) {
    auto* row = new QHBoxLayout;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    QLabel* caption = caption_label(title);
    column->addWidget(caption);
    column->addLayout(row);
    row->setSpacing(2);
    for (const board::Choice& choice : choices_) {
        const QString name = translated(choice.title);
        auto* button = new QToolButton(this);
        button->setProperty("swatch", true);
        button->setCheckable(true);
        button->setIconSize(picture_size);
        button->setToolTip(name);
        button->setAccessibleName(tr("%1: %2").arg(title, name));
        button->setFocusPolicy(Qt::StrongFocus);
        connect(button, &QToolButton::toggled, caption, [caption, title, name](bool is_on) {
            if (is_on) {
                caption->setText(tr("%1 · %2").arg(title, name));
            }
        });
        group_.addButton(button, row->count());
        row->addWidget(button);
    }
    row->addStretch();
    connect(&group_, &QButtonGroup::idClicked, this,
            [this](int index) { emit chosen(choices_[index].name); });
}

void SwatchRow::choose(std::string_view name) {
    group_.button(static_cast<int>(&board::named(choices_, name) - choices_.data()))
        ->setChecked(true);
}

void SwatchRow::show_picture(std::size_t index, const QImage& picture) {
    group_.button(static_cast<int>(index))->setIcon(QPixmap::fromImage(picture));
}

} // namespace champion::ui
