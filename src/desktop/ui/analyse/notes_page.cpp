#include "desktop/ui/analyse/notes_page.h"

#include "chess/game/comment.h"
#include "chess/game/glyphs.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/analyse/move_menu.h"
#include "graphics/view2d/palette.h"

#include <QCheckBox>
#include <QMimeData>
#include <QPainter>
#include <QPlainTextEdit>

namespace champion::ui {
namespace {

/// Qt 6.4's own editor crashes when an empty clipboard is pasted into it.
class CommentEditor : public QPlainTextEdit {
protected:
    void insertFromMimeData(const QMimeData* data) override {
        if (data->hasText()) {
            QPlainTextEdit::insertFromMimeData(data);
        }
    }
};

QIcon pen_icon(QColor colour) {
    QPixmap dot(32, 32);
    dot.fill(Qt::transparent);
    colour.setAlpha(255);
    QPainter painter(&dot);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(dot.rect());
    return dot;
}

} // namespace

NotesPage::NotesPage(services::AnalyseHost& host, BoardWidget& board)
    : host_(host), editor_(new CommentEditor), is_before_(new QCheckBox(tr("Before the move"))) {
    editor_->setAccessibleName(tr("Comment"));
    editor_->setTabChangesFocus(true);
    editor_->setUndoRedoEnabled(false); // The game's own undo covers it.
    editor_->setContextMenuPolicy(Qt::NoContextMenu);
    editor_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    editor_->installEventFilter(this);
    is_before_->setFocusPolicy(Qt::TabFocus);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(5);
    column->addLayout(make_signs());
    column->addWidget(editor_, 1);
    column->addLayout(make_pens(board));

    connect(editor_, &QPlainTextEdit::textChanged, this, &NotesPage::take_comment);
    connect(is_before_, &QCheckBox::toggled, this, &NotesPage::refresh);
}

QLayout* NotesPage::make_signs() {
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    const auto add = [row](const QString& text, const QString& name) {
        QPushButton* button = styled_button(text, "sign");
        button->setToolTip(name);
        button->setAccessibleName(name);
        row->addWidget(button, 1);
        return button;
    };
    for (const Glyph& glyph : known_glyphs()) {
        if (glyph.kind == Glyph::Kind::verdict) {
            QPushButton* button = add(to_qt(glyph.sign), translated(glyph.meaning));
            button->setCheckable(true);
            signs_[glyph.number] = button;
            connect(button, &QPushButton::clicked, this, [this, number = glyph.number] {
                host_.send(analyse::Edit(analyse::edit::ToggleGlyph{number}));
            });
        }
    }
    QPushButton* more = add("± …", tr("More signs"));
    connect(more, &QPushButton::clicked, this, [this, more] {
        (new MoveMenu(host_, MoveMenu::Contents::glyphs, this))
            ->popup(more->mapToGlobal(more->rect().bottomLeft()));
    });
    diagram_ = icon_button("diagram", tr("Print a diagram here"));
    diagram_->setCheckable(true);
    row->addWidget(diagram_, 1);
    connect(diagram_, &QAbstractButton::clicked, this,
            [this] { host_.send(analyse::Edit(analyse::edit::Command::toggle_diagram)); });
    return row;
}

QLayout* NotesPage::make_pens(BoardWidget& board) {
    using Meaning = Arrow::Meaning;
    namespace palette = view2d::palette;
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(is_before_, 1);
    for (const auto& [meaning, colour, name] :
         {std::tuple(Meaning::drawn, palette::drawn,
                     tr("Draw in green, with the right mouse button")),
          std::tuple(Meaning::danger, palette::danger, tr("Draw in red, or hold Shift")),
          std::tuple(Meaning::advice, palette::advice, tr("Draw in blue, or hold Ctrl")),
          std::tuple(Meaning::attention, palette::attention,
                     tr("Draw in yellow, or hold Ctrl and Shift"))}) {
        auto* pen = new QToolButton;
        pen->setProperty("swatch", true);
        pen->setIcon(pen_icon(colour));
        pen->setToolTip(name);
        pen->setAccessibleName(name);
        pen->setFocusPolicy(Qt::TabFocus);
        pen->setCheckable(true);
        pen->setAutoExclusive(true);
        pen->setChecked(meaning == Meaning::drawn);
        connect(pen, &QToolButton::clicked, &board,
                [&board, chosen = meaning] { board.choose_pen(chosen); });
        row->addWidget(pen);
    }
    return row;
}

void NotesPage::begin_comment(bool is_before) {
    refresh();
    is_before_->setChecked(is_before);
    editor_->setFocus();
    editor_->moveCursor(QTextCursor::End);
}

void NotesPage::take_comment() {
    constexpr qsizetype longest = 100'000;
    host_.send(analyse::Edit(analyse::edit::Comment{
        editor_->toPlainText().left(longest).toStdString(), is_before_->isChecked()}));
}

void NotesPage::refresh() {
    const analyse::Notebook& notebook = host_.board().notebook();
    const Notes& notes = notebook.tree().notes(notebook.viewed());
    const bool is_move = notebook.viewed() != NodeId::root;
    const QString not_a_move = is_move ? "" : tr("Go to a move first.");
    for (const auto& [number, button] : signs_) {
        button->setChecked(verdict_in(notes.glyphs) == number);
        set_obstacle(*button, not_a_move);
    }
    diagram_->setChecked(wants_diagram(notes));
    set_obstacle(*diagram_, not_a_move);
    set_obstacle(*is_before_, not_a_move);

    if (notebook.viewed() != commented_.first) {
        const QSignalBlocker quiet(is_before_);
        is_before_->setChecked(false);
    }
    const bool is_before = is_move && is_before_->isChecked();
    const std::string words = words_in(is_before ? notes.preface : notes.comment);
    // What is being typed is left alone, though the game keeps no space at its end.
    const bool has_moved = std::exchange(commented_, {notebook.viewed(), is_before}) !=
                           std::pair(notebook.viewed(), is_before);
    if (has_moved || words != with_words({}, editor_->toPlainText().toStdString())) {
        const QSignalBlocker quiet(editor_);
        editor_->setPlainText(to_qt(words));
        editor_->moveCursor(editor_->hasFocus() ? QTextCursor::End : QTextCursor::Start);
    }
    const QString on_move =
        is_before ? tr("Your comment before this move") : tr("Your comment on this move");
    editor_->setPlaceholderText(is_move ? on_move : tr("Your comment on the game"));
}

bool NotesPage::eventFilter(QObject* /*editor*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    if (event->type() == QEvent::ShortcutOverride) {
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    }
    if (key->key() == Qt::Key_Escape) {
        emit comment_done();
    }
    return key->key() == Qt::Key_Escape;
}

} // namespace champion::ui
