#include "desktop/ui/shell/tutoring_place.h"

#include "desktop/ui/shell/shell_button.h"

namespace champion::ui {

TutoringPlace::TutoringPlace(BoardWidget& board) : move_box_(new MoveBox(board)) {
    move_box_->setPlaceholderText(tr("Type a move"));
    listen_to(*card_view_);
    connect(move_box_, &MoveBox::entered, this,
            [this](const QString& move) { send(input::TypeMove{move.toStdString()}); });
    connect(move_box_, &MoveBox::entered_nothing, this, &TutoringPlace::take_enter);
}

void TutoringPlace::listen_to(CardView& card) {
    connect(&card, &CardView::lesson_wanted, this, &Place::lesson_wanted);
    connect(&card, &CardView::accepted, this, [this](const Button& button) {
        move_box_->setFocus();
        press(button);
    });
}

void TutoringPlace::take_gesture(board::Gesture gesture) {
    if (gesture.to) {
        move_box_->clear();
        send(input::MovePiece{gesture.from, *gesture.to});
    }
}

void TutoringPlace::press(const Button& button) {
    if (button.as<ShellButton>()) {
        emit button_passed_on(button);
    } else {
        send(button);
    }
}

void TutoringPlace::take_enter() {
    const auto card = view().card;
    if (!card) {
        go_on();
    } else if (!card->buttons.empty()) {
        press(card->buttons.front());
    }
}

} // namespace champion::ui
