#include "desktop/ui/learn/path_overview.h"

#include "desktop/text/qt_strings.h"

#include <QProgressBar>

namespace champion::ui {
namespace {

QStringList stage_numbers(const path::Path& path) {
    QStringList numbers;
    while (std::cmp_less(numbers.size(), path.stages.size())) {
        numbers << QString::number(numbers.size() + 1);
    }
    return numbers;
}

} // namespace

PathOverview::PathOverview(services::PathHost& host)
    : host_(host),
      progress_(new QProgressBar),
      stages_(new Segments(stage_numbers(host.course().path()))),
      stops_(new ChoiceList(tr("The units of this stage"))),
      main_(styled_button({}, "primary")) {
    QPushButton* placement = styled_button(tr("Find my stage with a short test"), "link");
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Your path"));
    main_->setMinimumHeight(42);
    main_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const QList<QAbstractButton*> numbers = stages_->findChildren<QAbstractButton*>();
    for (qsizetype stage = 0; stage < numbers.size(); ++stage) {
        numbers[stage]->setToolTip(
            tr("Stage %1: %2").arg(stage + 1).arg(to_qt(host.course().path().stages[stage].title)));
        numbers[stage]->setAccessibleName(numbers[stage]->toolTip());
    }
    stages_->layout()->setSpacing(3);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    for (QWidget* part : std::initializer_list<QWidget*>{totals_, progress_, stages_, title_,
                                                         summary_, stops_, main_, placement}) {
        column->addWidget(part, part == stops_ ? 1 : 0);
    }
    connect(stages_, &Segments::changed, this,
            [this] { host_.send(learn::event::ShowStage{stages_->chosen()}); });
    connect(main_, &QPushButton::clicked, this, [this] { host_.send(learn::event::TakeUp{}); });
    connect(placement, &QPushButton::clicked, this,
            [this] { host_.send(learn::event::BeginPlacement{}); });
}

void PathOverview::show_totals(const std::vector<path::Stop>& stops) {
    int done = 0;
    int stars = 0;
    for (const path::Stop& stop : stops) {
        const int won = host_.course().progress().stars_at(stop.id);
        done += won > 0 ? 1 : 0;
        stars += won;
    }
    totals_->setText(tr("%1 of %2 done · Stars won: %3").arg(done).arg(stops.size()).arg(stars));
    progress_->setRange(0, static_cast<int>(stops.size()));
    progress_->setValue(done);
}

void PathOverview::refresh() {
    const learn::PathCourse& course = host_.course();
    const path::Progress& progress = course.progress();
    const std::vector<path::Stop> stops = stops_of(course.path());
    const auto next = course.next_stop();
    show_totals(stops);
    const QSignalBlocker quiet(stages_);
    stages_->choose(static_cast<int>(course.stage()));
    title_->setText(to_qt(course.path().stages[course.stage()].title));
    summary_->setText(to_qt(course.path().stages[course.stage()].summary));

    std::vector<ChoiceList::Row> rows;
    int row_of_next = 0;
    for (const path::Stop& stop : stops) {
        if (stop.stage != course.stage()) {
            continue;
        }
        const int stars = progress.stars_at(stop.id);
        QString detail =
            stars > 0 ? QString(stars, u'★') + QString(path::most_stars - stars, u'☆') : QString();
        if (next && next->id == stop.id) {
            row_of_next = static_cast<int>(rows.size());
            const bool is_begun =
                progress.current == stop.id && progress.steps_done > 0 && stop.unit != nullptr;
            detail = is_begun ? tr("Steps behind you: %1 of %2")
                                    .arg(progress.steps_done)
                                    .arg(stop.unit->steps.size())
                              : tr("Next");
        }
        rows.push_back({.title = translated(title_of(course.path(), stop)),
                        .detail = detail,
                        .choose = [this, id = stop.id] { host_.send(learn::event::TakeUp{id}); },
                        .is_done = stars > 0});
    }
    stops_->show_rows(std::move(rows));
    stops_->scrollToItem(stops_->item(row_of_next), QAbstractItemView::PositionAtCenter);
    main_->setText(progress.has_begun() ? tr("Continue") : tr("Start"));
    set_obstacle(*main_, next ? QString() : tr("You have finished the whole path."));
}

} // namespace champion::ui
