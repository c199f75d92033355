#include "desktop/ui/games/explorer_view.h"

#include "core/base/overloaded.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/games/shelf_list.h"
#include "desktop/ui/widgets/controls.h"
#include "engines/human/player.h"

#include <QComboBox>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>

namespace champion::ui {

using services::Explorer;

ExplorerView::ExplorerView(const CommandContext& context, Home home)
    : context_(context),
      home_(home),
      explorer_(new Explorer(context.services.games, context.services.library, this)),
      source_(new QComboBox),
      rating_(new QSpinBox),
      games_(styled_button({}, "link")),
      remark_(plain_label({}, Type::small)) {
    source_->setAccessibleName(tr("What the explorer looks at"));
    source_->setProperty("small", true);
    source_->setFocusPolicy(Qt::TabFocus);
    source_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    source_->setMinimumContentsLength(8);
    rating_->setAccessibleName(tr("The players' rating"));
    rating_->setToolTip(tr("On Lichess's rapid scale"));
    rating_->setProperty("small", true);
    rating_->setRange(human::lowest_rating, human::highest_rating);
    rating_->setSingleStep(100);
    rating_->setKeyboardTracking(false);
    rating_->setValue((context.settings().rating.if_known().value_or(1500) + 25) / 50 * 50);
    rating_->hide();
    remark_->setAlignment(Qt::AlignCenter);
    remark_->setMargin(gap);
    remark_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 6, 6, 0);
    row->setSpacing(gap);
    row->addWidget(source_, 1);
    row->addWidget(rating_);
    row->addWidget(games_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(moves_, 1);
    column->addWidget(remark_, 1);
    games_->hide();

    connect(explorer_, &Explorer::changed, this, [this] {
        shown_in_.reset();
        refresh();
    });
    connect(source_, &QComboBox::activated, this, &ExplorerView::choose);
    connect(rating_, &QSpinBox::valueChanged, this, &ExplorerView::refresh);
    connect(moves_, &MoveTally::chosen, this, [this](Move move) {
        if (explorer_->answer()->position.key() ==
            game_.position().key()) { // It may be one move behind.
            emit move_chosen(move);
        }
    });
    connect(games_, &QPushButton::clicked, this,
            [this] { emit games_wanted(std::get<games::Search>(explorer_->answer()->source)); });
}

void ExplorerView::show_position(const Line& game, const QString& obstacle) {
    game_ = game;
    obstacle_ = obstacle;
    refresh();
}

std::vector<std::pair<QString, ExplorerView::Choice>> ExplorerView::choices() const {
    const services::Services& services = context_.services;
    std::vector<std::pair<QString, Choice>> all;
    if (home_ == Home::games) {
        all.emplace_back(tr("Moves in these games"), Choice());
    } else {
        for (const NamedShelf& each : shelves_of(services.games, services.library.overview())) {
            if (each.shelf && each.games > 0) {
                all.emplace_back(each.name, *each.shelf);
            }
        }
        if (services.games.browser().listed()) {
            all.emplace_back(tr("My search in Games"), Choice());
        }
    }
    all.emplace_back(tr("Players of a rating"), Explorer::Players());
    all.emplace_back(tr("Master book"), services::master_book());
    if (const os::Path book = context_.settings().book; !book.empty()) {
        all.emplace_back(path_text(book.filename()), book);
    }
    return all;
}

ExplorerView::Choice ExplorerView::usual_choice() const {
    const services::Services& services = context_.services;
    const catalogue::Overview& library = services.library.overview();
    if (home_ == Home::games) {
        const bool has_none = services.library.is_known() && library.games == 0 &&
                              !services.games.browser().search().shelf.is_file();
        return has_none ? Choice(services::master_book()) : Choice();
    }
    if (home_ == Home::repertoire) {
        return Explorer::Players();
    }
    const bool has_imports = std::ranges::any_of(library.collections, [](const auto& each) {
        return !is_built_in(each.id) && each.games > 0;
    });
    return has_imports ? Choice(games::Shelf{games::Shelf::Kind::all}) : services::master_book();
}

void ExplorerView::choose(int index) {
    if (const auto place = static_cast<std::size_t>(index); place < offered_.size()) {
        chosen_ = offered_[place].second;
    } else {
        context_.files.ask_what_to_read(
            tr("Open a Book"), tr("Polyglot books") + " (*.bin)", [this](const os::Path& book) {
                chosen_ = book;
                context_.services.settings.change(
                    [&](profile::Settings& settings) { settings.book = book.string(); });
                refresh();
            });
    }
    refresh();
}

void ExplorerView::refresh() {
    if (!isVisible()) {
        return;
    }
    if (auto all = choices(); all != offered_) {
        offered_ = std::move(all);
        source_->clear();
        for (const auto& [name, choice] : offered_) {
            source_->addItem(name);
        }
        source_->addItem(tr("Open a Polyglot book…"));
    }
    const auto place_of = [this](const Choice& wanted) {
        return std::ranges::find_if(offered_,
                                    [&](const auto& each) { return each.second == wanted; });
    };
    const bool is_chosen = chosen_ && place_of(*chosen_) != offered_.end();
    const Choice choice = is_chosen ? *chosen_ : usual_choice();
    source_->setCurrentIndex(static_cast<int>(place_of(choice) - offered_.begin()));
    rating_->setVisible(std::holds_alternative<Explorer::Players>(choice));
    const games::Browser& browser = context_.services.games.browser();
    // The list comes first, since both wait for the same thread.
    const bool is_ready = home_ == Home::games ? browser.listed() && !browser.is_searching()
                                               : context_.services.library.is_known();
    if (obstacle_.isEmpty() && is_ready) {
        explorer_->ask(
            std::visit(
                Overloaded{
                    [&](std::monostate) { return Explorer::Source(browser.search()); },
                    [](games::Shelf shelf) { return Explorer::Source(games::Search{shelf}); },
                    [](const os::Path& book) { return Explorer::Source(book); },
                    [this](Explorer::Players) {
                        return Explorer::Source(Explorer::Players{rating_->value()});
                    },
                },
                choice),
            game_);
    }
    show_answer();
}

void ExplorerView::show_answer() {
    const std::optional<Explorer::Answer>& answer = explorer_->answer();
    QString remark = obstacle_;
    const bool is_of_games = answer && std::holds_alternative<games::Search>(answer->source);
    if (answer && remark.isEmpty() && answer->tree.moves.empty()) {
        remark = is_of_games ? tr("No game went on from here. Step back to see the moves that were "
                                  "played before.")
                             : tr("The book has no move in this position.");
        if (std::holds_alternative<Explorer::Players>(answer->source)) {
            remark = tr("There is no legal move.");
        } else if (is_of_games && answer->tree.total.games == 0) {
            remark = tr("No game reached this position.");
        }
        remark = answer->problem.empty() ? remark : translated(answer->problem);
    }
    const MoveStyle style = context_.settings().move_style;
    if (answer && std::exchange(shown_in_, style) != style) {
        moves_->show_answer(*answer, style);
    }
    remark_->setText(remark);
    remark_->setVisible(!remark.isEmpty());
    moves_->setVisible(remark.isEmpty());
    const int count =
        is_of_games && obstacle_.isEmpty() ? static_cast<int>(answer->tree.total.games) : 0;
    games_->setText(count == 1 ? tr("List the game") : tr("List the %Ln games", nullptr, count));
    games_->setVisible(home_ == Home::elsewhere && count > 0);
}

void ExplorerView::showEvent(QShowEvent* /*event*/) {
    if (home_ != Home::games) {
        context_.services.library.look_for_changes();
    }
    refresh();
}

void ExplorerView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        shown_in_.reset();
        refresh();
    }
}

void ExplorerView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paint_tile(painter, rect(), theme().panel);
}

} // namespace champion::ui
