#include "desktop/ui/analyse/notation_view.h"

#include "chess/game/glyphs.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/widgets/inks.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>
#include <numeric>

namespace champion::ui {
namespace {

constexpr int notation_margin = 8;

} // namespace

NotationView::NotationView(const analyse::AnalysisBoard& board) : board_(board) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    setMinimumHeight(40);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    viewport()->setAutoFillBackground(false);
    verticalScrollBar()->setSingleStep(23);
    setAccessibleName(tr("Moves"));
}

void NotationView::refresh(MoveStyle style) {
    constexpr int scroll_bar_room = 8; // Always left, so that nothing shifts when the bar comes.
    Source source{
        board_.revision(), board_.folds().first_moves(), {}, style, width() - scroll_bar_room};
    for (std::size_t plies = 1; plies <= board_.review().plies(); ++plies) {
        source.coachs_signs.push_back(board_.tour().glyph_at(plies));
    }
    const bool is_edited = source.revision != source_.revision;
    const bool has_moved =
        std::exchange(viewed_, board_.notebook().viewed()) != board_.notebook().viewed();
    if (source != source_) {
        source_ = std::move(source);
        take_outline();
    } else if (!has_moved) {
        return;
    }
    if (is_edited || has_moved) {
        reveal_viewed();
    }
    QStringList words;
    for (const NotationWord& word : words_in_view()) {
        words << word.text;
    }
    setAccessibleDescription(words.join(' '));
    viewport()->update();
}

/// A paragraph that is still there keeps its height until it is set again, so that the text stays
/// put.
void NotationView::take_outline() {
    const GameTree& tree = board_.notebook().tree();
    std::vector<int> known(tree.size());
    for (std::size_t run = 0; run < runs_.size(); ++run) {
        if (const auto first = static_cast<std::size_t>(runs_[run].first); first < known.size()) {
            known[first] = heights_[run];
        }
    }
    runs_ = outline_of(tree, source_.folds);
    heights_.clear();
    for (const MoveRun& run : runs_) {
        const int height = known[static_cast<std::size_t>(run.first)];
        heights_.push_back(height > 0 ? height : NotationSetter::likely_height(run, source_.width));
    }
    set_.clear();
    fit_scroll_bar();
}

const SetParagraph& NotationView::paragraph(std::size_t run) {
    const auto [place, is_new] = set_.try_emplace(run);
    if (is_new) {
        place->second = setter_.set(board_, runs_[run], source_.style, source_.width);
        heights_[run] = place->second.height;
    }
    return place->second;
}

int NotationView::top_of(std::size_t run) const {
    return std::accumulate(heights_.begin(), heights_.begin() + static_cast<std::ptrdiff_t>(run),
                           notation_margin);
}

void NotationView::fit_scroll_bar() {
    verticalScrollBar()->setRange(
        0, std::max(0, top_of(runs_.size()) + notation_margin - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
}

std::vector<NotationView::Placed> NotationView::paragraphs_in_view() {
    if (source_.revision != board_.revision()) { // The game has changed while this was hidden.
        return {};
    }
    std::vector<Placed> placed;
    const int scrolled = verticalScrollBar()->value();
    int top = notation_margin - scrolled;
    for (std::size_t run = 0; run < runs_.size() && top < viewport()->height();
         top += heights_[run++]) {
        if (top + heights_[run] > 0) {
            paragraph(run);
            placed.push_back({run, top});
        }
    }
    fit_scroll_bar();
    return verticalScrollBar()->value() == scrolled ? placed : paragraphs_in_view();
}

std::vector<NotationWord> NotationView::words_in_view() {
    std::vector<NotationWord> words;
    for (const auto [run, top] : paragraphs_in_view()) {
        for (const NotationWord& word : paragraph(run).words) {
            if (const QRect area = word.area.translated(0, top);
                area.intersects(viewport()->rect())) {
                words.emplace_back(word).area = area;
            }
        }
    }
    return words;
}

void NotationView::reveal_viewed() {
    QScrollBar& bar = *verticalScrollBar();
    const GameTree& tree = board_.notebook().tree();
    const std::vector<NodeId> path = tree.path_to(viewed_);
    const auto found = std::ranges::find_if(runs_, [&](const MoveRun& run) {
        const std::size_t ply = tree.ply(run.first);
        return run.moves > 0 && ply <= path.size() && path.size() < ply + run.moves &&
               path[ply - 1] == run.first;
    });
    if (found == runs_.end()) {
        bar.setValue(0);
        return;
    }
    const auto run = static_cast<std::size_t>(found - runs_.begin());
    QRect move;
    QRect with_comment;
    for (const NotationWord& word : paragraph(run).words) {
        move = word.node == viewed_ && word.kind == NotationWord::Kind::move ? word.area : move;
        with_comment |= word.node == viewed_ ? word.area : QRect();
    }
    // What may come into view above it must have its true height first.
    const int room = viewport()->height();
    int above = 0;
    for (std::size_t earlier = run; earlier > 0 && above < room;) {
        above += paragraph(--earlier).height;
    }
    fit_scroll_bar();
    const int margin = std::clamp((room - move.height()) / 2, 0, 36);
    const int top = top_of(run);
    bar.setValue(std::min(std::max(bar.value(), top + with_comment.bottom() + margin - room),
                          top + move.top() - margin));
}

QPoint NotationView::place_for_menu() {
    QPoint at = viewport()->rect().center();
    for (const NotationWord& word : words_in_view()) {
        at = word.node == viewed_ && word.kind == NotationWord::Kind::move ? word.area.bottomLeft()
                                                                           : at;
    }
    return viewport()->mapToGlobal(at);
}

void NotationView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    if (runs_.empty()) {
        painter.setFont(font_for(Type::small));
        painter.setPen(theme().muted);
        painter.drawText(viewport()->rect().marginsRemoved({24, 0, 24, 0}),
                         Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Move the pieces, or type a whole score sheet below. Ctrl+V pastes a "
                            "game or a position."));
    }
    for (const auto [run, top] : paragraphs_in_view()) {
        const int end =
            heights_[run] - (run + 1 < runs_.size() && runs_[run + 1].depth >= runs_[run].depth &&
                                     !runs_[run + 1].opens_variation
                                 ? 0
                                 : 4);
        for (int depth = 1; depth <= runs_[run].depth && depth < 8; ++depth) {
            painter.fillRect(NotationSetter::rule_at(depth), top, 2,
                             depth == runs_[run].depth ? end : heights_[run], theme().selected);
        }
    }
    for (const NotationWord& word : words_in_view()) {
        paint_word(painter, word);
    }
    if (hasFocus()) {
        paint_tile(painter, viewport()->rect(), Qt::transparent, theme().muted);
    }
}

