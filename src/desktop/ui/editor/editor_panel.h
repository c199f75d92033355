// The side panel while a position is set up on the main board.
#pragma once

#include "activities/editor/editor.h"
#include "desktop/ui/shell/place.h"
#include "desktop/ui/widgets/card_view.h"
#include "desktop/ui/widgets/controls.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace champion::ui {

class EditorPanel : public Place {
    Q_OBJECT

public:
    explicit EditorPanel(BoardWidget& board);

    void edit(const Setup& setup, Variant variant);
    void look_from(Color side) { seen_by_ = side; }
    PlaceView view() const override { return {editor_.board_state(), seen_by_}; }
    void take_gesture(board::Gesture gesture) override;
    bool take_key(const QKeyEvent& key) override;
    QString obstacle_to_leaving() const override {
        return tr("Finish setting up the position first, or press Escape.");
    }
    void paste_fen();
    const editor::Editor& editor() const { return editor_; }

signals:
    void cancelled();
    void analysis_wanted(const champion::Position& start);

private:
    QWidget* make_form();
    QLayout* make_palette();
    QLayout* make_rights();
    QLayout* make_buttons();
    void read_fen();
    void show_editor();

    BoardWidget& board_;
    editor::Editor editor_;
    Color seen_by_ = Color::white;
    std::optional<Message> fen_fault_;
    QButtonGroup brushes_;
    Segments* turn_;
    std::array<QCheckBox*, 4> castling_{};
    QComboBox* en_passant_ = nullptr;
    QLineEdit* fen_;
    CardView* card_ = new CardView;
    QPushButton* analyse_ = nullptr;
    QPushButton* play_ = nullptr;
};

} // namespace champion::ui
