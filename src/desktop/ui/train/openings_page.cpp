#include "desktop/ui/train/openings_page.h"

#include "activities/train/builder_task.h"
#include "chess/game/comment.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/commands/command_bar.h"
#include "desktop/ui/train/repertoire_menu.h"

#include <QLineEdit>
#include <QMenu>

namespace champion::ui {

OpeningsPage::OpeningsPage(const CommandContext& context, const CommandBar& commands)
    : TrainPage(context.services.train()),
      context_(context),
      sides_(new Segments({tr("As White"), tr("As Black")})),
      more_(styled_button(tr("More"), "tight")),
      views_(new Segments({tr("Explorer"), tr("Gaps"), tr("My games"), tr("Unsound")}, "page")),
      explorer_(new ExplorerView(context, ExplorerView::Home::repertoire)),
      list_(new ChoiceList(tr("Lines to look at"))),
      note_(new QLineEdit) {
    note_->setObjectName("note");
    note_->setAccessibleName(tr("Your note on the last move"));
    explorer_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    explorer_->setMinimumHeight(72);

    auto* top = new QHBoxLayout;
    top->addWidget(sides_, 5);
    top->addWidget(more_, 2);
    auto* where = new QHBoxLayout;
    where->addWidget(line_, 1);
    for (const char* id : {"first", "previous", "next"}) {
        QAbstractButton* button = commands.icon_button(id);
        button->setFixedWidth(30);
        where->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addLayout(top);
    column->addLayout(where);
    column->addWidget(note_);
    column->addWidget(views_);
    column->addWidget(explorer_, 1);
    column->addWidget(list_, 1);

    connect(sides_, &Segments::changed, this, [this] {
        host().send(train::event::OpenRepertoire{static_cast<Color>(sides_->chosen())});
    });
    connect(views_, &Segments::changed, this, [this] { refresh(); });
    connect(more_, &QPushButton::clicked, this, &OpeningsPage::pop_up_menu);
    connect(explorer_, &ExplorerView::move_chosen, this, [this](Move move) { host().send(move); });
    connect(note_, &QLineEdit::textEdited, this, [this](const QString& words) {
        host().send(train::event::WriteNote{words.toStdString()});
    });
}

void OpeningsPage::pop_up_menu() const {
    QMenu* menu = repertoire_menu(context_);
    menu->popup(
        more_->mapToGlobal(QPoint(more_->width() - menu->sizeHint().width(), more_->height() + 4)));
}

void OpeningsPage::refresh() {
    const QSignalBlocker quiet(sides_);
    sides_->choose(static_cast<int>(trainer().side()));
    const Line& line = trainer().line();
    const std::size_t hidden = line.moves().size() - std::min<std::size_t>(line.moves().size(), 6);
    const std::string last_moves = numbered_moves(
        line.position_after(hidden), std::span(line.moves()).subspan(hidden), training().style);
    line_->set_text(line.moves().empty()
                        ? tr("Positions: %1")
                              .arg(training().material.openings[trainer().side()].survey.positions)
                        : to_qt((hidden > 0 ? "… " : "") + last_moves));
    show_note();

    const auto view = static_cast<View>(views_->chosen());
    explorer_->setVisible(view == View::explorer);
    list_->setVisible(view != View::explorer);
    switch (view) {
    case View::explorer: explorer_->show_position(line); break;
    case View::gaps: list_->show_rows(gap_rows()); break;
    case View::games: list_->show_rows(departure_rows()); break;
    case View::unsound: list_->show_rows(unsound_rows()); break;
    }
}

void OpeningsPage::show_note() {
    const repertoire::Entry* entry =
        trainer().builder() != nullptr ? trainer().builder()->entry() : nullptr;
    set_obstacle(*note_,
                 entry != nullptr ? QString() : tr("A note belongs to a move of your repertoire."));
    note_->setPlaceholderText(entry != nullptr ? tr("Your note on the last move")
                                               : tr("Add a move, and you can write a note on it"));
    const QString words = entry != nullptr ? to_qt(words_in(entry->note)).simplified() : QString();
    if (words != to_qt(words_in(with_words({}, note_->text().toStdString()))).simplified()) {
        note_->setText(words); // Never while it is being typed, which would move the cursor.
        note_->setCursorPosition(0);
    }
    note_->setToolTip(words.isEmpty() ? QString() : "<p>" + words.toHtmlEscaped());
}

ChoiceList::Row OpeningsPage::row_for(Line line, std::optional<Move> last, QString detail,
                                      Message remark) const {
    if (last) {
        line.play(*last);
    }
    return {line.moves().empty()
                ? tr("The first move")
                : to_qt(numbered_moves(line.start(), line.moves(), training().style)),
            std::move(detail),
            sender_of(train::event::OpenRepertoire{trainer().side(), line, std::move(remark)})};
}

std::vector<ChoiceList::Row> OpeningsPage::gap_rows() const {
    std::vector<ChoiceList::Row> rows;
    for (const auto& [line, move, probability] :
         training().material.openings[trainer().side()].survey.gaps) {
        rows.push_back(row_for(line, move,
                               tr("No answer yet. Expect it in %L1% of games with this colour.")
                                   .arg(100 * probability, 0, 'f', probability < 0.1 ? 1 : 0)));
    }
    if (rows.empty()) {
        rows.push_back({tr("No gap to show"),
                        tr("Add your first move, and the likeliest replies appear here.")});
    }
    return rows;
}

std::vector<ChoiceList::Row> OpeningsPage::departure_rows() const {
    std::vector<ChoiceList::Row> rows;
    for (const auto& [game, departure] :
         training().material.openings[trainer().side()].departures) {
        const Position& position = departure.line.position();
        const std::string played = numbered_move(position, departure.played, training().style);
        const std::string prepared =
            numbered_move(position, departure.prepared.front(), training().style);
        const Message what =
            departure.is_own
                ? phrase("Repertoire",
                         "You left your repertoire with %1, where you had prepared %2.")
                      .with(played, prepared)
                : phrase("Repertoire",
                         "Your opponent left your repertoire with %1, where you were ready for %2.")
                      .with(played, prepared);
        ChoiceList::Row row = row_for(
            departure.line, departure.is_own ? std::nullopt : std::optional(departure.played),
            translated(what), what);
        row.title = tr("%1 · %2").arg(to_qt(game.opponent), date_in_short(to_qt(game.date.text())));
        rows.push_back(std::move(row));
    }
    if (rows.empty()) {
        rows.push_back({tr("No game has left it"),
                        tr("Each of your new games with this colour is checked against it.")});
    }
    return rows;
}

std::vector<ChoiceList::Row> OpeningsPage::unsound_rows() const {
    std::vector<ChoiceList::Row> rows;
    for (const auto& [branch, appraisal] : training().unsound[trainer().side()]) {
        if (training().repertoires[trainer().side()].entry(branch.line.position(), branch.move) !=
            nullptr) {
            rows.push_back(row_for(branch.line, branch.move, translated(appraisal.remark.text)));
        }
    }
    rows.push_back({tr("Look for unsound moves"),
                    tr("The engine goes through your likeliest moves, in about half a minute."),
                    sender_of(train::event::Audit{})});
    return rows;
}

Behaviour OpeningsPage::main_action() const {
    if (training().repertoires[trainer().side()].is_empty()) {
        return {.run = [this] { pop_up_menu(); }, .label = [] { return tr("Add lines…"); }};
    }
    return {.run = sender_of(train::event::Drill{}), .label = [this] {
                return trainer().line().moves().empty() ? tr("Drill") : tr("Drill from here");
            }};
}

} // namespace champion::ui
