#include "desktop/ui/files/game_opener.h"

#include "chess/game/comment.h"
#include "chess/pgn/word.h"
#include "core/base/text.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/dialogs/question.h"
#include "desktop/ui/files/collection_dialog.h"
#include "desktop/ui/files/encoding_dialog.h"
#include "desktop/ui/shell/shell_button.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace champion::ui {
namespace {

using services::GameSource;

constexpr const char* encoding_topic = "encoding";

Card not_opened_card(Message why, bool can_open_part) {
    Card card = notice(phrase("Files", "Not opened"), std::move(why), Card::Tone::warning);
    if (can_open_part) {
        card.buttons.insert(card.buttons.begin(), ShellButton::open_up_to_fault);
    }
    return card;
}

} // namespace

GameOpener::GameOpener(services::MatchHost& host, const services::SettingsStore& settings,
                       services::Notices& notices, Document& play, const FileChooser& chooser,
                       QWidget& window)
    : host_(host),
      settings_(settings),
      notices_(notices),
      play_(play),
      chooser_(chooser),
      window_(window) {
    connect(&host, &services::MatchHost::began, this,
            [this] { notices_.withdraw(encoding_topic); });
}

void GameOpener::open(GameSource source) {
    is_launching_ = is_to_play_ = false;
    launch_level_.reset();
    read(std::move(source));
}

void GameOpener::read(GameSource source) {
    delete list_;
    is_listed_ = is_leafing_ = false;
    last_file_ = source.kind == GameSource::Kind::file ? source : last_file_;
    collection_ = std::make_unique<services::Collection>(std::move(source));
    connect(collection_.get(), &services::Collection::grew, this, &GameOpener::consider_collection);
    connect(collection_.get(), &services::Collection::finished, this,
            &GameOpener::consider_collection);
    connect(collection_.get(), &services::Collection::fetched, this, &GameOpener::receive);
}

void GameOpener::open_at_launch(GameSource source, std::optional<int> level, bool is_to_play) {
    open(std::move(source));
    is_launching_ = true;
    is_to_play_ = is_to_play;
    launch_level_ = level;
}

void GameOpener::open_dialog() {
    chooser_.ask_what_to_read(
        tr("Open"),
        tr("Games and positions") + " (*.pgn *.fen *.epd *.txt *.zip *.gz *.bz2 *.xz *.zst)",
        [this](const os::Path& file) { open({GameSource::Kind::file, file}); });
}

void GameOpener::paste() {
    open_data(QGuiApplication::clipboard()->mimeData());
}

void GameOpener::open_data(const QMimeData* data) {
    if (data != nullptr && !data->urls().isEmpty() && data->urls().front().isLocalFile()) {
        open({GameSource::Kind::file, to_path(data->urls().front().toLocalFile())});
    } else {
        open({GameSource::Kind::text, {}, data != nullptr ? data->text().toStdString() : ""});
    }
}

bool GameOpener::has_neighbour(int direction) const {
    const auto index = collection_ ? collection_->last_fetched() : std::nullopt;
    return index && (direction < 0 ? *index > 0 : *index + 1 < collection_->games().size());
}

void GameOpener::open_neighbour(int direction) {
    is_leafing_ = true;
    collection_->fetch(*collection_->last_fetched() + direction);
}

void GameOpener::open_up_to_fault() {
    if (faulty_) { // It has no file: saving it over the original would lose the rest.
        ask_to_take_up(*faulty_, std::nullopt, "");
    }
}

void GameOpener::reopen_with_encoding() {
    QWidget* above = list_ && list_->isVisible() ? list_.data() : &window_;
    ask_for_encoding(*above, last_file_.value().encoding, [this](const std::string& encoding) {
        // Later, since the list goes, and the dialog with it.
        QTimer::singleShot(0, this, [this, encoding] {
            read({.kind = GameSource::Kind::file, .path = last_file_->path, .encoding = encoding});
        });
    });
}

void GameOpener::offer_other_encoding() {
    if (!collection_->doubt().empty()) {
        Card card = notice(phrase("Files", "Are the letters right?"), collection_->doubt());
        card.buttons.insert(card.buttons.begin(), ShellButton::choose_encoding);
        notices_.post({card, encoding_topic, [this] { reopen_with_encoding(); }});
    }
}

