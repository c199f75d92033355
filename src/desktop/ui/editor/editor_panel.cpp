#include "desktop/ui/editor/editor_panel.h"

#include "chess/notation/fen.h"
#include "chess/rules/names.h"
#include "desktop/text/qt_strings.h"
#include "graphics/view2d/piece_art.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollArea>
#include <QToolButton>

namespace champion::ui {
namespace {

// A brush's id in its button group. Those of the pieces come first.
constexpr int eraser_id = 12;
constexpr int hand_id = 13;

Piece piece_with_id(int id) {
    return id < eraser_id ? Piece(both_colors[id / 6], all_roles[id % 6]) : Piece();
}

Color side_of_right(std::size_t right) {
    return both_colors[right / 2];
}

bool is_kingside_right(std::size_t right) {
    return right % 2 == 0;
}

} // namespace

EditorPanel::EditorPanel(BoardWidget& board)
    : board_(board),
      turn_(new Segments({tr("White to move"), tr("Black to move")})),
      fen_(new QLineEdit) {
    fen_->setAccessibleName(tr("FEN"));
    fen_->setFont(font_for(Type::small));
    fen_->setMaxLength(200);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(panel_margin, gap, panel_margin, panel_margin);
    column->setSpacing(7);
    column->addWidget(plain_label(tr("Set Up Position"), Type::title));
    column->addWidget(make_form(), 1);
    column->addWidget(card_);
    column->addLayout(make_buttons());

    connect(turn_, &Segments::changed, this, [this] {
        editor_.set_turn(both_colors[turn_->chosen()]);
        show_editor();
    });
    connect(fen_, &QLineEdit::textEdited, this, &EditorPanel::read_fen);
}

void EditorPanel::edit(const Setup& setup, Variant variant) {
    editor_ = editor::Editor(setup, variant);
    brushes_.button(hand_id)->setChecked(true);
    show_editor();
}

void EditorPanel::take_gesture(board::Gesture gesture) {
    editor_.apply(gesture);
    show_editor();
}

bool EditorPanel::take_key(const QKeyEvent& key) {
    if (key.matches(QKeySequence::Paste)) {
        paste_fen();
        return true;
    }
    const bool leaves = key.key() == Qt::Key_Escape && !board_.cancel();
    if (leaves) {
        emit cancelled();
    }
    return leaves;
}

void EditorPanel::paste_fen() {
    fen_->setText(QGuiApplication::clipboard()->text().simplified());
    read_fen();
}

/// It scrolls in a low window, so that nothing has to be squeezed.
QWidget* EditorPanel::make_form() {
    auto* form = new QWidget;
    auto* column = new QVBoxLayout(form);
    column->setContentsMargins({});
    column->setSpacing(6);
    const auto begin_part = [column](const QString& caption) {
        column->addStretch(1);
        column->addWidget(caption_label(caption));
    };
    column->addLayout(make_palette());
    begin_part(tr("Whose move"));
    column->addWidget(turn_);
    begin_part(tr("Castling and en passant"));
    column->addLayout(make_rights());
    begin_part(tr("FEN"));
    column->addWidget(fen_);
    column->addStretch(4);
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidgetResizable(true);
    scroller->setWidget(form);
    scroller->setMinimumSize(form->minimumSizeHint().width() + 10, 120);
    return scroller;
}

QLayout* EditorPanel::make_palette() {
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    for (int id = 0; id < eraser_id; ++id) {
        const Piece piece = piece_with_id(id);
        auto* button = new QToolButton;
        button->setIcon(QPixmap::fromImage(view2d::piece_image(piece, 96)));
        button->setIconSize({32, 32});
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setStyleSheet(
            "QToolButton { background: #78848a; border: 2px solid #78848a; border-radius: 6px; }"
            "QToolButton:hover, QToolButton:focus { border-color: #c8d0d2; }"
            "QToolButton:checked { background: #e0bb72; border-color: #78530a; }");
        button->setAccessibleName(
            tr("%1 %2").arg(translated(name_of(piece.color())), translated(name_of(piece.role()))));
        brushes_.addButton(button, id);
        grid->addWidget(button, id / 6, id % 6);
    }
    brushes_.addButton(styled_button(tr("Move pieces"), "tight"), hand_id);
    brushes_.addButton(styled_button(tr("Remove pieces"), "tight"), eraser_id);
    grid->addWidget(brushes_.button(hand_id), 2, 0, 1, 3);
    grid->addWidget(brushes_.button(eraser_id), 2, 3, 1, 3);
    for (QAbstractButton* button : brushes_.buttons()) {
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
    }
    connect(&brushes_, &QButtonGroup::idClicked, this, [this](int id) {
        editor_.choose_brush(id == hand_id ? std::nullopt : std::optional(piece_with_id(id)));
        show_editor();
    });
    return grid;
}

QLayout* EditorPanel::make_rights() {
    auto* grid = new QGridLayout;
    const std::array labels{tr("White O-O"), tr("White O-O-O"), tr("Black O-O"), tr("Black O-O-O")};
    for (std::size_t right = 0; right < castling_.size(); ++right) {
        QCheckBox* box = castling_[right] = new QCheckBox(labels[right]);
        box->setFocusPolicy(Qt::TabFocus);
        grid->addWidget(box, static_cast<int>(right / 2), static_cast<int>(right % 2));
        connect(box, &QCheckBox::clicked, this, [this, right](bool allowed) {
            editor_.allow_castling(side_of_right(right), is_kingside_right(right), allowed);
            show_editor();
        });
    }
    en_passant_ = new QComboBox;
    en_passant_->setAccessibleName(tr("En passant"));
    en_passant_->setFocusPolicy(Qt::TabFocus);
    grid->addWidget(plain_label(tr("En passant")), 2, 0);
    grid->addWidget(en_passant_, 2, 1);
    connect(en_passant_, &QComboBox::textActivated, this, [this](const QString& name) {
        editor_.set_en_passant(Square::named(name.toStdString()));
        show_editor();
    });
    return grid;
}

QLayout* EditorPanel::make_buttons() {
    QPushButton* clear = styled_button(tr("Clear board"), "tight");
    QPushButton* start = styled_button(tr("Starting position"), "tight");
    QPushButton* cancel = styled_button(tr("Cancel"), "tight");
    analyse_ = styled_button(tr("Analyse"), "tight");
    play_ = styled_button(tr("Play…"), "primary");
    connect(clear, &QPushButton::clicked, this, [this] { edit({}, Variant::standard); });
    connect(start, &QPushButton::clicked, this,
            [this] { edit(Position().setup(), Variant::standard); });
    connect(cancel, &QPushButton::clicked, this, &EditorPanel::cancelled);
    connect(play_, &QPushButton::clicked, this, [this] { emit game_wanted(*editor_.position()); });
    connect(analyse_, &QPushButton::clicked, this,
            [this] { emit analysis_wanted(*editor_.position()); });
    auto* grid = new QGridLayout;
    grid->setSpacing(6);
    grid->addWidget(clear, 0, 0, 1, 3);
    grid->addWidget(start, 0, 3, 1, 3);
    grid->addWidget(cancel, 1, 0, 1, 2);
    grid->addWidget(analyse_, 1, 2, 1, 2);
    grid->addWidget(play_, 1, 4, 1, 2);
    return grid;
}

/// What is typed takes effect as soon as it makes sense, and is left as it was typed.
void EditorPanel::read_fen() {
    const QString typed = fen_->text();
    const int cursor = fen_->cursorPosition();
    if (const auto setup = parse_fen(typed.toStdString())) {
        edit(*setup, likely_variant(*setup));
    } else {
        fen_fault_ = setup.error();
        show_editor();
    }
    fen_->setText(typed);
    fen_->setCursorPosition(cursor);
}

void EditorPanel::show_editor() {
    const Setup setup = editor_.setup();
    const QSignalBlocker quiet(turn_);
    turn_->choose(static_cast<int>(setup.turn));
    for (std::size_t right = 0; right < castling_.size(); ++right) {
        const auto rook = editor_.castling_rook(side_of_right(right), is_kingside_right(right));
        set_obstacle(*castling_[right],
                     rook ? "" : tr("The king and that rook must be on their starting squares."));
        castling_[right]->setChecked(rook && setup.castling_rooks.contains(*rook));
    }
    en_passant_->clear();
    en_passant_->addItem(tr("None"));
    for (const Square square : editor_.en_passant_choices()) {
        en_passant_->addItem(to_qt(square.name()));
    }
    en_passant_->setCurrentText(setup.en_passant ? to_qt(setup.en_passant->name()) : "");
    set_obstacle(*en_passant_,
                 en_passant_->count() > 1 ? "" : tr("No pawn here could be taken en passant."));
    fen_->setText(to_qt(to_fen(setup)));
    fen_->setCursorPosition(0);

    const auto fault = std::exchange(fen_fault_, std::nullopt);
    card_->show_card(fault ? Card{Card::Tone::warning, phrase("Editor", "Not a FEN"), *fault}
                           : editor_.card());
    for (QPushButton* button : {analyse_, play_}) {
        set_obstacle(*button,
                     !fault && editor_.position() ? "" : tr("The position is not legal yet."));
    }
    emit changed();
}

} // namespace champion::ui
