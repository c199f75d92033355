#include "desktop/ui/learn/path_panel.h"

#include "activities/common/tasks/task_button.h"

#include <QApplication>
#include <QKeyEvent>
#include <QProgressBar>

namespace champion::ui {

QWidget* learn_tabs(bool is_on_path, const std::function<void()>& go_to_other) {
    auto* tabs = new Segments({PathPanel::tr("Path"), PathPanel::tr("Guide")}, "page");
    const int own = is_on_path ? 0 : 1;
    tabs->choose(own);
    QObject::connect(
        tabs, &Segments::changed, tabs,
        [tabs, own, go_to_other] {
            if (tabs->chosen() != own) {
                tabs->choose(own);
                go_to_other();
            }
        },
        Qt::QueuedConnection);
    return tabs;
}

PathPanel::PathPanel(services::PathHost& host, BoardWidget& board)
    : TutoringPlace(board),
      host_(host),
      tabs_(learn_tabs(true, [this] { emit guide_wanted(); })),
      overview_(new PathOverview(host)),
      sheet_(new SheetView(move_box())),
      table_progress_(new QProgressBar) {
    table_progress_->setTextVisible(false);
    table_progress_->setAccessibleName(tr("Solving the ending"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(panel_margin, 8, panel_margin, 8);
    column->setSpacing(8);
    column->addWidget(tabs_);
    column->addWidget(card_view());
    column->addWidget(overview_, 1);
    column->addWidget(sheet_, 1);
    column->addWidget(table_progress_);
    table_progress_->hide();

    connect(&host, &services::ActivityHost::changed, this, &Place::changed);
    connect(&host, &services::ActivityHost::typing_used, move_box(), &MoveBox::clear);
    connect(&host, &services::ActivityHost::making_table, this, [this](int done, int total) {
        table_progress_->setRange(0, total);
        table_progress_->setValue(done);
        table_progress_->setVisible(course().is_waiting());
    });
    connect(sheet_, &SheetView::pressed, this, [this](const Button& button) {
        move_box()->clear();
        move_box()->setFocus();
        send(button);
    });
    connect(sheet_, &SheetView::overview_wanted, this,
            [this] { host_.send(learn::event::ShowStage{course().stage()}); });
    connect(sheet_, &SheetView::lesson_wanted, this, &Place::lesson_wanted);
}

PlaceView PathPanel::view() const {
    std::optional<Card> card = course().notice();
    if (const auto sheet = course().sheet(); sheet && !card) { // For whoever listens.
        card = sheet->verdict && sheet->stars == 0
                   ? *sheet->verdict
                   : Card{.heading = sheet->caption, .text = sheet->heading + sheet->note};
    }
    std::vector<Message> stars;
    for (const Square square : course().board_state().marks.stars) {
        stars.push_back(Message::verbatim(square.name()));
    }
    if (card && !course().notice() && !stars.empty()) {
        card->text = card->text + phrase("Path", "Stars: %1.").with(listed(stars));
    }
    return {course().board_state(), course().seen_by(), course().line(),
            course().promotion_square(), card};
}

void PathPanel::refresh() {
    std::optional<learn::Sheet> sheet = course().sheet();
    std::optional<Card> notice = course().notice();
    const bool is_about_a_move =
        notice && std::ranges::all_of(notice->buttons, [](const Button& button) {
            return button.as<CardButton>().has_value();
        });
    if (sheet && is_about_a_move) {
        sheet->verdict = std::exchange(notice, std::nullopt);
    }
    card_view()->show_card(notice);
    const bool is_new_sheet = sheet && sheet_->isHidden();
    tabs_->setVisible(!sheet);
    overview_->setVisible(!sheet);
    sheet_->setVisible(sheet.has_value());
    table_progress_->setVisible(table_progress_->isVisible() && course().is_waiting());
    sheet ? sheet_->show_sheet(*sheet) : overview_->refresh();
    if (is_new_sheet) {
        move_box()->setFocus();
    } else if (!sheet && isVisible() && !isAncestorOf(QApplication::focusWidget())) {
        setFocus(); // The move box is hidden.
    }
}

bool PathPanel::take_key(const QKeyEvent& key) {
    const bool goes_on =
        !course().sheet() && (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter);
    if (goes_on) {
        host_.send(learn::event::TakeUp{});
    }
    return goes_on;
}

/// A stray Enter must not cost a hint or a question.
void PathPanel::take_enter() {
    const std::vector<Button> offers = course().sheet().value_or(learn::Sheet()).buttons;
    if (!offers.empty() && offers.front() != TaskButton::hint &&
        offers.front() != learn::LearnButton::do_not_know) {
        send(offers.front());
    }
}

void PathPanel::send(const Input& input) {
    const auto* button = std::get_if<Button>(&input);
    const bool is_a_move = std::holds_alternative<input::MovePiece>(input) ||
                           std::holds_alternative<input::TypeMove>(input);
    const std::vector<Button> offers = course().sheet().value_or(learn::Sheet()).buttons;
    const Button play = learn::LearnButton::play_game;
    if (std::ranges::count(offers, play) > 0 &&
        (is_a_move || (button != nullptr && *button == play))) {
        emit stage_game_wanted(course().path().stages[course().stage()].level);
    } else {
        std::visit([this](const auto& event) { host_.send(event); }, input);
    }
}

} // namespace champion::ui
