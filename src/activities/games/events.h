// All that can happen in Games, and all that it can ask of the world.
#pragma once

#include "activities/common/input.h"
#include "activities/common/output.h"
#include "activities/games/search.h"
#include "chess/catalogue/volume.h"

#include <memory>

namespace champion::games {

using catalogue::GameId;

/// A list may have millions, and several threads read it.
using GameList = std::shared_ptr<const std::vector<GameId>>;

namespace event {

/// The filter stays as it is.
struct ChooseShelf {
    Shelf shelf;
};

/// Another file has been opened. It is listed whole, and in its own order.
struct FileOpened {};

/// All of it but the position, which the board sets. Text that is a FEN goes to the board.
struct SetFilter {
    catalogue::Filter filter;
};

/// Insights takes the place of the list, for the same games.
struct ShowInsights {};

/// Lists only those games. With none, it lists all of the search again.
struct Select {
    std::shared_ptr<const Selection> selection;
};

struct Sort {
    catalogue::Order order;
};

/// Lists only the games that reach the end of that line, by any order of moves.
struct Explore {
    Line line;
};

/// The games have changed, so the same search is made again.
struct Refresh {};

struct Found {
    std::uint64_t ticket;
    GameList games;
};

/// The user has gone to that row.
struct Pick {
    std::size_t row;
};

struct Previewed {
    GameId game;
    Line line;
    std::optional<Color> users_side;
};

/// The current game, as soon as the search that is under way has one.
struct Open {};

/// Opens the game before (-1) or after (1) the current one.
struct Leaf {
    int direction;
};

struct Flip {};

} // namespace event

using Event = std::variant<event::ChooseShelf, event::FileOpened, event::SetFilter,
                           event::ShowInsights, event::Select, event::Sort, event::Explore,
                           event::Refresh, event::Found, event::Pick, event::Previewed, event::Open,
                           event::Leaf, event::Flip, Move, input::MovePiece, input::TypeMove,
                           input::Promote, input::Cancel, input::Step, input::Notify, Button>;

namespace effect {

/// It is answered by `event::Found`, unless a later one comes first.
struct Find {
    std::uint64_t ticket;
    Search search;
};

/// It is answered by `event::Previewed`.
struct Preview {
    Shelf shelf;
    GameId game;
};

struct Open {
    Shelf shelf;
    GameId game;
    std::optional<Position> at; ///< The one that was searched for, or is being looked at.
    bool is_leafing = false;
    std::optional<std::size_t> after_plies; ///< It outranks both.
};

} // namespace effect

using Effect = std::variant<output::Effect, effect::Find, effect::Preview, effect::Open>;
using Effects = std::vector<Effect>;

} // namespace champion::games
