// One of the three things that would gain most: what it is, the evidence, and the way to train it.
#pragma once

#include "desktop/ui/widgets/tile.h"
#include "teaching/insights/advice.h"

class QLabel;
class QPushButton;

namespace champion::ui {

class AdviceCard : public Tile {
    Q_OBJECT

public:
    /// `rank` is "First", "Second" or "Third".
    explicit AdviceCard(const QString& rank);

    /// Another player's faults are not trained. `obstacle` says why it cannot be done just now.
    void show_advice(const insights::Advice& advice, bool is_users, const QString& obstacle);

signals:
    void training_wanted();
    void games_wanted();

private:
    QLabel* heading_;
    QLabel* evidence_;
    QLabel* certainty_;
    QPushButton* train_;
    QPushButton* games_;
};

} // namespace champion::ui
