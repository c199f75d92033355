#include "desktop/ui/games/insights/insights_page.h"

#include "desktop/text/qt_strings.h"
#include "desktop/ui/shell/places.h"
#include "desktop/ui/widgets/controls.h"

#include <QComboBox>
#include <QProgressBar>

namespace champion::ui {
namespace {

constexpr std::array<std::size_t, 4> spans_of_games{50, 200, 1000, SIZE_MAX};

} // namespace

InsightsPage::InsightsPage(const CommandContext& context, const CommandBar& commands)
    : context_(context),
      host_(new services::InsightsHost(context.services.games, this)),
      reviewer_(context.services.bulk_reviewer()),
      title_(plain_label({}, Type::timer)),
      basis_(plain_label({}, Type::small)),
      progress_(new QProgressBar),
      review_link_(styled_button({}, "link")),
      last_(new QComboBox),
      filters_(new FilterBar(context.services.games)),
      invitation_text_(plain_label()),
      review_button_(styled_button({}, "primary")),
      invitation_(make_invitation()),
      empty_(new EmptyList(context, commands)) {
    for (const std::size_t span : spans_of_games) {
        last_->addItem(span == SIZE_MAX ? tr("All games")
                                        : tr("Last %Ln games", nullptr, static_cast<int>(span)));
    }
    last_->setCurrentIndex(1);
    last_->setAccessibleName(tr("How many games"));
    last_->setProperty("small", true);
    last_->setFocusPolicy(Qt::TabFocus);
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Reviewing"));
    progress_->setFixedWidth(120);
    QWidget* status = row_of({basis_, progress_, review_link_}, basis_);
    status->setMinimumHeight(24);
    empty_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addWidget(row_of({title_, last_}, title_));
    column->addWidget(filters_);
    column->addWidget(status);
    column->addWidget(invitation_);
    column->addWidget(body_, 1);
    column->addWidget(empty_, 1);
    invitation_->hide();
    body_->hide();
    empty_->hide();
    column->addStretch();
    connect_parts();
}

QWidget* InsightsPage::make_invitation() {
    auto* tile = new Tile(&Theme::raised);
    tile->column().addWidget(
        plain_label(tr("First the coach looks through the games"), Type::title));
    tile->column().addWidget(invitation_text_);
    tile->column().addWidget(review_button_, 0, Qt::AlignLeft);
    return tile;
}

void InsightsPage::connect_parts() {
    const auto list = [this](std::size_t index) {
        const insights::Advice& advice = report().advice.at(index);
        context_.services.games.send(
            games::event::Select{host_->games_at(advice.heading, advice.moments)});
    };
    connect(body_, &ReportView::games_wanted, this, list);
    connect(body_, &ReportView::opening_wanted, this, &InsightsPage::list_opening);
    connect(body_, &ReportView::training_wanted, this,
            [this](std::size_t index) { host_->find_training(report().advice.at(index)); });
    connect(host_, &services::InsightsHost::training_found, &context_.places,
            &Places::open_training);
    connect(host_, &services::InsightsHost::changed, this, &InsightsPage::refresh);
    connect(&reviewer_, &services::BulkReviewer::changed, this, &InsightsPage::refresh);
    connect(last_, &QComboBox::activated, this, &InsightsPage::refresh);
    connect(review_link_, &QPushButton::clicked, this, &InsightsPage::review);
    connect(review_button_, &QPushButton::clicked, this, &InsightsPage::review);
}

void InsightsPage::refresh() {
    const games::Browser& browser = context_.services.games.browser();
    if (!browser.shows_insights()) {
        return;
    }
    const profile::Settings& settings = context_.settings();
    const std::string& player = browser.search().filter.player;
    host_->ask({browser.search(),
                spans_of_games.at(static_cast<std::size_t>(last_->currentIndex())),
                settings.rating.value, settings.move_style});
    title_->setText(player.empty() ? tr("What would gain you most")
                                   : tr("Where %1 goes wrong").arg(to_qt(player)));
    filters_->refresh();
    const services::InsightsHost::Answer* answer = host_->answer();
    if (answer == nullptr) {
        return;
    }
    const bool is_listed = !browser.games()->empty();
    body_->setVisible(answer->report.games > 0);
    empty_->setVisible(answer->report.games == 0 && !is_listed);
    if (!empty_->isHidden()) {
        empty_->refresh();
    }
    show_review_state(answer->report);
    if (answer->report.games == 0) {
        basis_->setText(is_listed ? tr("You played none of these games. Name somebody under "
                                       "Player, to prepare against them.")
                                  : QString());
    }
    const QString obstacle = context_.match().permissions().is_strict()
                                 ? tr("Finish the tournament game first.")
                                 : QString();
    if (const std::pair now(host_->edition(), obstacle); std::exchange(shown_, now) != now) {
        body_->show_report(answer->report, answer->sample.player.empty(), settings.move_style,
                           obstacle);
    }
}

void InsightsPage::show_review_state(const insights::Report& report) {
    const bool is_in_library = !context_.services.games.browser().search().shelf.is_file();
    const int left = is_in_library ? static_cast<int>(report.games - report.reviewed) : 0;
    const bool is_running = reviewer_.is_running();
    const bool is_to_begin = left > 0 && report.reviewed < insights::games_for_a_first_look;
    const QString offer =
        left == 1 ? tr("Review one more game") : tr("Review %Ln games", nullptr, left);

    basis_->setText(translated(report.basis()) +
                    (is_in_library ? QString() : ' ' + tr("Import the file to review it.")));
    progress_->setVisible(is_running);
    progress_->setValue(
        static_cast<int>(100 * reviewer_.done() / std::max<std::size_t>(reviewer_.total(), 1)));
    review_link_->setText(is_running ? tr("Stop reviewing") : offer);
    review_link_->setVisible(is_running || (left > 0 && !is_to_begin));
    invitation_->setVisible(is_to_begin);
    invitation_text_->setText(
        is_running
            ? tr("The first advice appears here in a few moments, and grows surer with each game.")
            : tr("It takes a second or two for each, and you can do other things meanwhile. Then "
                 "it says what costs most, and how to train it."));
    review_button_->setText(offer);
    review_button_->setVisible(!is_running);
}

void InsightsPage::review() {
    reviewer_.is_running()
        ? reviewer_.stop()
        : reviewer_.start(host_->unreviewed(), context_.services.preferences().judge);
}

/// Each game opens at its first slip, or else as the opening ends.
void InsightsPage::list_opening(std::size_t index, bool only_its_slip) {
    constexpr std::size_t usual_plies = 9;
    const insights::OpeningResult& opening = report().openings.at(index);
    if (const auto& slip = opening.slip; slip && only_its_slip) {
        const Message move = Message::verbatim(
            numbered_move(slip->line.position(), slip->move, context_.settings().move_style));
        context_.services.games.send(games::event::Select{host_->games_at(move, slip->moments)});
        return;
    }
    std::vector<insights::Moment> moments;
    moments.reserve(opening.games.size());
    for (const std::size_t place : opening.games) {
        moments.push_back(
            {place,
             insights::first_slip_in(host_->answer()->sample.games[place]).value_or(usual_plies)});
    }
    const Message name = opening.name.empty() ? phrase("Insights", "Other openings")
                                              : Message::verbatim(opening.name);
    context_.services.games.send(games::event::Select{host_->games_at(name, moments)});
}

} // namespace champion::ui
