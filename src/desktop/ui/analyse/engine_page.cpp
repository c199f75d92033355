#include "desktop/ui/analyse/engine_page.h"

#include "chess/rules/names.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/commands/command_bar.h"
#include "desktop/ui/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>

namespace champion::ui {

EnginePage::EnginePage(services::AnalyseHost& host, services::SettingsStore& settings,
                       const CommandBar& commands)
    : host_(host),
      settings_(settings),
      is_on_(new QCheckBox(tr("On"))),
      threat_(new QCheckBox(tr("Threat"))),
      count_(new QComboBox),
      lines_(new LinesView(host.board())) {
    namespace event = analyse::event;
    is_on_->setToolTip(tr("The engine analyses until you stop it"));
    threat_->setToolTip(tr("What the other side would do if it could move again"));
    count_->setAccessibleName(tr("Number of lines"));
    count_->setProperty("small", true);
    count_->addItem(tr("1 line"));
    for (int lines = 2; lines <= Preferences::most_engine_lines; ++lines) {
        count_->addItem(tr("%n lines", nullptr, lines));
    }
    auto* row = new QHBoxLayout;
    row->setSpacing(gap);
    for (QWidget* control : std::initializer_list<QWidget*>{is_on_, threat_, count_}) {
        control->setFocusPolicy(Qt::TabFocus);
        row->addWidget(control);
    }
    row->addStretch();
    row->addWidget(commands.link_button("engines"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 0, 0, 0);
    column->setSpacing(3);
    column->addLayout(row);
    column->addWidget(status_);
    column->addWidget(lines_, 1);

    connect(is_on_, &QCheckBox::clicked, this,
            [&host](bool is_on) { host.send(event::ShowLines{is_on}); });
    connect(threat_, &QCheckBox::clicked, this,
            [&host](bool is_on) { host.send(event::ShowThreat{is_on}); });
    connect(count_, &QComboBox::activated, this, [&settings](int index) {
        settings.change(
            [index](profile::Settings& each) { each.preferences.engine_lines = index + 1; });
    });
    connect(lines_, &LinesView::previewed, this,
            [&host](const std::vector<Move>& moves) { host.send(event::PreviewLine{moves}); });
    connect(lines_, &LinesView::added, this,
            [&host](const std::vector<Move>& moves) { host.send(event::AddLine{moves}); });
    connect(&host, &services::ActivityHost::making_table, this, [this](int done, int total) {
        status_->set_text(
            tr("Making endgame table %1 of %2…").arg(std::min(done + 1, total)).arg(total));
    });
}

void EnginePage::refresh() {
    const analyse::EngineLines& lines = host_.board().lines();
    is_on_->setChecked(lines.are_shown());
    threat_->setChecked(lines.wants_threat());
    count_->setCurrentIndex(settings_.get().preferences.engine_lines - 1);
    status_->set_text(status());
    lines_->refresh(settings_.get().move_style);
}

QString EnginePage::status() const {
    const analyse::EngineLines& lines = host_.board().lines();
    if (!lines.are_shown()) {
        return tr("Switch it on for the best moves from here.");
    }
    if (host_.board().is_solving()) {
        return tr("First try to find the move.");
    }
    if (lines.found().empty()) {
        const auto ending = ending_of(host_.board().line());
        if (ending && ending->result == Result::draw) {
            return tr("The game is drawn here.");
        }
        return lines.is_searching() ? tr("Starting…") : tr("There is nothing to play here.");
    }
    const analysis::Info& best = lines.found().front();
    if (lines.are_exact()) {
        const Color turn = host_.board().line().position().turn();
        const Color winner = (best.score.value > 0) != lines.are_threats() ? turn : ~turn;
        return best.score.unit == analysis::Score::Unit::mate
                   ? tr("Endgame tables · %1 mates in %2")
                         .arg(translated(name_of(winner)))
                         .arg(std::abs(best.score.value))
                   : tr("Endgame tables · a draw with best play");
    }
    QStringList facts{to_qt(lines.engine()), tr("depth %1").arg(best.depth)};
    if (best.nodes > 0 && best.time > 0ms) {
        facts << tr("%L1 thousand nodes a second")
                     .arg(best.nodes / static_cast<std::uint64_t>(best.time.count()));
    }
    if (lines.wants_threat() && !lines.are_threats()) {
        facts.prepend(tr("The check is the threat"));
    }
    facts.removeAll(QString());
    return facts.join(" · ");
}

} // namespace champion::ui
