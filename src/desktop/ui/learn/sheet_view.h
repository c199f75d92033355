// Shows a step of the path, or what is said between two. The task is its heading, and its buttons
// stay at the bottom whatever the words above them do.
#pragma once

#include "activities/learn/path/sheet.h"
#include "desktop/ui/learn/path_gauges.h"
#include "desktop/ui/widgets/controls.h"
#include "desktop/ui/widgets/elided_label.h"

class QScrollArea;

namespace champion::ui {

class Tile;

class SheetView : public QWidget {
    Q_OBJECT

public:
    /// It finds room for the move box.
    explicit SheetView(QWidget* move_box);

    void show_sheet(const learn::Sheet& sheet);

signals:
    void pressed(const champion::Button& button);
    void overview_wanted();
    void lesson_wanted(const QString& id);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QWidget* make_page();
    void show_verdict();
    void show_buttons();

    learn::Sheet sheet_;
    ElidedLabel* trail_;
    QLabel* count_ = plain_label({}, Type::small);
    StepBar* steps_ = new StepBar;
    QScrollArea* page_ = nullptr;
    QLabel* caption_ = caption_label({});
    StarRow* stars_ = new StarRow;
    QLabel* heading_ = plain_label({}, Type::title);
    QLabel* note_ = plain_label();
    Tile* verdict_;
    QLabel* verdict_heading_ = plain_label({}, Type::strong);
    QLabel* verdict_text_ = plain_label();
    std::array<QPushButton*, 3> buttons_{};
    QPushButton* lesson_;
};

} // namespace champion::ui
