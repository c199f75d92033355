#include "desktop/ui/engines/engines_dialog.h"

#include "desktop/text/qt_strings.h"
#include "desktop/ui/shell/places.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QListWidget>

namespace champion::ui {

using services::own_engine_name;

void show_engines_dialog(const CommandContext& context) {
    auto* dialog = new EnginesDialog(context.services.roster, context.settings(),
                                     context.services.usual_judge, &context.window);
    QObject::connect(dialog, &QDialog::accepted, dialog, [&context, dialog] {
        const auto [setups, opponent] =
            std::pair(context.settings().engine_setups, context.settings().seating.engine);
        context.services.settings.change(
            [dialog](profile::Settings& settings) { dialog->apply_to(settings); });
        if (setups != context.settings().engine_setups) { // A search that is running starts afresh.
            context.places.current().set_in_view(false);
            context.places.current().set_in_view(true);
        }
        if (opponent != context.settings().seating.engine && !context.match().is_in_progress() &&
            !context.match().is_over()) {
            play::Seating seating = context.match().seating();
            seating.engine = context.settings().seating.engine;
            context.services.host.send(play::event::Reseat{seating});
        }
    });
    dialog->open();
}

EnginesDialog::EnginesDialog(services::EngineRoster& roster, const profile::Settings& settings,
                             const std::string& usual_judge, QWidget* parent)
    : QDialog(parent),
      roster_(roster),
      usual_judge_(usual_judge),
      added_(settings.engines),
      setups_(settings.engine_setups),
      list_(new QListWidget),
      remove_(styled_button(tr("Remove"), "tight")),
      jobs_{new QCheckBox(tr("Analyses")), new QCheckBox(tr("Judges reviews")),
            new QCheckBox(tr("Plays"))} {
    holders_[Job::judges] = settings.judge.empty() ? usual_judge : settings.judge;
    holders_[Job::analyses] =
        settings.preferences.analyst.empty() ? holders_[Job::judges] : settings.preferences.analyst;
    holders_[Job::plays] =
        settings.seating.engine.empty() ? own_engine_name : settings.seating.engine;
    auto* jobs = new QHBoxLayout;
    jobs->setSpacing(20);
    for (const Job job : {Job::analyses, Job::judges, Job::plays}) {
        jobs->addWidget(jobs_[job]);
        connect(jobs_[job], &QCheckBox::clicked, this, [this, job](bool holds) {
            holders_[job] = holds ? chosen() : own_engine_name;
            show_jobs();
        });
    }
    jobs->addStretch();
    right_->addLayout(jobs);
    auto* halves = new QHBoxLayout;
    halves->setSpacing(20);
    halves->addLayout(make_list());
    halves->addLayout(right_, 1);
    lay_out_dialog(*this, tr("Engines"))->addLayout(halves, 1);
    add_dialog_buttons(*this, tr("Apply"));
    resize(QSize(780, 640).boundedTo(parent->size() * 0.96));

    add_row(own_engine_name);
    for (const std::string& program : roster.others()) {
        add_row(program);
    }
    add_row(holders_[Job::judges]);
    connect(list_, &QListWidget::currentRowChanged, this, &EnginesDialog::show_engine);
    list_->setCurrentRow(0);
    list_->setFocus();
}

QLayout* EnginesDialog::make_list() {
    list_->setAccessibleName(tr("Engines"));
    list_->setFixedWidth(200);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QPushButton* add = styled_button(tr("Add…"), "tight");
    connect(add, &QPushButton::clicked, this, &EnginesDialog::add_engine);
    connect(remove_, &QPushButton::clicked, this, &EnginesDialog::remove_engine);
    auto* grid = new QGridLayout;
    grid->addWidget(list_, 0, 0, 1, 2);
    grid->addWidget(add, 1, 0);
    grid->addWidget(remove_, 1, 1);
    return grid;
}

void EnginesDialog::add_row(const std::string& program) {
    const QString path = path_text(program);
    if (!list_->model()
             ->match(list_->model()->index(0, 0), Qt::UserRole, path, 1, Qt::MatchExactly)
             .isEmpty()) {
        return;
    }
    auto* row = new QListWidgetItem(
        program == own_engine_name ? tr("Champion (our own)") : QFileInfo(path).fileName(), list_);
    row->setData(Qt::UserRole, path);
    row->setToolTip("<p>" + path.toHtmlEscaped());
    row->setSizeHint({0, 30});
}

std::string EnginesDialog::chosen() const {
    return list_->currentItem()->data(Qt::UserRole).toString().toStdString();
}

void EnginesDialog::add_engine() {
    auto* dialog = new QFileDialog(this, tr("Choose a UCI Engine"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& file) {
        if (std::ranges::count(added_, file.toStdString()) == 0) {
            added_.push_back(file.toStdString());
        }
        add_row(file.toStdString());
        list_->setCurrentIndex(
            list_->model()
                ->match(list_->model()->index(0, 0), Qt::UserRole, file, 1, Qt::MatchExactly)
                .value(0, list_->currentIndex()));
    });
    dialog->open();
}

void EnginesDialog::remove_engine() {
    const std::string program = chosen();
    std::erase(added_, program);
    std::ranges::replace(holders_.values, program, std::string(own_engine_name));
    const QListWidgetItem* row = list_->currentItem();
    list_->setCurrentRow(0);
    delete row;
    setups_.erase(program);
}

void EnginesDialog::show_engine() {
    const std::string program = chosen();
    delete form_;
    form_ = new EngineForm(roster_, program,
                           setups_.try_emplace(program, uci::usual_setup(program)).first->second);
    right_->addWidget(form_, 1);
    const bool is_installed = program == own_engine_name ||
                              std::ranges::count(services::installed_engines(), program) > 0;
    set_obstacle(*remove_, is_installed ? tr("This one is installed on the machine.") : "");
    show_jobs();
}

void EnginesDialog::show_jobs() {
    for (const Job job : {Job::analyses, Job::judges, Job::plays}) {
        jobs_[job]->setChecked(holders_[job] == chosen());
    }
}

void EnginesDialog::apply_to(profile::Settings& settings) const {
    settings.engines = added_;
    settings.engine_setups = setups_;
    std::erase_if(settings.engine_setups,
                  [](const auto& each) { return each.second == uci::usual_setup(each.first); });
    settings.judge = holders_[Job::judges] == usual_judge_ && settings.judge.empty()
                         ? ""
                         : holders_[Job::judges];
    settings.preferences.analyst =
        holders_[Job::analyses] == holders_[Job::judges] ? "" : holders_[Job::analyses];
    const std::string& opponent = holders_[Job::plays];
    settings.seating.engine = opponent == own_engine_name ? "" : opponent;
    // A saved game may name only an engine that is on this list.
    if (opponent != own_engine_name && std::ranges::count(settings.engines, opponent) == 0) {
        settings.engines.push_back(opponent);
    }
}

} // namespace champion::ui
