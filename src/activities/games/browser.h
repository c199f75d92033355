// The Games place, as a state machine like `play::Match`: a search, the games that it has found,
// and a board on which a move narrows it.
#pragma once

#include "activities/common/tasks/task_runner.h"
#include "activities/games/events.h"
#include "activities/games/route.h"

namespace champion::games {

class Browser {
public:
    Browser();
    Browser(const Browser&) = delete;
    Browser& operator=(const Browser&) = delete;
    ~Browser() = default;

    Effects handle(const Event& event);

    const Search& search() const { return search_; }
    bool shows_insights() const { return shows_insights_; }
    bool is_searching() const { return answered_ != asked_; }

    /// The search that `games` answers. It is empty until the first has been answered.
    const std::optional<Search>& listed() const { return listed_; }
    const GameList& games() const { return games_; }

    /// Empty only if there are no games.
    std::optional<std::size_t> current_row() const { return row_; }
    bool has_neighbour(int direction) const;

    const Route& route() const { return route_; }
    const Line& line() const { return runner_.task().line(); }
    Color seen_by() const { return seen_by_; }
    board::BoardState board_state() const;
    std::optional<Square> promotion_square() const { return runner_.promotion_square(); }
    const std::optional<Card>& notice() const { return runner_.notice(); }

private:
    void route(const Event& event);
    void choose(Shelf shelf);
    void set_filter(catalogue::Filter filter);
    void play(Move move);
    void find();
    void hear(const event::Found& found);
    void hear(const event::Previewed& previewed);
    void go_to(std::optional<std::size_t> row, bool is_picked);
    void open(bool is_leafing);
    void show_route();

    Effects effects_; // Only while an event is being handled.
    Search search_;
    catalogue::Order other_order_; // A file's while the library is listed, and the reverse.
    std::uint64_t asked_ = 0;
    std::uint64_t answered_ = 0;
    bool shows_insights_ = false;
    bool opens_when_found_ = false;

    std::optional<Search> listed_;
    GameList games_ = std::make_shared<std::vector<GameId>>();
    std::optional<std::size_t> row_;
    bool is_picked_ = false; // By the user, and not merely the first of a new list.

    Route route_;
    Color seen_by_ = Color::white;
    std::optional<Move> made_; // On the board, while an event is being handled.
    TaskContext context_;
    TaskRunner runner_;
};

} // namespace champion::games
