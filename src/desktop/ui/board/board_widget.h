// The board on screen. It passes the mouse to `board::Board`, and that one's scenes to a view.
#pragma once

#include "activities/common/board/board.h"
#include "desktop/ui/board/view_stack.h"
#include "desktop/ui/widgets/wheel_steps.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

namespace champion::ui {

class BoardWidget : public QWidget {
    Q_OBJECT

public:
    explicit BoardWidget(QWidget* parent = nullptr);

    /// Where there is no OpenGL the view is flat, whatever is asked.
    void set_view(profile::View view);
    profile::View view() const { return views_.kind(); }
    bool can_be_solid() const { return views_.can_be_solid(); }
    void set_look(const view::Look& look);
    ViewStack& views() { return views_; }

    /// While the widget is hidden or has never been painted, these two take effect with no motion.
    void show_state(const board::BoardState& board_state);
    void put_white_at(board::Edge edge);

    /// The board passes the keyboard on to it. A focus proxy would make Tab go round in a circle.
    void set_move_box(QWidget* box) { move_box_ = box; }

    void set_pace(Duration pace) { board_.set_pace(pace); }
    void show_coordinates(bool shown);

    /// The colour of what is drawn with no key held.
    void choose_pen(Arrow::Meaning colour) { pen_ = colour; }
    bool is_orbited() const { return !board_.viewer().is_at_home(); }
    void reset_view();

    void move_cursor(int right, int up);
    void put_cursor_on(Square square);
    void press_at_cursor(Qt::KeyboardModifiers modifiers = {});

    /// False if there was nothing to cancel.
    bool cancel();

    Duration time_until_landing() const;
    bool is_still() const {
        return current_instant() >= board_.end() && !frames_.isActive() && !views_.is_warming_up();
    }
    const Placement& placement() const { return board_.board_state().placement; }
    Marks marks() const { return board_.scene(Instant::max()).marks; }
    QRect area_of(Square square) const;
    QPointF centre_of(Square square) const;
    QImage portrait(Piece piece, int pixels) { return views_.real().portrait(piece, pixels); }

    /// The position alone, at rest, for a picture of that many pixels.
    view::Staging at_rest(QSize pixels) const;

    /// Draws what has changed now, without waiting for the next frame.
    void draw_frame();

signals:
    void gestured(champion::board::Gesture gesture);

    /// With Shift held, the piece is only being adjusted.
    void touched(champion::Square square, bool is_adjusting);
    // While a game is being browsed.
    void drew(const champion::Arrow& stroke);
    void stepped(champion::input::Step step);

    void cursor_moved(champion::Square square);
    void picked_up_by_key(champion::Square square);
    void cancelled();
    void viewpoint_changed();
    void painted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    /// Many changes between two frames cost one drawing.
    void request_frame() { frames_.start(0); }
    bool is_rushing(const Placement& next);
    QRegion compose();
    void report(std::optional<board::Gesture> gesture, Qt::KeyboardModifiers modifiers = {});
    board::Pointer pointer_at(QPointF at) const;
    void report_cursor();
    void show_new_view();
    void choose_pointer(QPointF at);
    Instant motion_start() const {
        return has_been_painted_ && isVisible() ? current_instant() : Instant();
    }

    board::Board board_;
    ViewStack views_{[this] { show_new_view(); }};
    bool has_been_painted_ = false;
    std::pair<QSize, qreal> composed_for_;
    std::optional<QPointF> orbiting_from_;
    Arrow::Meaning pen_ = Arrow::Meaning::drawn;
    WheelSteps wheel_;
    Instant last_step_;
    QPointer<QWidget> move_box_;
    QTimer frames_;
};

} // namespace champion::ui
