// An upright bar that White and Black share as their winning chances do, with the score on it.
#pragma once

#include "activities/common/board/viewer.h"
#include "chess/analysis/score.h"

#include <QVariantAnimation>
#include <QWidget>

namespace champion::ui {

class EvaluationBar : public QWidget {
    Q_OBJECT

public:
    EvaluationBar();

    /// With no score it stays as it was, and shows no figure. It moves for as long as `pace`.
    void show_score(std::optional<analysis::Score> score, double scale, Color side_to_move,
                    Color at_bottom, Duration pace);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVariantAnimation white_share_;
    QString label_;
    Color at_bottom_ = Color::white;
};

} // namespace champion::ui
