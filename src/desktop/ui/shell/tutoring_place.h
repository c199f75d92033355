// A place that talks with the user through a card and a move box, as Learn, Train and Analyse do.
#pragma once

#include "desktop/ui/shell/place.h"
#include "desktop/ui/widgets/card_view.h"

#include <variant>

namespace champion::ui {

class TutoringPlace : public Place {
    Q_OBJECT

public:
    MoveBox* move_box() final { return move_box_; }
    void take_gesture(board::Gesture gesture) final;
    void take_promotion(Role role) final { send(input::Promote{role}); }
    void cancel() final { send(input::Cancel{}); }
    void step(input::Step step) final { send(step); }
    bool notify(const Card& card) final {
        send(input::Notify{card});
        return true;
    }

protected:
    using Input = std::variant<input::MovePiece, input::TypeMove, input::Promote, input::Cancel,
                               input::Step, input::Notify, Button>;

    /// The card and the move box are left for the subclass to lay out.
    explicit TutoringPlace(BoardWidget& board);

    CardView* card_view() const { return card_view_; }

    /// For a second card, whose buttons are to work like those of the first.
    void listen_to(CardView& card);

    /// Enter was pressed with nothing typed. It takes the first offer of any card.
    virtual void take_enter();

private:
    virtual void send(const Input& input) = 0;

    /// Enter was pressed with nothing typed, and no card is showing.
    virtual void go_on() {}

    void press(const Button& button);

    CardView* card_view_ = new CardView;
    MoveBox* move_box_;
};

} // namespace champion::ui
