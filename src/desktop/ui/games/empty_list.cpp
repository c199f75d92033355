#include "desktop/ui/games/empty_list.h"

#include "desktop/text/qt_strings.h"
#include "desktop/ui/widgets/controls.h"

#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace champion::ui {

EmptyList::EmptyList(const CommandContext& context, const CommandBar& commands)
    : context_(context),
      heading_(plain_label({}, Type::title)),
      text_(plain_label()),
      clear_(styled_button(tr("Clear the search"), "primary")),
      download_(commands.push_button("download-games", tr("Download my games…"))),
      import_(commands.push_button("import-games", tr("Import a file…"))),
      names_(commands.push_button("my-names", tr("Say which name is mine…"))) {
    download_->setProperty("primary", true);
    auto* middle = new QWidget;
    middle->setMaximumWidth(360);
    auto* column = new QVBoxLayout(middle);
    column->setSpacing(8);
    column->addStretch(2);
    for (QLabel* label : {heading_, text_}) {
        label->setAlignment(Qt::AlignHCenter);
        column->addWidget(label);
    }
    column->addSpacing(4);
    for (QWidget* button : std::initializer_list<QWidget*>{clear_, download_, import_, names_}) {
        button->setMinimumHeight(36);
        column->addWidget(button);
    }
    column->addStretch(3);
    (new QHBoxLayout(this))->addWidget(middle);
    connect(clear_, &QPushButton::clicked, this, [&games = context.services.games] {
        if (games.browser().search().selection) {
            games.send(games::event::Select{});
        }
        games.send(games::event::SetFilter{});
        games.send(games::event::Explore{});
    });
}

void EmptyList::refresh() {
    const services::Services& services = context_.services;
    const games::Search& search = services.games.browser().search();
    const bool is_filtered = services.games.size_of(search.shelf) > 0;
    const bool is_unreadable = !search.shelf.is_file() && !services.library.problem().empty();
    const bool is_mine = search.shelf.kind == games::Shelf::Kind::mine;
    const bool has_others = is_mine && services.library.overview().games > 0;
    if (is_unreadable) {
        heading_->setText(tr("The library cannot be read"));
        text_->setText(translated(services.library.problem()));
    } else if (is_filtered) {
        const catalogue::Filter& filter = search.filter;
        const bool is_about_user = !is_mine && filter.player.empty() &&
                                   (filter.side || filter.outcome == catalogue::Outcome::won ||
                                    filter.outcome == catalogue::Outcome::lost);
        heading_->setText(tr("No game matches"));
        text_->setText(
            is_about_user
                ? tr("The colour, Won and Lost are your own, unless you name "
                     "somebody under Player.")
                : tr("Try fewer words, or take a filter away. Words are looked for in names, "
                     "events and openings. The result and a position have filters of their own."));
    } else {
        heading_->setText(is_mine ? tr("Bring your games here") : tr("No games here yet"));
        text_->setText(tr("Each game that you play here is kept. Get your others from Lichess or "
                          "Chess.com, or drop a PGN file on this window."));
    }
    const bool is_to_fill = !is_filtered && !is_unreadable;
    clear_->setVisible(is_filtered);
    download_->setVisible(is_to_fill);
    import_->setVisible(is_to_fill);
    names_->setVisible(is_to_fill && has_others);
}

void EmptyList::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paint_tile(painter, rect(), theme().panel);
}

} // namespace champion::ui
