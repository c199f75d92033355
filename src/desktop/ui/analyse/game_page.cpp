#include "desktop/ui/analyse/game_page.h"

#include "desktop/text/qt_strings.h"
#include "desktop/ui/commands/command_bar.h"
#include "desktop/ui/widgets/controls.h"
#include "teaching/coach/annotation.h"

#include <QLineEdit>
#include <QPainter>

namespace champion::ui {

/// Stands for a comment's line break in a box of one line.
constexpr QChar line_break_sign(u'↵');

GamePage::GamePage(services::AnalyseHost& host, const CommandBar& commands)
    : host_(host),
      summary_(new SummaryView(host)),
      comment_(new QLineEdit),
      sheet_(make_sheet(commands)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addWidget(summary_);
    column->addWidget(sheet_, 1);

    connect(moves_, &MoveListView::stepped, this, [this](input::Step step) { host_.send(step); });
    connect(moves_, &MoveListView::chosen, this,
            [this](NodeId node) { host_.send(input::LookAt{node}); });
    connect(comment_, &QLineEdit::textEdited, this, [this](QString text) {
        host_.send(analyse::event::Comment{text.replace(line_break_sign, '\n').toStdString()});
    });
    connect(comment_, &QLineEdit::returnPressed, this, &GamePage::comment_done);
}

QWidget* GamePage::make_sheet(const CommandBar& commands) {
    auto* sheet = new QWidget;
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins(0, 4, 0, 0);
    column->setSpacing(0);
    for (std::size_t rank = 0; rank < lines_.size(); ++rank) {
        lines_[rank] = styled_button({}, "row");
        lines_[rank]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        lines_[rank]->setToolTip(tr("Play the first move of this line"));
        connect(lines_[rank], &QPushButton::clicked, this, [this, rank] {
            if (const auto lines = host_.board().lines(); rank < lines.size()) {
                host_.send(input::TypeMove{
                    write_move(host_.board().line().position(), lines[rank].variation.front())});
            }
        });
        column->addWidget(lines_[rank]);
    }
    column->addWidget(moves_, 1);
    comment_->setProperty("bare", true);
    comment_->setPlaceholderText(tr("Your comment on this move"));
    comment_->setAccessibleName(tr("Comment"));
    column->addWidget(comment_);
    auto* steps = new QHBoxLayout;
    steps->setContentsMargins(8, 4, 8, 4);
    for (const char* id :
         {"first", "previous", "next", "last", "lines", "play-from-here", "save", "print"}) {
        steps->addWidget(commands.icon_button(id));
    }
    column->addLayout(steps);
    return sheet;
}

void GamePage::refresh(MoveStyle style) {
    const analyse::AnalysisBoard& board = host_.board();
    const analyse::Notebook& notebook = board.notebook();
    summary_->setVisible(board.review().plies() > 0);
    summary_->refresh(style);
    const Game graded = coach::with_grades(notebook.game, board.review());
    moves_->show_moves(list_moves(graded.tree, graded.tree.size(), style), notebook.viewed,
                       notebook.last_played);
    if (const QString comment =
            to_qt(notebook.game.tree.notes(notebook.viewed).comment).replace('\n', line_break_sign);
        comment != comment_->text()) {
        comment_->setText(comment);
        comment_->home(false);
    }
    set_obstacle(*comment_,
                 board.is_browsing() ? "" : tr("Go back to the game to write a comment."));
    show_lines(style);
}

void GamePage::show_lines(MoveStyle style) {
    const analyse::AnalysisBoard& board = host_.board();
    const Position& position = board.line().position();
    for (std::size_t rank = 0; rank < lines_.size(); ++rank) {
        QString text;
        if (rank < board.lines().size()) {
            const analysis::Info& line = board.lines()[rank];
            text = to_qt(coach::score_label(line.score, position.turn()) + "   " +
                         numbered_moves(position, line.variation, style));
        }
        QPushButton& row = *lines_[rank];
        row.setText(row.fontMetrics().elidedText(text, Qt::ElideRight, sheet_->width() - 2 * gap));
        row.setEnabled(!text.isEmpty());
        row.setVisible(board.shows_lines());
    }
}

void GamePage::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRect area = sheet_->geometry();
    paint_tile(painter, area, theme().panel);
    const auto rule_at = [&](int y) {
        painter.fillRect(area.x(), area.y() + y, area.width(), 1, theme().line);
    };
    rule_at(comment_->y());
    rule_at(comment_->geometry().bottom());
    if (lines_.front()->isVisible()) {
        rule_at(moves_->y());
    }
}

} // namespace champion::ui
