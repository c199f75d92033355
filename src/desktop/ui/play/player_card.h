// One player: name, colour, what they are doing, what they have taken, and their timer.
#pragma once

#include "chess/game/clock.h"

#include <QTimer>
#include <QWidget>
#include <vector>

namespace champion::ui {

struct PlayerFacts {
    Color color = Color::white;
    QString name;
    QString status;
    bool is_to_move = false;
    std::vector<Role> captures;
    int lead = 0; ///< In pawns.

    bool operator==(const PlayerFacts&) const = default;
};

class PlayerCard : public QWidget {
    Q_OBJECT

public:
    explicit PlayerCard(QWidget* parent = nullptr);

    void show_player(const PlayerFacts& facts, const Clock& clock);
    const PlayerFacts& facts() const { return facts_; }
    const QString& time() const { return time_; }

signals:
    void clicked();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void tick();
    QRect timer_area() const;
    void paint_timer(QPainter& painter) const;
    void paint_captures(QPainter& painter, QRect area) const;

    PlayerFacts facts_;
    Clock clock_;
    QString time_;
    bool is_short_ = false; // Of time.
    QTimer next_change_;
};

/// "0:42" or "1:02:03", or with tenths "0:07.4".
QString timer_text(Duration time, bool with_tenths = false);

} // namespace champion::ui
