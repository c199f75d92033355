#include "desktop/ui/learn/sheet_view.h"

#include "activities/common/tasks/task_button.h"
#include "activities/learn/buttons.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/widgets/card_view.h"
#include "desktop/ui/widgets/confetti.h"
#include "desktop/ui/widgets/tile.h"

#include <QEvent>
#include <QScrollArea>
#include <QTimer>

namespace champion::ui {

SheetView::SheetView(QWidget* move_box)
    : trail_(new ElidedLabel(Type::small)),
      verdict_(new Tile),
      lesson_(styled_button(tr("Read more in the guide"), "link")) {
    QToolButton* back = icon_button("back", tr("Back to all stages"));
    back->setFixedSize(28, 28);
    count_->setWordWrap(false);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(8);
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        QPushButton* button = buttons_[index] = styled_button({}, "tight");
        button->setMinimumHeight(42);
        button->setFocusPolicy(Qt::TabFocus);
        buttons->addWidget(button, 1);
        connect(button, &QPushButton::clicked, this, [this, index] {
            if (index < sheet_.buttons.size()) {
                emit pressed(Button(sheet_.buttons[index]));
            }
        });
    }
    QSizePolicy keeps_its_room = lesson_->sizePolicy();
    keeps_its_room.setRetainSizeWhenHidden(true);
    lesson_->setSizePolicy(keeps_its_room);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addWidget(row_of({back, trail_, count_}, trail_));
    column->addWidget(steps_);
    column->addWidget(make_page(), 1);
    column->addWidget(move_box);
    column->addLayout(buttons);
    column->addWidget(lesson_);
    connect(back, &QToolButton::clicked, this, &SheetView::overview_wanted);
    connect(lesson_, &QPushButton::clicked, this,
            [this] { emit lesson_wanted(to_qt(sheet_.lesson)); });
}

QWidget* SheetView::make_page() {
    note_->setProperty("muted", true);
    verdict_->column().setContentsMargins(gap, 10, gap, 10);
    verdict_->column().setSpacing(3);
    verdict_->column().addWidget(verdict_heading_);
    verdict_->column().addWidget(verdict_text_);
    auto* words = new Tile;
    words->column().setSpacing(10);
    for (QWidget* part :
         std::initializer_list<QWidget*>{caption_, stars_, heading_, note_, verdict_}) {
        words->column().addWidget(part);
    }
    words->column().addStretch(1);
    page_ = new QScrollArea;
    page_->setFrameShape(QFrame::NoFrame);
    page_->setFocusPolicy(Qt::NoFocus);
    page_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    page_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    page_->setWidgetResizable(true);
    page_->setWidget(words);
    return page_;
}

void SheetView::show_sheet(const learn::Sheet& sheet) {
    if (sheet == sheet_) {
        return;
    }
    const learn::Sheet before = std::exchange(sheet_, sheet);
    trail_->set_text(translated(sheet.trail));
    count_->setText(
        sheet.steps == 0
            ? QString()
            : tr("%1 of %2").arg(std::min(sheet.steps_done + 1, sheet.steps)).arg(sheet.steps));
    steps_->show_steps(sheet.steps_done, sheet.steps, sheet.steps_helped);
    caption_->setText(translated(sheet.caption));
    stars_->show_stars(sheet.stars);
    heading_->setText(translated(sheet.heading));
    note_->setText(translated(sheet.note));
    note_->setVisible(!sheet.note.empty());
    lesson_->setVisible(!sheet.lesson.empty());
    show_verdict();
    show_buttons();
    // In a low window the newest words are the ones in view.
    QTimer::singleShot(0, this, [this] {
        page_->ensureVisible(0,
                             sheet_.verdict && sheet_.stars == 0 ? page_->widget()->height() : 0);
    });
    if (sheet.stars > 1 && before.stars == 0) {
        shower_confetti(*this);
    }
}

void SheetView::show_verdict() {
    const Card card = sheet_.verdict.value_or(Card());
    verdict_->setVisible(sheet_.verdict.has_value());
    verdict_->set_fill(fill_of(card.tone));
    verdict_heading_->setText(translated(card.heading));
    verdict_heading_->setVisible(!card.heading.empty());
    const QString ink = "color: " + (theme().*ink_of(card.tone)).name();
    if (verdict_heading_->styleSheet() != ink) {
        verdict_heading_->setStyleSheet(ink);
    }
    verdict_text_->setText(translated(card.text));
}

/// While there is nothing to press, the last buttons stay where they were.
void SheetView::show_buttons() {
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        QPushButton& button = *buttons_[index];
        set_obstacle(button, sheet_.buttons.empty() ? tr("Wait a moment.") : QString());
        if (!sheet_.buttons.empty()) {
            button.setVisible(index < sheet_.buttons.size());
        }
        if (index < sheet_.buttons.size()) {
            const Button& offer = sheet_.buttons[index];
            button.setText(translated(offer.label()));
            set_look(button, "primary",
                     index == 0 && offer != TaskButton::hint &&
                         offer != learn::LearnButton::do_not_know);
        }
    }
}

void SheetView::resizeEvent(QResizeEvent* /*event*/) {
    const bool is_roomy = height() >= 600 && width() >= 280;
    QFont heading = font_for(Type::title);
    heading.setPixelSize(is_roomy ? 21 : 17);
    heading_->setFont(heading);
    QFont words = font_for(Type::body);
    words.setPixelSize(is_roomy ? 15 : 13);
    note_->setFont(words);
    verdict_text_->setFont(words);
}

void SheetView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        show_verdict();
    }
}

} // namespace champion::ui
