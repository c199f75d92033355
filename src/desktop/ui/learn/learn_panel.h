// The side panel of the guide: its pages, the card of the task on the board, and the move box.
#pragma once

#include "desktop/services/course_host.h"
#include "desktop/ui/learn/reading_view.h"
#include "desktop/ui/shell/tutoring_place.h"

class QAbstractButton;
class QProgressBar;

namespace champion::ui {

class CommandBar;

class LearnPanel : public TutoringPlace {
    Q_OBJECT

public:
    LearnPanel(services::CourseHost& host, BoardWidget& board, const CommandBar& commands);

    /// Shows a page, or does what a link on one asks.
    void follow(const pages::Address& address);
    void start_search();

    /// That of the page that is showing, if it belongs to one.
    std::optional<std::size_t> chapter() const;

    PlaceView view() const override;
    void refresh() override;
    int width_within(int window) const override { return std::clamp(window * 2 / 5, 380, 680); }
    bool can_step(input::Step step) const override { return course().can_step(step); }

signals:
    void print_wanted();
    void path_wanted();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Stop {
        pages::Address page;
        int scrolled = 0;
    };

    const learn::Course& course() const { return host_.course(); }
    const pages::Address& page() const { return trail_.back().page; }
    void send(const Input& input) override;
    QLayout* make_header();
    QLayout* make_footer(const CommandBar& commands);
    void turn_to(const pages::Address& page);
    void go_back();
    void go_on() override;
    void arrive();
    void search_for(const QString& query);
    std::optional<pages::Address> marked_link() const;

    services::CourseHost& host_;
    std::vector<Stop> trail_{{}};
    const lessons::Lesson* lesson_ = nullptr; // The one that the course had at the last refresh.
    ReadingView* view_;
    QLineEdit* search_box_ = new QLineEdit;
    QAbstractButton* back_ = nullptr;
    QProgressBar* table_progress_;
    QAbstractButton* play_ = nullptr;
};

} // namespace champion::ui
