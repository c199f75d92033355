#include "desktop/ui/learn/learn_panel.h"

#include "desktop/pages/pages.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/commands/command_bar.h"
#include "desktop/ui/learn/path_panel.h"
#include "desktop/ui/widgets/controls.h"
#include "teaching/lessons/search.h"

#include <QPainter>
#include <QProgressBar>
#include <QToolButton>

namespace champion::ui {

using pages::Address;

LearnPanel::LearnPanel(services::CourseHost& host, BoardWidget& board, const CommandBar& commands)
    : TutoringPlace(board),
      host_(host),
      view_(new ReadingView(course().guide())),
      table_progress_(new QProgressBar) {
    table_progress_->setTextVisible(false);
    table_progress_->setAccessibleName(tr("Solving the ending"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(panel_margin, gap, panel_margin, panel_margin);
    column->setSpacing(gap - 2);
    column->addLayout(make_header());
    column->addWidget(view_, 1);
    column->addWidget(table_progress_);
    column->addWidget(card_view());
    column->addLayout(make_footer(commands));
    table_progress_->hide();

    connect(&host, &services::CourseHost::changed, this, &Place::changed);
    connect(&host, &services::CourseHost::typing_used, move_box(), &MoveBox::clear);
    connect(&host, &services::CourseHost::making_table, this, [this](int done, int total) {
        table_progress_->setRange(0, total);
        table_progress_->setValue(done);
        table_progress_->setVisible(course().is_waiting());
    });
    connect(view_, &ReadingView::followed, this, &LearnPanel::follow);
}

QLayout* LearnPanel::make_header() {
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    const auto add_button = [&](const char* icon, const QString& name, const auto& action) {
        QToolButton* button = icon_button(icon, name);
        button->setFixedSize(34, 34);
        connect(button, &QToolButton::clicked, this, action);
        row->addWidget(button);
        return button;
    };
    QWidget* tabs = learn_tabs(false, [this] { emit path_wanted(); });
    tabs->setMinimumWidth(120);
    row->addWidget(tabs);
    back_ = add_button("back", tr("Back"), [this] { go_back(); });
    add_button("home", tr("Contents"), [this] { turn_to({}); });
    search_box_->setPlaceholderText(tr("Search the guide"));
    search_box_->setAccessibleName(tr("Search the guide"));
    search_box_->setMaxLength(80);
    connect(search_box_, &QLineEdit::textEdited, this, &LearnPanel::search_for);
    connect(search_box_, &QLineEdit::returnPressed, this, [this] {
        const auto found = lessons::search(course().guide(), search_box_->text().toStdString());
        if (!found.lessons.empty()) {
            turn_to({Address::Kind::lesson, to_qt(found.lessons.front().lesson->id)});
        }
    });
    row->addWidget(search_box_, 1);
    return row;
}

QLayout* LearnPanel::make_footer(const CommandBar& commands) {
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (const char* step : {"previous", "next"}) {
        QAbstractButton* button = commands.icon_button(step);
        button->setFixedSize(34, 34);
        row->addWidget(button);
    }
    row->addWidget(move_box(), 1);
    play_ = new QPushButton(tr("Play this position"));
    play_->setFocusPolicy(Qt::TabFocus);
    play_->setToolTip(tr("Play this position against the computer"));
    connect(play_, &QAbstractButton::clicked, this,
            [this] { emit game_wanted(course().position()); });
    row->addSpacing(4);
    row->addWidget(play_);
    return row;
}

void LearnPanel::follow(const Address& address) {
    namespace event = learn::event;
    switch (address.kind) {
    case Address::Kind::term: host_.send(event::Define{address.name.toStdString()}); break;
    case Address::Kind::move: host_.send(event::ShowPassage{address.index, address.step}); break;
    case Address::Kind::exercise: host_.send(event::StartExercise{address.index}); break;
    case Address::Kind::trainer:
        host_.send(event::StartTrainer{address.index, both_colors[address.step]});
        break;
    case Address::Kind::print: emit print_wanted(); break;
    default: turn_to(address);
    }
    if (address.kind == Address::Kind::exercise || address.kind == Address::Kind::trainer) {
        move_box()->clear();
        move_box()->setFocus();
    }
}

/// Starts on the first of the lesson's exercises that is not solved.
void LearnPanel::go_on() {
    if (page().kind == Address::Kind::lesson && lesson_ != nullptr) {
        const auto is_solved = [this](const lessons::Exercise& exercise) {
            return course().progress().has_solved(*lesson_, exercise);
        };
        const auto next = std::ranges::find_if_not(lesson_->exercises, is_solved);
        host_.send(learn::event::StartExercise{
            next == lesson_->exercises.end()
                ? 0
                : static_cast<std::size_t>(next - lesson_->exercises.begin())});
    }
}

void LearnPanel::start_search() {
    search_box_->setFocus();
    search_box_->selectAll();
}

void LearnPanel::search_for(const QString& query) {
    if (page().kind == Address::Kind::search) {
        trail_.pop_back();
    } else {
        trail_.back().scrolled = view_->scrolled();
    }
    if (!query.trimmed().isEmpty()) {
        trail_.push_back({{Address::Kind::search, query}});
    }
    arrive();
}

void LearnPanel::turn_to(const Address& page) {
    if (page != this->page()) {
        trail_.back().scrolled = view_->scrolled();
        trail_.push_back({page});
    }
    search_box_->clear();
    if (!view_->hasFocus()) {
        move_box()->setFocus();
    }
    arrive();
}

void LearnPanel::go_back() {
    trail_.pop_back();
    search_box_->setText(page().kind == Address::Kind::search ? page().name : QString());
    arrive();
}

void LearnPanel::arrive() {
    const lessons::Lesson* lesson = course().guide().lesson(page().name.toStdString());
    if (page().kind == Address::Kind::lesson && lesson != nullptr && lesson != course().lesson()) {
        lesson_ = lesson;
        host_.send(learn::event::OpenLesson{lesson->id});
    } else if (page().kind != Address::Kind::lesson) {
        host_.send(learn::event::LeaveLesson{});
    }
    emit changed();
    view_->scroll_to(trail_.back().scrolled);
}

std::optional<std::size_t> LearnPanel::chapter() const {
    if (page().kind == Address::Kind::lesson && lesson_ != nullptr) {
        return lesson_->chapter;
    }
    return page().kind == Address::Kind::chapter ? std::optional(page().index) : std::nullopt;
}

PlaceView LearnPanel::view() const {
    return {course().board_state(), course().seen_by(), course().line(),
            course().promotion_square(), course().card()};
}

void LearnPanel::refresh() {
    if (std::exchange(lesson_, course().lesson()) != lesson_) { // The course has gone on by itself.
        turn_to({Address::Kind::lesson, to_qt(lesson_->id)});
        return;
    }
    card_view()->show_card(course().card());
    table_progress_->setVisible(table_progress_->isVisible() && course().is_waiting());
    layout()->activate();
    view_->show_page(pages::Pages(course().guide(), course().progress()).html(page()));
    view_->mark(marked_link());
    set_obstacle(*back_, trail_.size() > 1 ? "" : tr("This is the first page that you opened."));
    set_obstacle(*play_, course().can_be_played_out()
                             ? ""
                             : tr("No game can be played from this position."));
}

std::optional<Address> LearnPanel::marked_link() const {
    if (const auto exercise = course().shown_exercise()) {
        return Address{Address::Kind::exercise, {}, *exercise};
    }
    if (const auto shown = course().shown_passage()) {
        return Address{Address::Kind::move, {}, shown->passage, shown->ply};
    }
    return std::nullopt;
}

void LearnPanel::send(const Input& input) {
    std::visit([this](const auto& event) { host_.send(event); }, input);
}

void LearnPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paint_tile(painter, view_->geometry(), theme().panel);
}

} // namespace champion::ui
