#include "desktop/ui/shell/tutoring_place.h"

namespace champion::ui {

TutoringPlace::TutoringPlace(BoardWidget& board) : move_box_(new MoveBox(board)) {
    move_box_->setPlaceholderText(tr("Type a move"));
    connect(card_view_, &CardView::lesson_wanted, this, &Place::lesson_wanted);
    connect(card_view_, &CardView::accepted, this, [this](play::Offer offer) {
        move_box_->setFocus();
        send(offer);
    });
    connect(move_box_, &MoveBox::entered, this,
            [this](const QString& move) { send(play::event::TypeMove{move.toStdString()}); });
    connect(move_box_, &MoveBox::entered_nothing, this, &TutoringPlace::take_enter);
}

void TutoringPlace::take_gesture(board::Gesture gesture) {
    if (gesture.to) {
        move_box_->clear();
        send(play::event::MovePiece{gesture.from, *gesture.to});
    }
}

void TutoringPlace::take_enter() {
    const auto card = view().card;
    if (!card) {
        go_on();
    } else if (!card->offers.empty()) {
        send(card->offers.front());
    }
}

} // namespace champion::ui