void NotationView::paint_word(QPainter& painter, const NotationWord& word) const {
    using Kind = NotationWord::Kind;
    const Theme& colours = theme();
    QColor ink = word.is_played ? colours.text : colours.muted;
    if (word.kind == Kind::move && word.node == viewed_) {
        paint_tile(painter, word.area.adjusted(0, 1, 0, -1), colours.selected);
        ink = colours.text;
    }
    if (word.kind == Kind::coachs_sign) {
        paint_tile(painter, word.area.adjusted(1, 4, -1, -4),
                   ink_of_verdict(*word.verdict, colours));
        ink = colours.window;
    } else if (word.verdict) {
        ink = ink_of_verdict(*word.verdict, colours);
    } else if (word.kind != Kind::move) {
        ink = word.kind == Kind::comment ? colours.advice : colours.accent;
    }
    painter.setFont(setter_.font_of(word).font());
    painter.setPen(ink);
    painter.drawText(word.area.adjusted(4, 0, 12, 0), Qt::AlignVCenter, word.text);
}

void NotationView::resizeEvent(QResizeEvent* /*event*/) {
    refresh(source_.style);
    fit_scroll_bar();
    reveal_viewed();
}

std::optional<NotationWord> NotationView::word_at(QPoint at) {
    for (const NotationWord& word : words_in_view()) {
        if (word.area.contains(at)) {
            return word;
        }
    }
    return std::nullopt;
}

/// Pointing at a move, or at the coach's sign, says what its signs mean.
bool NotationView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto& pointing = static_cast<const QHelpEvent&>(*event);
    Glyphs signs;
    if (const auto word = word_at(pointing.pos()); word && word->kind == NotationWord::Kind::move) {
        signs = board_.notebook().tree().notes(word->node).glyphs;
    } else if (word && word->verdict) {
        signs = {*word->verdict};
    }
    QStringList meanings;
    for (const std::uint8_t number : signs) {
        if (const Glyph* glyph = glyph_numbered(number)) {
            meanings << tr("%1  %2").arg(to_qt(glyph->sign), translated(glyph->meaning));
        }
    }
    QToolTip::showText(pointing.globalPos(), meanings.join('\n'), viewport());
    return true;
}

void NotationView::mousePressEvent(QMouseEvent* event) {
    if (const auto word = word_at(event->pos())) {
        emit chosen(word->node);
        if (word->kind == NotationWord::Kind::fold && event->button() == Qt::LeftButton) {
            emit fold_toggled();
        }
    }
}

void NotationView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        emit comment_wanted();
    }
}

void NotationView::contextMenuEvent(QContextMenuEvent* event) {
    emit menu_wanted(event->reason() == QContextMenuEvent::Mouse ? event->globalPos()
                                                                 : place_for_menu());
}

void NotationView::wheelEvent(QWheelEvent* event) {
    QAbstractScrollArea::wheelEvent(event);
    event->setAccepted(verticalScrollBar()->maximum() > 0);
}

/// The arrow keys are left to the place, which steps through the game with them.
void NotationView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown) {
        QAbstractScrollArea::keyPressEvent(event);
    } else {
        event->ignore();
    }
}

} // namespace champion::ui
