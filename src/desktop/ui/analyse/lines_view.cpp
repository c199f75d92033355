#include "desktop/ui/analyse/lines_view.h"

#include "desktop/text/qt_strings.h"
#include "desktop/ui/widgets/inks.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace champion::ui {
namespace {

constexpr int score_width = 46;
constexpr int engine_line_height = 19;

} // namespace

LinesView::LinesView(const analyse::AnalysisBoard& board)
    : board_(board), font_(font_for(Type::small)) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    setAccessibleName(tr("Engine lines"));
    viewport()->setAutoFillBackground(false);
    viewport()->setMouseTracking(true);
    verticalScrollBar()->setSingleStep(engine_line_height);
}

void LinesView::refresh(MoveStyle style) {
    style_ = style;
    const analyse::EngineLines& lines = board_.lines();
    const Position& viewed = board_.line().position();
    const Position start = lines.are_threats() ? viewed.after_pass() : viewed;
    if (picked_ && start == start_ && lines.are_shown()) {
        return;
    }
    picked_.reset();
    start_ = start;
    starts_with_pass_ = lines.are_threats();
    set_lines();
}

void LinesView::set_lines() {
    lines_.clear();
    QStringList spoken;
    int top = 2;
    for (const analysis::Info& info :
         board_.lines().are_shown() ? board_.lines().found() : std::span<const analysis::Info>()) {
        const bool favours_mover = info.score.centipawns() >= 0;
        SetLine& line = lines_.emplace_back(
            SetLine{to_qt(coach::score_label(info.score, start_.turn())),
                    favours_mover == (start_.turn() == Color::white), top, info.variation});
        WordFlow flow(score_width + 6, width() - 10, engine_line_height);
        spoken << line.score;
        Position position = start_;
        for (const Move move : info.variation) {
            const bool is_numbered = line.words.empty() || position.turn() == Color::white;
            const QString word = to_qt(is_numbered ? numbered_move(position, move, style_)
                                                   : write_move(position, move, style_));
            line.words.emplace_back(flow.place(font_.width_of(word) + 5).translated(0, top), word);
            spoken << word;
            position = position.after(move);
        }
        top += flow.height() + 5;
    }
    verticalScrollBar()->setRange(0, std::max(0, top - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    setAccessibleDescription(spoken.join(' '));
    viewport()->update();
}

QRect LinesView::area_of(std::size_t line, std::size_t move) const {
    return line < lines_.size() && move < lines_[line].words.size()
               ? lines_[line].words[move].first.translated(0, -verticalScrollBar()->value())
               : QRect();
}

void LinesView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    if (hasFocus()) {
        paint_tile(painter, viewport()->rect(), Qt::transparent, theme().muted);
    }
    painter.translate(0, -verticalScrollBar()->value());
    for (std::size_t index = 0; index < lines_.size(); ++index) {
        const SetLine& line = lines_[index];
        const QRect chip(0, line.top, score_width, engine_line_height);
        paint_tile(painter, chip, QColor(line.favours_white ? white_ink : black_ink), theme().line);
        painter.setFont(font_for(Type::label));
        painter.setPen(line.favours_white ? light_theme().text : dark_theme().text);
        painter.drawText(chip, Qt::AlignCenter, line.score);
        painter.setFont(font_.font());
        for (std::size_t move = 0; move < line.words.size(); ++move) {
            const auto& [area, word] = line.words[move];
            if (picked_ == Pick(index, move)) {
                paint_tile(painter, area, theme().selected);
            }
            const bool is_chosen = picked_ && picked_->first == index && move <= picked_->second;
            painter.setPen(move == 0 || is_chosen ? theme().text : theme().muted);
            painter.drawText(area, Qt::AlignCenter, word);
        }
    }
}

void LinesView::resizeEvent(QResizeEvent* /*event*/) {
    refresh(style_);
}

std::vector<Move> LinesView::moves_up_to(Pick pick) const {
    std::vector<Move> moves = lines_[pick.first].moves;
    moves.resize(pick.second + 1);
    if (starts_with_pass_) {
        moves.insert(moves.begin(), Move::pass());
    }
    return moves;
}

void LinesView::point_at(std::optional<Pick> pick) {
    if (std::exchange(picked_, pick) != pick) {
        viewport()->setCursor(pick ? Qt::PointingHandCursor : Qt::ArrowCursor);
        viewport()->update();
        emit previewed(pick ? moves_up_to(*pick) : std::vector<Move>());
    }
}

void LinesView::add_picked() {
    if (const auto pick = std::exchange(picked_, std::nullopt)) {
        emit added(moves_up_to(*pick));
    }
}

void LinesView::mouseMoveEvent(QMouseEvent* event) {
    std::optional<Pick> pick;
    for (std::size_t line = 0; line < lines_.size(); ++line) {
        for (std::size_t move = 0; move < lines_[line].words.size(); ++move) {
            pick = area_of(line, move).contains(event->pos()) ? Pick(line, move) : pick;
        }
    }
    point_at(pick);
}

void LinesView::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (event->button() == Qt::LeftButton) {
        add_picked();
    }
}

void LinesView::keyPressEvent(QKeyEvent* event) {
    if (lines_.empty()) {
        event->ignore();
        return;
    }
    auto [line, move] = picked_.value_or(Pick());
    const std::size_t step = picked_ ? 1 : 0;
    switch (event->key()) {
    case Qt::Key_Up: line -= std::min(line, step); break;
    case Qt::Key_Down: line = std::min(line + step, lines_.size() - 1); break;
    case Qt::Key_Left: move -= std::min(move, step); break;
    case Qt::Key_Right: move += step; break;
    case Qt::Key_Return:
    case Qt::Key_Enter: add_picked(); return;
    case Qt::Key_Escape: point_at(std::nullopt); return;
    default: event->ignore(); return;
    }
    point_at(Pick(line, std::min(move, lines_[line].moves.size() - 1)));
    verticalScrollBar()->setValue(lines_[line].top - 2);
}

void LinesView::leaveEvent(QEvent* /*event*/) {
    point_at(std::nullopt);
}

void LinesView::focusOutEvent(QFocusEvent* /*event*/) {
    point_at(std::nullopt);
}

} // namespace champion::ui
