// What the side panel can hold: a game, a lesson, a review, the position editor. The place that is
// showing has the board, and hears what the user does there.
#pragma once

#include "activities/board/board.h"
#include "activities/play/events.h"
#include "desktop/ui/widgets/move_box.h"

namespace champion::ui {

/// What a place puts on the board.
struct PlaceView {
    board::BoardState board_state;
    Color seen_by = Color::white;
    std::optional<Line> line; ///< The moves that led there, unless pieces are being set up.
    std::optional<Square> promotion;
    std::optional<play::Card> card;
};

class Place : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    virtual PlaceView view() const = 0;
    virtual void refresh() {}
    virtual int width_within(int window) const { return std::clamp(window / 4, 276, 400); }

    /// Null if moves cannot be typed here.
    virtual MoveBox* move_box() { return nullptr; }

    virtual void take_gesture(board::Gesture gesture) = 0;
    virtual void take_promotion(Role /*role*/) {}
    virtual void cancel() {}
    virtual bool can_step(play::event::Step /*step*/) const { return false; }
    virtual void step(play::event::Step /*step*/) {}
    virtual void notify(const play::Card& /*card*/) {}

    /// Told when it is given the board, even afresh, and when another place is.
    virtual void set_in_view(bool /*is_in_view*/) {}

signals:
    void changed();
    void lesson_wanted(const QString& id);
    void game_wanted(const champion::Position& start);
};

} // namespace champion::ui
