// The opening half of `GameFiles`.

#include "ui/commands/game_files.h"

#include "base/text.h"
#include "pgn/writer.h"
#include "ui/controls.h"
#include "ui/dialogs/collection_dialog.h"
#include "words/words.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>

namespace champion::ui {
namespace {

using platform::Shelf;

play::Card not_opened_card(Message why, bool can_open_part) {
    play::Card card =
        play::notice(phrase("Files", "Not opened"), std::move(why), play::Card::Tone::warning);
    if (can_open_part) {
        card.offers.insert(card.offers.begin(), play::Offer::open_up_to_fault);
    }
    return card;
}

} // namespace

GameFiles::GameFiles(platform::Services& services, QWidget& window)
    : services_(services), window_(window) {
    connect(&services.host, &platform::MatchHost::began, this, [this] {
        origin_.reset();
        emit file_changed();
    });
}

void GameFiles::open(Shelf shelf) {
    delete list_;
    is_listed_ = is_launching_ = false;
    launch_level_.reset();
    collection_ = std::make_unique<platform::Collection>(std::move(shelf));
    connect(collection_.get(), &platform::Collection::grew, this, &GameFiles::consider_collection);
    connect(collection_.get(), &platform::Collection::finished, this,
            &GameFiles::consider_collection);
    connect(collection_.get(), &platform::Collection::fetched, this, &GameFiles::receive);
}

void GameFiles::open_at_launch(const os::Path& file, std::optional<int> level) {
    open({Shelf::Kind::file, file});
    is_launching_ = true;
    launch_level_ = level;
}

void GameFiles::open_dialog() {
    ask_what_to_read(tr("Open"), tr("Games and positions") + " (*.pgn *.fen *.epd *.zst *.txt)",
                     [this](const os::Path& file) { open({Shelf::Kind::file, file}); });
}

void GameFiles::ask_what_to_read(const QString& title, const QString& filter,
                                 const std::function<void(const os::Path&)>& read) {
    auto* dialog = new QFileDialog(&window_, title, usual_folder());
    dialog->setNameFilters({filter, tr("All files") + " (*)"});
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, this,
            [read](const QString& file) { read(to_path(file)); });
    dialog->open();
}

void GameFiles::open_past_games() {
    open({Shelf::Kind::folder, services_.store.past_games_folder()});
}

void GameFiles::paste() {
    open_data(QGuiApplication::clipboard()->mimeData());
}

void GameFiles::open_data(const QMimeData* data) {
    if (data != nullptr && !data->urls().isEmpty() && data->urls().front().isLocalFile()) {
        open({Shelf::Kind::file, to_path(data->urls().front().toLocalFile())});
    } else {
        open({Shelf::Kind::text, {}, data != nullptr ? data->text().toStdString() : ""});
    }
}

void GameFiles::open_up_to_fault() {
    if (faulty_) { // It has no file: saving it over the original would lose the rest.
        ask_to_take_up(*faulty_, std::nullopt);
    }
}

void GameFiles::consider_collection() {
    const std::size_t games = collection_->games().size();
    if (is_listed_) {
        return;
    }
    if (games > 1 || collection_->shelf().kind == Shelf::Kind::folder) {
        is_listed_ = true;
        auto* list = new CollectionDialog(*collection_, &window_);
        list_ = list;
        list->open();
    } else if (!collection_->is_loading() && games == 1) {
        collection_->fetch(0);
    } else if (!collection_->is_loading()) {
        services_.host.notify(not_opened_card(collection_->problem().value_or(Message()), false));
    }
}

void GameFiles::receive(const platform::FetchedGame& fetched) {
    const auto& [reading, file] = fetched;
    const bool is_users_file = collection_->shelf().kind == Shelf::Kind::file;
    if (is_users_file) {
        remember(file);
    }
    if (reading.fault) {
        const auto [line, column] = reading.fault->place;
        faulty_ = reading.game;
        services_.host.notify(
            not_opened_card(file.empty() ? phrase("Files", "Line %1, column %2: %3")
                                               .with(line, column, reading.fault->message)
                                         : phrase("Files", "%1, game %2, line %3, column %4: %5")
                                               .with(file.filename().string(), reading.number, line,
                                                     column, reading.fault->message),
                            reading.game.tree.size() > 1));
        return;
    }
    const bool can_be_saved_back =
        is_users_file && QString(path_text(file)).endsWith(".pgn", Qt::CaseInsensitive);
    ask_to_take_up(reading.game,
                   can_be_saved_back
                       ? std::optional(Origin{file, pgn::write_game(reading.game),
                                              reading.game.result != Result::unfinished})
                       : std::nullopt);
}

void GameFiles::ask_to_take_up(const Game& game, const std::optional<Origin>& origin) {
    if (is_launching_ || !services_.host.match().is_in_progress()) {
        take_up(game, origin);
        return;
    }
    auto* dialog = new QDialog(&window_);
    lay_out_dialog(*dialog, tr("Leave the game in progress?"))
        ->addWidget(
            plain_label(tr("It will be kept under My Games, where you can take it up again.")));
    add_dialog_buttons(*dialog, tr("Leave and Open"));
    connect(dialog, &QDialog::accepted, this, [this, game, origin] { take_up(game, origin); });
    dialog->open();
}

void GameFiles::take_up(const Game& game, const std::optional<Origin>& origin) {
    play::Record record = play::from_game(game);
    // Playing on from a copy must not overwrite the past game that it was copied from.
    record.id.clear();
    if (game.tree.size() == 1 && !record.seating.against_computer && !game.tags.has("White") &&
        !game.tags.has("Black")) {
        // A bare position has no players, so it gets the usual ones.
        record.seating = services_.settings.get().seating;
        record.seating.first_player = game.tree.start().turn();
        record.game.tags.set("Date", platform::todays_date());
    }
    const bool had_opponent = record.seating.against_computer;
    if (launch_level_) {
        record.seating = play::against_level(record.seating, *launch_level_,
                                             game.tree.position_at(record.live).turn());
    }
    // A file from elsewhere must not be able to choose a program for us to run.
    const std::string engine = record.seating.engine;
    const bool is_stranger =
        !engine.empty() && std::ranges::count(services_.settings.get().engines, engine) == 0;
    if (is_stranger) {
        record.seating.engine.clear();
    }
    services_.host.begin(std::move(record));
    if (is_stranger && had_opponent) {
        services_.host.notify(play::notice(
            phrase("Files", "Another engine"),
            phrase("Files", "This game was against “%1”, which you have not chosen here, so our "
                            "own engine takes its seat.")
                .with(excerpt(engine)),
            play::Card::Tone::warning));
    }
    origin_ = origin;
    is_launching_ = false;
    emit file_changed();
}

} // namespace champion::ui
