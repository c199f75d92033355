// The game in Analyse, as running text with its variations and comments.
//
// Only the paragraphs that are in view are set, and the height of the rest is guessed. So a step or
// a key costs about the same in a game of any size.
#pragma once

#include "desktop/ui/analyse/notation_setter.h"

#include <QAbstractScrollArea>

namespace champion::ui {

class NotationView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit NotationView(const analyse::AnalysisBoard& board);

    void refresh(MoveStyle style);

    /// The words that can be seen, with their areas in the viewport.
    std::vector<NotationWord> words_in_view();

    /// Just under the viewed move, on the screen.
    QPoint place_for_menu();

signals:
    void chosen(champion::NodeId node);
    void comment_wanted();
    void fold_toggled();
    void menu_wanted(QPoint on_screen);

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// What the paragraphs were set from.
    struct Source {
        std::uint64_t revision = 0;
        std::set<NodeId> folds;
        std::vector<std::optional<std::uint8_t>> coachs_signs;
        MoveStyle style;
        int width = 0;

        bool operator==(const Source&) const = default;
    };
    struct Placed {
        std::size_t run;
        int top;
    };

    void take_outline();
    const SetParagraph& paragraph(std::size_t run);
    std::vector<Placed> paragraphs_in_view();
    int top_of(std::size_t run) const;
    void fit_scroll_bar();
    void reveal_viewed();
    std::optional<NotationWord> word_at(QPoint at);
    void paint_word(QPainter& painter, const NotationWord& word) const;

    const analyse::AnalysisBoard& board_;
    NotationSetter setter_;
    Source source_;
    NodeId viewed_{};
    std::vector<MoveRun> runs_;
    std::vector<int> heights_;
    std::map<std::size_t, SetParagraph> set_;
};

} // namespace champion::ui
