#include "desktop/ui/files/game_opener.h"

#include "chess/pgn/word.h"
#include "core/base/text.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/dialogs/question.h"
#include "desktop/ui/files/collection_dialog.h"
#include "desktop/ui/files/encoding_dialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace champion::ui {
namespace {

using services::GameSource;

constexpr const char* encoding_topic = "encoding";

play::Card not_opened_card(Message why, bool can_open_part) {
    play::Card card =
        play::notice(phrase("Files", "Not opened"), std::move(why), play::Card::Tone::warning);
    if (can_open_part) {
        card.offers.insert(card.offers.begin(), play::Offer::open_up_to_fault);
    }
    return card;
}

} // namespace

GameOpener::GameOpener(services::Services& services, const FileChooser& chooser, GameSaver& saver,
                       QWidget& window)
    : services_(services), chooser_(chooser), saver_(saver), window_(window) {
    connect(&services.host, &services::MatchHost::began, this,
            [this] { services_.notices.withdraw(encoding_topic); });
}

void GameOpener::open(Shelf source) {
    delete list_;
    is_listed_ = is_launching_ = false;
    launch_level_.reset();
    last_file_ = source.kind == Shelf::Kind::file ? source : last_file_;
    collection_ = std::make_unique<services::Collection>(std::move(source));
    connect(collection_.get(), &services::Collection::grew, this, &GameOpener::consider_collection);
    connect(collection_.get(), &services::Collection::finished, this,
            &GameOpener::consider_collection);
    connect(collection_.get(), &services::Collection::fetched, this, &GameOpener::receive);
}

void GameOpener::open_at_launch(Shelf source, std::optional<int> level) {
    open(std::move(source));
    is_launching_ = true;
    launch_level_ = level;
}

void GameOpener::open_dialog() {
    chooser_.ask_what_to_read(tr("Open"),
                              tr("Games and positions") +
                                  " (*.pgn *.fen *.epd *.txt *.zip *.gz *.bz2 *.xz *.zst)",
                              [this](const os::Path& file) { open({Shelf::Kind::file, file}); });
}

void GameOpener::open_past_games() {
    open({Shelf::Kind::folder, services_.store.past_games_folder()});
}

void GameOpener::paste() {
    open_data(QGuiApplication::clipboard()->mimeData());
}

void GameOpener::open_data(const QMimeData* data) {
    if (data != nullptr && !data->urls().isEmpty() && data->urls().front().isLocalFile()) {
        open({Shelf::Kind::file, to_path(data->urls().front().toLocalFile())});
    } else {
        open({Shelf::Kind::text, {}, data != nullptr ? data->text().toStdString() : ""});
    }
}

void GameOpener::open_up_to_fault() {
    if (faulty_) { // It has no file: saving it over the original would lose the rest.
        ask_to_take_up(*faulty_, std::nullopt);
    }
}

void GameOpener::reopen_with_encoding() {
    QWidget* above = list_ && list_->isVisible() ? list_.data() : &window_;
    ask_for_encoding(*above, last_file_.value().encoding, [this](const std::string& encoding) {
        // Later, since the list goes, and the dialog with it.
        QTimer::singleShot(0, this, [this, encoding] {
            open({.kind = Shelf::Kind::file, .path = last_file_->path, .encoding = encoding});
        });
    });
}

void GameOpener::offer_other_encoding() {
    if (!collection_->doubt().empty()) {
        play::Card card =
            play::notice(phrase("Files", "Are the letters right?"), collection_->doubt());
        card.offers.insert(card.offers.begin(), play::Offer::choose_encoding);
        services_.notices.post({card, encoding_topic, [this] { reopen_with_encoding(); }});
    }
}

void GameOpener::consider_collection() {
    const std::size_t games = collection_->games().size();
    if (is_listed_) {
        return;
    }
    if (games > 1 || collection_->source().kind == Shelf::Kind::folder) {
        is_listed_ = true;
        auto* list = new CollectionDialog(*collection_, &window_);
        list_ = list;
        connect(list, &CollectionDialog::encoding_wanted, this, &GameOpener::reopen_with_encoding);
        list->open();
    } else if (!collection_->is_loading() && games == 1) {
        collection_->fetch(0);
    } else if (!collection_->is_loading()) {
        services_.host.notify(not_opened_card(collection_->problem().value_or(Message()), false));
        offer_other_encoding();
    }
}

void GameOpener::receive(const services::FetchedGame& fetched) {
    const auto& [reading, file, identity] = fetched;
    const bool is_users_file = collection_->source().kind == Shelf::Kind::file;
    if (is_users_file) {
        chooser_.remember(file);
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
        offer_other_encoding();
        return;
    }
    std::optional<Origin> origin;
    if (is_users_file && path_text(file).endsWith(".pgn", Qt::CaseInsensitive)) {
        origin = {file, collection_->source().encoding, identity,
                  reading.game.result != Result::unfinished};
        if (play::is_from_newer_version(reading.game)) { // It may hold more than we would write.
            origin->identity.reset();
        }
    }
    ask_to_take_up(reading.game, origin);
}

void GameOpener::ask_to_take_up(const Game& game, const std::optional<Origin>& origin) {
    if (is_launching_ || !services_.host.match().is_in_progress()) {
        take_up(game, origin);
        return;
    }
    ask(window_, tr("Leave the game in progress?"),
        tr("It will be kept under My Games, where you can take it up again."),
        {{tr("Leave and Open"), [this, game, origin] { take_up(game, origin); }}});
}

void GameOpener::seat_players(play::Record& record) const {
    const play::Seating& usual = services_.settings.get().seating;
    const Game& game = record.game;
    if (game.tree.size() == 1 && !record.seating.against_computer && !game.tags.has("White") &&
        !game.tags.has("Black")) {
        // A bare position has no players, so it gets the usual ones.
        record.seating = usual;
        record.seating.first_player = game.tree.start().turn();
        record.game.tags.set("Date", services::todays_date());
        record.name_players();
    }
    record.has_borrowed_names = record.seating.names != usual.names;
    if (launch_level_) {
        record.seating = play::against_level(record.seating, *launch_level_,
                                             game.tree.position_at(record.live).turn());
    }
}

void GameOpener::take_up(const Game& game, const std::optional<Origin>& origin) {
    play::Record record = play::from_game(game);
    // Playing on from a copy must not overwrite the past game that it was copied from.
    record.id.clear();
    const bool had_opponent = record.seating.against_computer;
    seat_players(record);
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
    } else if (const std::string_view result = pgn::irregular_result(game.tags); !result.empty()) {
        services_.host.notify(play::notice(
            phrase("Files", "Decided off the board"),
            phrase("Files", "The file gives the result as %1, as an arbiter does for a forfeit.")
                .with(result)));
    }
    saver_.set_origin(origin);
    is_launching_ = false;
    offer_other_encoding();
}

} // namespace champion::ui
