// Where the user annotates the viewed move: its signs, its comments, and the colour to draw in.
#pragma once

#include "desktop/services/analyse_host.h"
#include "desktop/ui/board/board_widget.h"
#include "desktop/ui/widgets/controls.h"

class QCheckBox;
class QPlainTextEdit;

namespace champion::ui {

class NotesPage : public QWidget {
    Q_OBJECT

public:
    NotesPage(services::AnalyseHost& host, BoardWidget& board);

    void refresh();
    void begin_comment(bool is_before);

signals:
    void comment_done();

protected:
    bool eventFilter(QObject* editor, QEvent* event) override;

private:
    QLayout* make_signs();
    QLayout* make_pens(BoardWidget& board);
    void take_comment();

    services::AnalyseHost& host_;
    QPlainTextEdit* editor_;
    QCheckBox* is_before_;
    std::map<std::uint8_t, QAbstractButton*> signs_;
    QAbstractButton* diagram_ = nullptr;
    std::pair<NodeId, bool> commented_{}; // The move, and whether it is the comment before it.
};

} // namespace champion::ui
