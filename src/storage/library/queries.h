// Finding games in the library, and getting them out.
#pragma once

#include "chess/catalogue/search.h"
#include "storage/library/library.h"
#include "teaching/coach/review_record.h"

#include <span>

namespace champion::library {

struct Query {
    std::optional<CollectionId> collection; ///< Empty for all games.
    catalogue::Filter filter;
    catalogue::Order order;
    /// Names that count as the user's beside those that this library has stored.
    std::vector<catalogue::UsersName> other_names;

    /// If there are any, no other game is found.
    std::vector<GameId> among;
};

struct StoredGame {
    Game game;
    std::string id; ///< What `put_game` knows it by.
    std::optional<Color> users_side;
    std::optional<coach::ReviewRecord> review;
};

Expected<catalogue::Overview> overview_of(Library& library);

Expected<std::vector<GameId>> find_games(Library& library, const Query& query);
Expected<catalogue::OpeningTree> explore(Library& library, const Query& query);

Expected<std::vector<catalogue::ListedGame>>
list_games(Library& library, std::span<const GameId> games,
           std::span<const catalogue::UsersName> other_names = {});
Expected<StoredGame> load_game(Library& library, GameId game);

/// Gives `use` each game whole, until it returns false.
Expected<void> for_each_game(Library& library, std::span<const GameId> games,
                             const std::function<bool(const Game&)>& use);

/// How many earlier games of the volume are equal to that one in every tag, move and note.
Expected<std::int64_t> count_earlier_copies(Library& library, GameId game);

} // namespace champion::library
