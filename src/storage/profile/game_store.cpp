#include "storage/profile/game_store.h"

#include "chess/pgn/limits.h"
#include "chess/pgn/reader.h"
#include "chess/pgn/writer.h"
#include "core/base/random.h"
#include "core/os/local_time.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

namespace champion::profile {

namespace {

/// Never empty. A file that cannot be read gives a fault.
std::vector<pgn::Reading> games_in(const os::Path& file) {
    const auto text = os::read_file(file, 2 * pgn::limits::game_bytes);
    return text ? pgn::read_all(*text)
                : std::vector{pgn::Reading{.fault = pgn::Fault{{}, text.error()}}};
}

/// Empty if they are one whole game, as we write it.
Message damage_in(const std::vector<pgn::Reading>& games) {
    if (games.front().fault) {
        return games.front().fault->message;
    }
    if (games.size() > 1) {
        return phrase("Store", "It holds more than one game.");
    }
    return games.front().layout.has_result ? Message()
                                           : phrase("Store", "It breaks off before its end.");
}

} // namespace

GameStore::GameStore(const Profile& profile, Warn warn)
    : warn_(std::move(warn)),
      current_(profile.current_game()),
      past_games_(profile.past_games()),
      lock_(os::FileLock::try_take(profile.current_game_lock())) {}

std::optional<play::Record> GameStore::restore() {
    if (std::error_code unknown; !lock_ || !std::filesystem::exists(current_, unknown)) {
        return std::nullopt;
    }
    std::vector<pgn::Reading> games = games_in(current_);
    const Message damage = damage_in(games);
    Game& game = games.front().game;
    if (damage.empty()) {
        if (const auto kept = keep_if_newer(current_); !kept) {
            warn_(kept.error());
            lock_.reset(); // It must not be overwritten, so this window does without it.
        }
        return play::from_game(std::move(game));
    }

    const auto aside = os::keep_aside(current_);
    if (!aside) {
        lock_.reset();
    }
    warn_(
        phrase("Store", "The game in progress could not be read whole. %1 Its file is kept as %2.")
            .with(damage, aside.value_or(current_).string()));
    if (game.tree.size() == 1) {
        return std::nullopt;
    }
    // The result in its tags is that of moves that are gone.
    game.result = games.front().layout.has_result ? game.result : Result::unfinished;
    play::Record record = play::from_game(std::move(game));
    if (record.game.result == Result::unfinished) {
        record.forget_ending();
    }
    record.id = fresh_game_id(); // A whole copy may be among the past games.
    return record;
}

Expected<void> GameStore::save(const Game& game, const std::string& id) {
    if (!lock_ && !id.empty()) {
        add_to_waiting(game, id);
    }
    return write_waiting_games().and_then([&] {
        return lock_ ? os::replace_file(current_, pgn::write_game(game)) : Expected<void>();
    });
}

Expected<void> GameStore::archive(const Game& game, const std::string& id) {
    add_to_waiting(game, id);
    return write_waiting_games();
}

Expected<void> GameStore::archive_notes(Game game, const std::string& id) {
    if (play::is_ours(game)) { // Play may yet write that game again.
        game.tags.set(play::notes_tag, "yes");
    }
    waiting_[id] = pgn::write_game(game);
    return write_waiting_games();
}

std::optional<Game> GameStore::notes_on(const std::string& id) const {
    const auto waiting = waiting_.find(id);
    const pgn::Reading stored = (waiting != waiting_.end() ? pgn::read_all(waiting->second)
                                                           : games_in(past_games_ / (id + ".pgn")))
                                    .front();
    return stored.game.tags.has(play::notes_tag) ? std::optional(stored.game) : std::nullopt;
}

void GameStore::discard(const std::string& id) {
    waiting_.erase(id);
    std::error_code ignored; // At worst there is a copy too many.
    std::filesystem::remove(past_games_ / (id + ".pgn"), ignored);
}

void GameStore::add_to_waiting(const Game& game, const std::string& id) {
    if (auto notes = notes_on(id)) {
        if (play::is_same_play(*notes, game)) {
            return;
        }
        drop_match_tags(notes->tags);
        waiting_[fresh_game_id()] = pgn::write_game(*notes);
        std::ignore = write_waiting_games(); // Before its file is replaced. The caller tries again.
    }
    waiting_[id] = pgn::write_game(game);
}

Expected<void> GameStore::write_waiting_games() {
    while (!waiting_.empty()) {
        const auto& [id, text] = *waiting_.begin();
        const os::Path file = past_games_ / (id + ".pgn");
        auto written = keep_if_newer(file).and_then(
            [&, &text = text] { return os::replace_file(file, text); });
        if (!written) {
            return written;
        }
        waiting_.erase(waiting_.begin());
    }
    return {};
}

Expected<void> GameStore::keep_if_newer(const os::Path& file) const {
    return play::is_from_newer_version(games_in(file).front().game)
               ? copy_newer_file_aside(file).map(warn_)
               : Expected<void>();
}

std::string fresh_game_id() {
    return fmt::format("{:%Y-%m-%d-%H%M%S}-{:04x}", os::local_time(),
                       Random::unpredictable().below(0x10000));
}

std::string todays_date() {
    return fmt::format("{:%Y.%m.%d}", os::local_time());
}

} // namespace champion::profile