void GameOpener::consider_collection() {
    const std::size_t games = collection_->games().size();
    if (is_listed_) {
        return;
    }
    if (games > 1 || collection_->source().kind == GameSource::Kind::folder) {
        is_listed_ = true;
        auto* list = new CollectionDialog(*collection_, &window_);
        list_ = list;
        connect(list, &CollectionDialog::encoding_wanted, this, &GameOpener::reopen_with_encoding);
        list->open();
    } else if (!collection_->is_loading() && games == 1) {
        collection_->fetch(0);
    } else if (!collection_->is_loading()) {
        notices_.tell(not_opened_card(collection_->problem().value_or(Message()), false));
        offer_other_encoding();
    }
}

void GameOpener::receive(const services::FetchedGame& fetched) {
    const auto& [reading, file, identity] = fetched;
    const bool is_users_file = collection_->source().kind == GameSource::Kind::file;
    if (is_users_file) {
        chooser_.remember(file);
    }
    if (reading.fault) {
        const auto [line, column] = reading.fault->place;
        faulty_ = reading.game;
        notices_.tell(not_opened_card(file.empty()
                                          ? phrase("Files", "Line %1, column %2: %3")
                                                .with(line, column, reading.fault->message)
                                          : phrase("Files", "%1, game %2, line %3, column %4: %5")
                                                .with(file.filename().string(), reading.number,
                                                      line, column, reading.fault->message),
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
    const bool is_past_game = collection_->source().kind == GameSource::Kind::folder &&
                              play::is_sound_id(file.stem().string()) &&
                              file.extension() == ".pgn" &&
                              collection_->is_alone_in_its_file(*collection_->last_fetched());
    ask_to_take_up(reading.game, origin, is_past_game ? file.stem().string() : "");
}

bool GameOpener::belongs_in_play(const Game& game) const {
    // Analysis would be help in a tournament game, so that one has to be left.
    if (host_.match().permissions().is_strict()) {
        return true;
    }
    if (keeps_positions_ && (is_leafing_ || collection_->source().kind == GameSource::Kind::text)) {
        return false;
    }
    const bool is_ours_to_finish = play::is_ours(game) && game.result == Result::unfinished;
    const bool is_bare_position =
        game.tree.size() == 1 && words_in(game.tree.notes(NodeId::root).comment).empty();
    return is_to_play_ || is_ours_to_finish || (is_bare_position && !keeps_positions_);
}

void GameOpener::ask_to_take_up(const Game& game, const std::optional<Origin>& origin,
                                const std::string& past_id) {
    if (!belongs_in_play(game)) {
        const play::Record record = play::from_game(game);
        GameRef reference{game,
                          record.live,
                          game.tree.size() == 1 ? game.tree.start().turn()
                                                : record.seating.first_player,
                          past_id,
                          record.seating.against_computer,
                          !past_id.empty() && play::is_ours(game),
                          is_leafing_};
        choose_viewpoint(reference, settings_.get().seating.names[0]);
        emit analysis_wanted(reference, origin);
        tell_of_irregular_result(game);
        offer_other_encoding();
        return;
    }
    if (is_launching_ || !host_.match().is_in_progress()) {
        take_up(game, origin);
        return;
    }
    ask(window_, tr("Leave the game in progress?"),
        tr("It will be kept under My Games, where you can take it up again."),
        {{tr("Leave and Open"), [this, game, origin] { take_up(game, origin); }}});
}

void GameOpener::tell_of_irregular_result(const Game& game) {
    if (const std::string_view result = pgn::irregular_result(game.tags); !result.empty()) {
        notices_.tell(notice(
            phrase("Files", "Decided off the board"),
            phrase("Files", "The file gives the result as %1, as an arbiter does for a forfeit.")
                .with(result)));
    }
}

void GameOpener::seat_players(play::Record& record) const {
    const play::Seating& usual = settings_.get().seating;
    const Game& game = record.game;
    if (game.tree.size() == 1 && !record.seating.against_computer && !game.tags.has("White") &&
        !game.tags.has("Black")) {
        // A bare position has no players, so it gets the usual ones.
        record.seating = usual;
        record.seating.first_player = game.tree.start().turn();
        record.game.tags.set("Date", profile::todays_date());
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
        !engine.empty() && std::ranges::count(settings_.get().engines, engine) == 0;
    if (is_stranger) {
        record.seating.engine.clear();
    }
    host_.begin(std::move(record));
    if (is_stranger && had_opponent) {
        notices_.tell(notice(
            phrase("Files", "Another engine"),
            phrase("Files", "This game was against “%1”, which you have not chosen here, so our "
                            "own engine takes its seat.")
                .with(excerpt(engine)),
            Card::Tone::warning));
    } else {
        tell_of_irregular_result(game);
    }
    play_.renew(origin);
    emit taken_up();
    is_launching_ = false;
    offer_other_encoding();
}

} // namespace champion::ui
