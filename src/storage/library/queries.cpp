#include "storage/library/queries.h"

#include "chess/catalogue/sorting.h"
#include "chess/catalogue/spelling.h"
#include "storage/library/records.h"
#include "storage/library/reviews.h"

#include <algorithm>

namespace champion::library {
namespace {

std::vector<catalogue::UsersName> all_names(const Transaction& files,
                                            std::span<const catalogue::UsersName> others) {
    std::vector<catalogue::UsersName> names = users_names_in(files);
    names.insert(names.end(), others.begin(), others.end());
    return names;
}

catalogue::Scope scope_for(const Transaction& files, const Query& query,
                           const std::vector<catalogue::UsersName>& names) {
    catalogue::Scope scope = scope_of(files, query.collection, names);
    if (!query.among.empty()) {
        const auto wanted = sets_of(files, query.among);
        for (const VolumeId volume : catalogue::both_volumes) {
            scope.games[volume] &= wanted[volume];
        }
    }
    return scope;
}

void load_all_moves(const Transaction& files) {
    for (const VolumeId volume : catalogue::both_volumes) {
        files[volume].games.load_moves();
    }
}

std::vector<catalogue::Collection> collections_in(const Transaction& files) {
    std::vector<catalogue::Collection> all;
    for (auto row =
             files.own().database.query("SELECT id, name FROM collections WHERE deletion IS NULL");
         row.step();) {
        all.push_back({static_cast<CollectionId>(row.integer(0)), std::string(row.text(1))});
    }
    std::ranges::sort(all, {}, [](const auto& each) { return catalogue::search_key(each.name); });
    all.insert(all.begin(), {{CollectionId::played_here}, {CollectionId::from_analyse}});
    const catalogue::GameSet adopted = adopted_games(files);
    for (catalogue::Collection& collection : all) {
        for (const VolumeId volume : catalogue::both_volumes) {
            const auto& sets = files[volume].memberships.all();
            if (const auto found = sets.find({collection.id}); found != sets.end()) {
                catalogue::GameSet games = found->second;
                collection.games += (volume == VolumeId::bulk ? games -= adopted : games).size();
            }
        }
    }
    return all;
}

} // namespace

Expected<catalogue::Overview> overview_of(Library& library) {
    return library.read([](const Transaction& files) {
        catalogue::Overview overview{.collections = collections_in(files),
                                     .users_names = users_names_in(files)};
        const catalogue::Scope scope = scope_of(files, {}, overview.users_names);
        overview.games = scope.games[VolumeId::own].size() + scope.games[VolumeId::bulk].size();
        overview.users_games = catalogue::find_games(scope, {.is_users = true}).size();
        const sqlite::Database& own = files.own().database;
        for (auto row = own.query("SELECT deletions.id, name, games FROM deletions LEFT JOIN "
                                  "collections ON deletion = deletions.id ORDER BY 1 DESC");
             row.step();) {
            overview.deletions.push_back({static_cast<catalogue::DeletionId>(row.integer(0)),
                                          std::string(row.text(1)),
                                          static_cast<std::size_t>(row.integer(2))});
        }
        for (auto row = own.query("SELECT platform, name FROM accounts ORDER BY 1, 2");
             row.step();) {
            overview.accounts.push_back(
                {static_cast<catalogue::Platform>(row.integer(0) & 3), std::string(row.text(1))});
        }
        return overview;
    });
}

Expected<std::vector<GameId>> find_games(Library& library, const Query& query) {
    return library.read([&](const Transaction& files) {
        if (query.filter.needs_moves()) {
            load_all_moves(files);
        }
        const auto names = all_names(files, query.other_names);
        const catalogue::Scope scope = scope_for(files, query, names);
        std::vector<GameId> games = catalogue::find_games(scope, query.filter);
        catalogue::sort_games(games, query.order, scope,
                              query.order.column == catalogue::Column::accuracy
                                  ? accuracies_in(files)
                                  : std::map<GameId, catalogue::Accuracy>());
        return games;
    });
}

Expected<catalogue::OpeningTree> explore(Library& library, const Query& query) {
    return library.read([&](const Transaction& files) {
        load_all_moves(files);
        const auto names = all_names(files, query.other_names);
        return catalogue::explore(scope_for(files, query, names), query.filter);
    });
}

Expected<std::vector<catalogue::ListedGame>>
list_games(Library& library, std::span<const GameId> games,
           std::span<const catalogue::UsersName> other_names) {
    return library.read([&](const Transaction& files) {
        const auto names = all_names(files, other_names);
        std::vector<catalogue::ListedGame> listed;
        for (const GameId asked : games) {
            const GameId game = forwarded(files, asked);
            catalogue::Summary summary = files[game.volume()].games.volume().summary(game.number());
            const auto side = catalogue::users_side_in(summary, names);
            listed.push_back({std::move(summary), side,
                              catalogue::accuracy_shown(accuracy_of(files, game), side)});
        }
        return listed;
    });
}

Expected<StoredGame> load_game(Library& library, GameId game) {
    return library.read([&](const Transaction& files) {
        const GameId now = forwarded(files, game);
        SegmentStore& store = files[now.volume()].games;
        return StoredGame{
            read_game(files, now), lasting_id(files, now),
            catalogue::users_side_in(store.volume().summary(now.number()), users_names_in(files)),
            review_in(files, line_key(store.moves(now.number())))};
    });
}

Expected<void> for_each_game(Library& library, std::span<const GameId> games,
                             const std::function<bool(const Game&)>& use) {
    // Each batch is read in the order in which it is stored, so that no block is unpacked twice
    // for it. No transaction is open while `use` may be waiting.
    constexpr std::size_t batch_size = 4096;
    for (; !games.empty(); games = games.subspan(std::min(batch_size, games.size()))) {
        const auto wanted = games.first(std::min(batch_size, games.size()));
        const auto batch = library.read([&](const Transaction& files) {
            const catalogue::GameSet adopted = adopted_games(files);
            std::map<GameId, Game> read;
            for (const GameId game : std::set(wanted.begin(), wanted.end())) {
                read[game] = read_game(
                    files, adopted.contains(game.number()) ? forwarded(files, game) : game);
            }
            return read;
        });
        if (!batch) {
            return failure(batch.error());
        }
        if (!std::ranges::all_of(wanted, [&](GameId game) { return use(batch->at(game)); })) {
            break;
        }
    }
    return {};
}

Expected<std::int64_t> count_earlier_copies(Library& library, GameId game) {
    return library.read([&](const Transaction& files) {
        const Game whole = read_game(files, game);
        SegmentStore& store = files[game.volume()].games;
        const catalogue::Fingerprints wanted = store.fingerprints(game.number());
        std::int64_t copies = 0;
        for (GameNumber earlier = 0; earlier < game.number(); ++earlier) {
            const bool is_copy =
                store.volume().header(earlier) == store.volume().header(game.number()) &&
                store.fingerprints(earlier).game == wanted.game &&
                read_game(files, {game.volume(), earlier}) == whole;
            copies += is_copy ? 1 : 0;
        }
        return copies;
    });
}

} // namespace champion::library
