#include "activities/games/browser.h"

#include "chess/notation/fen.h"
#include "chess/rules/legal_moves.h"
#include "core/base/overloaded.h"

namespace champion::games {
namespace {

/// Either side may move. The move is left in `made`.
class ExploringTask : public Task {
public:
    ExploringTask(TaskContext& world, Line line, std::optional<Move>& made)
        : Task(world), made_(made) {
        stand_at(std::move(line), Color::white);
    }

    bool awaits_move() const override { return count_legal_moves(position()) > 0; }
    void take_move(Move move) override { made_ = move; }

private:
    std::optional<Move>& made_;
};

} // namespace

Browser::Browser() : runner_(context_, std::make_unique<ExploringTask>(context_, Line(), made_)) {}

Effects Browser::handle(const Event& event) {
    const Search before = search_;
    route(event);
    if (const auto move = std::exchange(made_, std::nullopt)) {
        play(*move);
    }
    search_.filter.position = route_.searched_position();
    if (search_ != before) {
        opens_when_found_ = false;
        find();
    }
    show_route();
    std::ranges::move(std::exchange(context_.effects, {}), std::back_inserter(effects_));
    return std::exchange(effects_, {});
}

bool Browser::has_neighbour(int direction) const {
    return row_ && (direction < 0 ? *row_ > 0 : *row_ + 1 < games_->size());
}

board::BoardState Browser::board_state() const {
    board::BoardState state = runner_.board_state();
    state.is_browsed = true;
    // Every game that was found looks the same in the searched position, but for its next move.
    const auto move = route_.games_move();
    if (move && *move != Move::pass() && route_.searched_position() &&
        line().position().key() == route_.explored().position().key()) {
        state.marks.arrows.push_back({move->from(), move->landing()});
    }
    return state;
}

void Browser::route(const Event& event) {
    const Overloaded handlers{
        [this](event::ChooseShelf each) { choose(each.shelf); },
        [this](event::FileOpened) {
            choose({Shelf::Kind::file});
            search_ = {search_.shelf, {}, {}};
            route_ = {};
            listed_.reset();
            games_ = std::make_shared<std::vector<GameId>>();
            row_.reset();
            find();
        },
        [this](const event::SetFilter& each) { set_filter(each.filter); },
        [this](event::ShowInsights) { shows_insights_ = true; },
        [this](const event::Select& select) {
            search_.selection = select.selection;
            shows_insights_ = shows_insights_ && !select.selection;
        },
        [this](event::Sort sort) { search_.order = sort.order; },
        [this](const event::Explore& each) { route_.explore(each.line); },
        [this](event::Refresh) { find(); },
        [this](const event::Found& found) { hear(found); },
        [this](event::Pick pick) {
            if (pick.row < games_->size()) {
                go_to(pick.row, true);
            }
        },
        [this](const event::Previewed& previewed) { hear(previewed); },
        [this](event::Open) {
            opens_when_found_ = listed_ != search_;
            if (!opens_when_found_) {
                open(false);
            }
        },
        [this](event::Leaf leaf) {
            if (has_neighbour(leaf.direction)) {
                go_to(leaf.direction < 0 ? *row_ - 1 : *row_ + 1, true);
                open(true);
            }
        },
        [this](event::Flip) { seen_by_ = ~seen_by_; },
        [this](Move move) { play(move); },
        [this](input::Step step) { route_.step(step); },
        [this](const Button&) { runner_.on(input::Cancel{}); },
        [this](const auto& each) { runner_.on(each); },
    };
    std::visit(handlers, event);
}

void Browser::choose(Shelf shelf) {
    search_.selection.reset();
    shows_insights_ = false;
    if (std::exchange(search_.shelf, shelf).is_file() != shelf.is_file()) {
        std::swap(search_.order, other_order_);
    }
}

void Browser::set_filter(catalogue::Filter filter) {
    if (std::ranges::count(filter.text, '/') == 7) {
        if (const auto position = position_from_fen(filter.text)) {
            route_.explore(Line(*position));
            filter.text.clear();
        }
    }
    if (filter.side && filter.side != search_.filter.side) {
        seen_by_ = *filter.side;
    }
    search_.filter = std::move(filter);
}

void Browser::play(Move move) {
    Line longer = route_.shown();
    if (is_legal(longer.position(), move)) {
        context_.effects.emplace_back(sound_of(longer.position(), move));
        longer.play(move);
        route_.explore(std::move(longer));
    }
}

void Browser::find() {
    effects_.emplace_back(effect::Find{++asked_, search_});
}

/// The same search made again keeps the current game, or else its place in the list.
void Browser::hear(const event::Found& found) {
    if (found.ticket != asked_) {
        return;
    }
    answered_ = asked_;
    const bool is_same_search = std::exchange(listed_, search_) == search_;
    const GameList before = std::exchange(games_, found.games);
    if (games_->empty()) {
        go_to(std::nullopt, false);
    } else if (!is_same_search || !row_) {
        go_to(0, false);
    } else {
        const GameId current = (*before)[*row_];
        const auto kept = is_picked_ ? std::ranges::find(*games_, current) : games_->end();
        row_ = kept != games_->end() ? static_cast<std::size_t>(kept - games_->begin())
                                     : std::min(*row_, games_->size() - 1);
        if ((*games_)[*row_] != current) {
            go_to(row_, is_picked_);
        }
    }
    if (std::exchange(opens_when_found_, false)) {
        open(false);
    }
}

void Browser::hear(const event::Previewed& previewed) {
    if (!row_ || (*games_)[*row_] != previewed.game) {
        return;
    }
    route_.follow(previewed.line);
    if (is_picked_ && listed_ == search_) {
        route_.preview();
        seen_by_ = search_.filter.side.value_or(previewed.users_side.value_or(seen_by_));
    }
}

/// A game that was picked leaves the last one on the board until it has been read.
void Browser::go_to(std::optional<std::size_t> row, bool is_picked) {
    row_ = row;
    is_picked_ = is_picked;
    if (!is_picked) {
        route_.follow(std::nullopt);
    }
    if (row) {
        effects_.emplace_back(effect::Preview{listed_->shelf, (*games_)[*row]});
    }
}

void Browser::open(bool is_leafing) {
    if (!row_) {
        return;
    }
    is_picked_ = true;
    const bool is_within_game = !is_leafing && route_.games_move();
    effect::Open wanted{listed_->shelf, (*games_)[*row_],
                        is_within_game ? route_.shown().position() : route_.searched_position(),
                        is_leafing};
    if (listed_->selection && listed_->selection->opens_after.contains(wanted.game)) {
        wanted.after_plies = listed_->selection->opens_after.at(wanted.game);
    }
    effects_.emplace_back(wanted);
}

void Browser::show_route() {
    if (Line shown = route_.shown(); shown.keys() != line().keys()) {
        runner_.take_up(std::make_unique<ExploringTask>(context_, std::move(shown), made_));
    }
}

} // namespace champion::games
