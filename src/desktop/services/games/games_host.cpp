#include "desktop/services/games/games_host.h"

#include "core/base/overloaded.h"

#include <ranges>

namespace champion::services {
namespace {

using games::Shelf;

std::span<const games::GameId> page_of(std::span<const games::GameId> all, std::size_t page) {
    const auto rest = all.subspan(std::min(all.size(), page * GamesHost::rows_in_a_page));
    return rest.first(std::min(rest.size(), GamesHost::rows_in_a_page));
}

bool has_shelf(const catalogue::Overview& library, Shelf shelf) {
    return shelf.kind != Shelf::Kind::collection ||
           std::ranges::count(library.collections, shelf.collection, &catalogue::Collection::id) >
               0;
}

} // namespace

GamesHost::GamesHost(const Engines& engines, LibraryHost& library, LibraryJobs& jobs,
                     Worker& past_games, os::Path cache)
    : ActivityHost(engines),
      library_(library),
      jobs_(jobs),
      past_games_(past_games),
      cache_(std::move(cache)) {
    connect(&library, &LibraryHost::changed, this, &GamesHost::follow_library);
    connect(&jobs, &LibraryJobs::filling, this, [this](catalogue::CollectionId collection) {
        go_to_when_there({Shelf::Kind::collection, collection});
    });
    connect(&jobs, &LibraryJobs::name_claimed, this,
            [this] { go_to_when_there({Shelf::Kind::mine}); });
}

void GamesHost::send(const games::Event& event) {
    games::Effects effects = browser_.handle(event);
    emit changed();
    for (games::Effect& effect : effects) {
        std::visit(Overloaded{
                       [this](output::Effect& common) { carry_out(std::move(common)); },
                       [this](games::effect::Find& wanted) { find(wanted); },
                       [this](games::effect::Preview& wanted) { preview(wanted); },
                       [this](games::effect::Open& wanted) { open(wanted); },
                   },
                   effect);
    }
}

void GamesHost::set_in_view(bool is_in_view) {
    is_in_view_ = is_in_view;
    if (!is_in_view) {
        return;
    }
    if (library_.is_known() && is_stale_) {
        follow_library();
    }
    if (file_ && file_->index() != nullptr) {
        file_->look_for_changes();
    }
    // A game that has just ended may still be on its way.
    past_games_.post([] { return true; },
                     [library = &library_](bool) { library->look_for_changes(); });
}

void GamesHost::go_to_when_there(Shelf shelf) {
    awaited_shelf_ = shelf;
    follow_library();
}

Shelf GamesHost::usual_shelf() const {
    const catalogue::Overview& all = library_.overview();
    return {all.users_games > 0 || all.games == 0 ? Shelf::Kind::mine : Shelf::Kind::all};
}

void GamesHost::follow_library() {
    is_stale_ = !is_in_view_;
    if (is_stale_) {
        return;
    }
    if (!std::exchange(has_purged_, true) && !library_.overview().deletions.empty()) {
        jobs_.purge();
    }
    const Shelf before = browser_.search().shelf;
    Shelf shelf = before;
    if (awaited_shelf_ && has_shelf(library_.overview(), *awaited_shelf_)) {
        shelf = *std::exchange(awaited_shelf_, std::nullopt);
    } else if (!has_shelf(library_.overview(), shelf) || (!browser_.listed() && shelf == Shelf())) {
        shelf = usual_shelf();
    }
    const bool stays_on_insights = browser_.shows_insights() && shelf.kind == Shelf::Kind::mine;
    send(shelf == before ? games::Event(games::event::Refresh{})
                         : games::event::ChooseShelf{shelf});
    if (stays_on_insights) {
        send(games::event::ShowInsights{});
    }
    emit refreshed();
}

std::unique_ptr<OpenedFile> GamesHost::open(GameSource source) const {
    return std::make_unique<OpenedFile>(std::move(source),
                                        OpenedFile::Folders{cache_, library_.folder()});
}

void GamesHost::list_file(std::unique_ptr<OpenedFile> file) {
    adopt_file(std::move(file));
    awaited_shelf_.reset();
    first_rows_.clear();
    ++edition_;
    send(games::event::FileOpened{});
    emit refreshed();
}

void GamesHost::adopt_file(std::unique_ptr<OpenedFile> file) {
    file_ = std::move(file);
    connect(file_.get(), &OpenedFile::changed, this, &GamesHost::follow_file);
    connect(file_.get(), &OpenedFile::fetched, this, &GamesHost::fetched);
    connect(
        file_.get(), &OpenedFile::outdated, this,
        [this] {
            if (file_) {
                adopt_file(open(file_->source()));
            }
        },
        Qt::QueuedConnection);
}

void GamesHost::close_file() {
    if (browser_.search().shelf.is_file()) {
        send(games::event::ChooseShelf{usual_shelf()});
    }
    file_.reset();
    emit changed();
}

void GamesHost::follow_file() {
    if (!file_->is_loading() && file_->index() == nullptr) { // It is no longer a list.
        QMetaObject::invokeMethod(this, &GamesHost::close_file, Qt::QueuedConnection);
    } else if (browser_.search().shelf.is_file()) {
        send(games::event::Refresh{});
        emit refreshed();
    } else {
        emit changed();
    }
}

std::size_t GamesHost::size_of(Shelf shelf) const {
    const catalogue::Overview& all = library_.overview();
    switch (shelf.kind) {
    case Shelf::Kind::mine: return all.users_games;
    case Shelf::Kind::all: return all.games;
    case Shelf::Kind::file: return file_ ? file_->size() : 0;
    case Shelf::Kind::collection: break;
    }
    const auto found =
        std::ranges::find(all.collections, shelf.collection, &catalogue::Collection::id);
    return found != all.collections.end() ? found->games : 0;
}

LibraryLink* GamesHost::link_to(Shelf shelf) const {
    if (shelf.is_file()) {
        return file_ ? file_->index() : nullptr;
    }
    return &library_.link();
}

library::Query GamesHost::query_for(const games::Search& search) const {
    library::Query query{.filter = search.filter, .order = search.order};
    query.filter.is_users = search.shelf.kind == Shelf::Kind::mine;
    if (search.shelf.kind == Shelf::Kind::collection) {
        query.collection = search.shelf.collection;
    } else if (search.shelf.is_file()) {
        query.other_names = library_.overview().users_names;
    }
    if (search.selection) {
        std::ranges::copy(std::views::keys(search.selection->opens_after),
                          std::back_inserter(query.among));
    }
    return query;
}

void GamesHost::find(const games::effect::Find& wanted) {
    using Answer = std::pair<games::GameList, Rows>;
    LibraryLink* link = link_to(wanted.search.shelf);
    if (link == nullptr) { // It is being read again, and the search follows.
        return;
    }
    link->ask(
        [query = query_for(wanted.search)](library::Library& library) {
            return library::find_games(library, query).and_then([&](LibraryHost::Games found) {
                const auto all = std::make_shared<const LibraryHost::Games>(std::move(found));
                return library::list_games(library, page_of(*all, 0), query.other_names)
                    .map([&](Rows rows) { return Answer(all, std::move(rows)); });
            });
        },
        [this, ticket = wanted.ticket](const Expected<Answer>& answer) {
            first_rows_ = answer ? answer->second : Rows();
            fault_ = first_rows_.empty() ? "" : fault_;
            ++edition_;
            send(games::event::Found{
                ticket, answer ? answer->first : std::make_shared<const LibraryHost::Games>()});
        },
        finds_.begin());
}

void GamesHost::find(const games::Search& search,
                     std::function<void(LibraryHost::Games)> use) const {
    if (LibraryLink* link = link_to(search.shelf)) {
        link->ask([query = query_for(search)](
                      library::Library& library) { return library::find_games(library, query); },
                  [use = std::move(use)](Expected<LibraryHost::Games> found) {
                      if (found) {
                          use(std::move(*found));
                      }
                  });
    }
}

void GamesHost::list_page(std::size_t page, std::function<void(Rows)> use,
                          std::function<bool()> is_wanted) {
    const games::Search& search = browser_.listed().value();
    if (LibraryLink* link = link_to(search.shelf)) {
        link->ask(
            [all = browser_.games(), page,
             names = query_for(search).other_names](library::Library& library) {
                return library::list_games(library, page_of(*all, page), names);
            },
            [use = std::move(use)](Expected<Rows> rows) { use(std::move(rows).value_or(Rows())); },
            std::move(is_wanted));
    }
}

void GamesHost::preview(const games::effect::Preview& wanted) {
    LibraryLink* link = link_to(wanted.shelf);
    if (link == nullptr) {
        return;
    }
    link->ask([game = wanted.game](
                  library::Library& library) { return library::load_game(library, game); },
              [this, id = wanted.game](const Expected<library::StoredGame>& stored) {
                  if (stored) {
                      const Game& game = stored->game;
                      fault_ = OpenedFile::fault_in(game);
                      send(games::event::Previewed{
                          id, game.tree.line_to(game.tree.end_of_line()),
                          catalogue::users_side_in(catalogue::summary_by_tags(game),
                                                   library_.overview().users_names)});
                  }
              },
              previews_.begin());
}

void GamesHost::open(const games::effect::Open& wanted) {
    const FetchedGame wish{.is_from_list = true,
                           .is_leafing = wanted.is_leafing,
                           .at = wanted.at,
                           .after_plies = wanted.after_plies};
    if (!wanted.shelf.is_file()) {
        library_.link().ask(
            [game = wanted.game](library::Library& library) {
                return library::load_game(library, game);
            },
            [this, wish](const Expected<library::StoredGame>& stored) {
                if (stored) {
                    FetchedGame game = wish;
                    game.stored = *stored;
                    emit fetched(game);
                }
            });
    } else if (link_to(wanted.shelf) != nullptr) {
        file_->fetch(wanted.game, wish);
    }
}

} // namespace champion::services
