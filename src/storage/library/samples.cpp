#include "storage/library/samples.h"

#include "chess/catalogue/header_matcher.h"
#include "chess/catalogue/packed_moves.h"
#include "chess/catalogue/rating_estimate.h"
#include "storage/library/records.h"
#include "teaching/insights/digest_format.h"

#include <map>

namespace champion::library {
namespace {

using insights::Digest;

std::vector<insights::PlayedGame> played_games(const Transaction& files, const Query& query,
                                               std::span<const GameId> found, std::size_t last) {
    std::vector<catalogue::UsersName> names = users_names_in(files);
    names.insert(names.end(), query.other_names.begin(), query.other_names.end());
    catalogue::ByVolume<std::optional<catalogue::HeaderMatcher>> matchers;
    std::vector<insights::PlayedGame> games;
    for (std::size_t place = 0; place < found.size() && games.size() < last; ++place) {
        const GameId id = found[place];
        const catalogue::Volume& volume = files[id.volume()].games.volume();
        const catalogue::Header& header = volume.header(id.number());
        auto& matcher = matchers[id.volume()];
        if (!matcher) {
            matcher.emplace(query.filter, volume.names, names);
        }
        const Color side = query.filter.side.value_or(
            matcher->is_subject(header, Color::white) ? Color::white : Color::black);
        if (matcher->is_subject(header, side)) {
            games.push_back({id, header.date, side, header.result,
                             catalogue::comparable_rating(header, side),
                             std::string(volume.names.text(header.players[~side])),
                             std::string(volume.names.text(header.opening))});
        }
    }
    return games;
}

/// Gives one game for each review that has no digest of this version.
std::vector<GameId> attach_digests(const Transaction& files,
                                   std::vector<insights::PlayedGame>& games) {
    std::map<GameId, insights::PlayedGame*> wanted;
    for (insights::PlayedGame& game : games) {
        wanted[game.id] = &game;
    }
    const sqlite::Database& own = files.own().database;
    std::map<std::int64_t, std::shared_ptr<const Digest>> by_line;
    std::vector<GameId> undigested;
    for (auto row = own.query("SELECT number, line FROM games INDEXED BY games_by_line "
                              "WHERE EXISTS (SELECT 1 FROM reviews WHERE line = games.line)");
         row.step();) {
        const auto game = wanted.find({VolumeId::own, static_cast<GameNumber>(row.integer(0))});
        if (game == wanted.end()) {
            continue;
        }
        const auto [known, is_new] = by_line.try_emplace(row.integer(1));
        if (is_new) {
            auto stored = own.query("SELECT bytes FROM digests WHERE line = ? AND version = ?",
                                    row.integer(1), Digest::version);
            if (!stored.step()) {
                undigested.push_back(game->first);
            } else if (auto digest = insights::read_digest(stored.text(0))) {
                known->second = std::make_shared<const Digest>(std::move(*digest));
            }
        }
        game->second->digest = known->second;
    }
    return undigested;
}

} // namespace

Expected<void> store_digest(Library& library, GameId game) {
    return load_game(library, game).and_then([&](const StoredGame& stored) {
        const auto digest = insights::digest_of(
            coach::review_of(stored.game, {}, std::nullopt, stored.review), stored.game);
        const Line line = stored.game.tree.line_to(stored.game.tree.end_of_line());
        // A record that cannot be used gets an empty digest, so that it is not tried every time.
        return library.write_own([&](const Transaction& files) {
            files.own().database.run("REPLACE INTO digests (line, version, bytes) VALUES (?, ?, ?)",
                                     line_key(catalogue::pack_line(line)), Digest::version,
                                     sqlite::Blob{digest ? insights::write_digest(*digest) : ""});
        });
    });
}

Expected<insights::Sample> sample_of(Library& library, Query query, std::size_t last) {
    insights::Sample sample{.player = query.filter.player,
                            .is_slanted = query.filter.outcome || !query.among.empty()};
    query.filter.is_users = query.filter.is_users || query.filter.player.empty();
    query.order = catalogue::newest_first;
    const auto attach = [&](const Transaction& files) {
        return attach_digests(files, sample.games);
    };
    const auto undigested =
        find_games(library, query).and_then([&](const std::vector<GameId>& found) {
            return library.read([&](const Transaction& files) {
                sample.games = played_games(files, query, found, last);
                return attach(files);
            });
        });
    if (!undigested) {
        return failure(undigested.error());
    }
    for (const GameId game : *undigested) {
        if (const auto stored = store_digest(library, game); !stored) {
            return failure(stored.error());
        }
    }
    return (undigested->empty() ? undigested : library.read_own(attach))
        .map([&](const auto& /*left*/) { return std::move(sample); });
}

} // namespace champion::library
