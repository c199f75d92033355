#include "platform/game_store.h"

#include "base/random.h"
#include "pgn/limits.h"
#include "pgn/reader.h"
#include "pgn/writer.h"

#include <fmt/format.h>

#include <QDateTime>

namespace champion::platform {

GameStore::GameStore(const os::UserFolders& folders)
    : current_(current_game_file(folders)),
      past_games_(folders.data / "games"),
      lock_(os::FileLock::try_take(folders.state / "current.lock")) {}

GameStore::Restored GameStore::restore() {
    if (std::error_code unknown; !lock_ || !std::filesystem::exists(current_, unknown)) {
        return {};
    }
    const auto text = os::read_file(current_, 2 * pgn::limits::game_bytes);
    std::vector<pgn::Reading> readings = pgn::read_all(text.value_or(""));
    pgn::Reading& reading = readings.front();
    if (!reading.fault && readings.size() == 1) {
        return {play::from_game(std::move(reading.game))};
    }

    Message why = phrase("Store", "It holds more than one game.");
    if (reading.fault) {
        why = text ? reading.fault->message : text.error();
    }
    const auto aside = os::keep_aside(current_);
    if (!aside) { // It must not be overwritten, so this window does without it.
        lock_.reset();
    }
    Restored restored{.problem = phrase("Store", "The game in progress could not be read whole. %1 "
                                                 "Its file is kept as %2.")
                                     .with(why, aside.value_or(current_).string())};
    if (reading.game.tree.size() > 1) {
        restored.record = play::from_game(std::move(reading.game));
        restored.record->id = fresh_game_id(); // A whole copy may be among the past games.
    }
    return restored;
}

Expected<void> GameStore::save(const Game& game, const std::string& id) {
    if (!lock_ && !id.empty()) {
        waiting_[id] = pgn::write_game(game);
    }
    return write_waiting_games().and_then([&] {
        return lock_ ? os::replace_file(current_, pgn::write_game(game)) : Expected<void>();
    });
}

Expected<void> GameStore::archive(const Game& game, const std::string& id) {
    waiting_[id] = pgn::write_game(game);
    return write_waiting_games();
}

Expected<void> GameStore::write_waiting_games() {
    while (!waiting_.empty()) {
        const auto& [id, text] = *waiting_.begin();
        if (auto written = os::replace_file(past_games_ / (id + ".pgn"), text); !written) {
            return written;
        }
        waiting_.erase(waiting_.begin());
    }
    return {};
}

os::Path current_game_file(const os::UserFolders& folders) {
    return folders.state / "current.pgn";
}

std::string fresh_game_id() {
    return fmt::format("{}-{:04x}",
                       QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss").toStdString(),
                       Random::unpredictable().below(0x10000));
}

std::string todays_date() {
    return QDate::currentDate().toString("yyyy.MM.dd").toStdString();
}

} // namespace champion::platform
