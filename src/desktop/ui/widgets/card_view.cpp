#include "desktop/ui/widgets/card_view.h"

#include "desktop/text/qt_strings.h"
#include "desktop/ui/widgets/controls.h"

#include <QEvent>
#include <QPainter>

namespace champion::ui {

using Tone = Card::Tone;

QColor Theme::* fill_of(Tone tone) {
    constexpr Table<Tone, QColor Theme::*, 5> fills{&Theme::raised, &Theme::advice_fill,
                                                    &Theme::result_fill, &Theme::warning_fill,
                                                    &Theme::advice_fill};
    return fills[tone];
}

QColor Theme::* ink_of(Tone tone) {
    constexpr Table<Tone, QColor Theme::*, 5> inks{&Theme::muted, &Theme::advice, &Theme::accent,
                                                   &Theme::warning, &Theme::advice};
    return inks[tone];
}

CardView::CardView(QWidget* parent)
    : QWidget(parent),
      heading_(plain_label({}, Type::label)),
      text_(new Paragraph),
      buttons_(new FlowLayout({20, 2})) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(panel_margin, gap, panel_margin, gap);
    column->setSpacing(6);
    column->addWidget(heading_);
    column->addWidget(text_, 1);
    column->addLayout(buttons_);
    hide();
}

void CardView::fill_page() {
    stresses_first_ = true;
    layout()->setContentsMargins(14, 10, 10, 10);
    layout()->setSpacing(4);
    delete std::exchange(buttons_, new FlowLayout({12, 0}));
    static_cast<QBoxLayout*>(layout())->addLayout(buttons_);
}

void CardView::show_card(const std::optional<Card>& card) {
    if (card == card_) {
        return;
    }
    const std::optional<Card> old = std::exchange(card_, card);
    setVisible(card.has_value());
    if (!card) {
        return;
    }
    heading_->setText(translated(card->heading));
    text_->set_text(translated(card->text));
    setAccessibleName(heading_->text());
    setAccessibleDescription(translated(card->text));
    if (!old || old->buttons != card->buttons || old->tone != card->tone ||
        old->lesson.empty() != card->lesson.empty()) {
        make_buttons();
    }
    if (!old || old->tone != card->tone) {
        style_heading();
        update();
    }
}

void CardView::make_buttons() {
    while (QLayoutItem* item = buttons_->takeAt(0)) {
        if (QWidget* button = item->widget()) { // It may be the one that was just clicked.
            button->hide();
            button->deleteLater();
        }
        delete item;
    }
    const auto add_link = [this](const QString& label, const auto& action) {
        const bool is_stressed =
            (stresses_first_ || card_->tone == Tone::victory) && buttons_->count() == 0;
        QPushButton* link = styled_button(label, is_stressed ? "primary" : "link");
        link->setProperty("low", stresses_first_ || is_stressed);
        link->setCursor(Qt::PointingHandCursor);
        connect(link, &QPushButton::clicked, this, action);
        buttons_->addWidget(link);
    };
    for (const Button& button : card_->buttons) {
        add_link(translated(button.label()), [this, button] { emit accepted(button); });
    }
    if (!card_->lesson.empty()) {
        add_link(tr("Lesson"), [this] { emit lesson_wanted(to_qt(card_->lesson)); });
    }
}

void CardView::paintEvent(QPaintEvent* /*event*/) {
    const Tone tone = card_ ? card_->tone : Tone::plain;
    QPainter painter(this);
    paint_tile(painter, rect(), theme().*fill_of(tone),
               tone == Tone::victory ? theme().advice : Qt::transparent, 2);
}

void CardView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && card_) {
        style_heading();
    }
}

void CardView::showEvent(QShowEvent* /*event*/) {
    parentWidget()->installEventFilter(this);
    keep_to_spare_room();
}

bool CardView::eventFilter(QObject* /*panel*/, QEvent* event) {
    if (isVisible() &&
        (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)) {
        keep_to_spare_room();
    }
    return false;
}

/// A layout takes wrapped text to need its whole height, and would crush the rest of the panel.
void CardView::keep_to_spare_room() {
    const QWidget& panel = *parentWidget();
    const int spare = panel.height() - panel.minimumSizeHint().height();
    setMaximumHeight(minimumSizeHint().height() + std::max(spare, 3 * fontMetrics().height()));
}

void CardView::style_heading() {
    constexpr Table<Tone, Type, 5> types{Type::label, Type::label, Type::title, Type::label,
                                         Type::timer};
    heading_->setStyleSheet("color: " + (theme().*ink_of(card_->tone)).name());
    heading_->setFont(font_for(types[card_->tone]));
}

} // namespace champion::ui
