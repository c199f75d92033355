#include "desktop/services/games/explorer.h"

#include "chess/book/polyglot.h"
#include "core/os/places.h"
#include "engines/human/prediction.h"

namespace champion::services {
namespace {

using catalogue::OpeningTree;

Expected<OpeningTree> look_up_in_book(const os::Path& book, const Position& position) {
    const auto file = os::InputFile::open(book);
    if (!file) {
        return failure(book == master_book()
                           ? phrase("Explorer", "The master book is in the package gnuchess-book, "
                                                "which is not installed.")
                           : file.error());
    }
    const auto read = [&](std::uint64_t offset, std::span<char> bytes) {
        return file->read_at(offset, bytes).and_then([&](std::size_t count) {
            return count == bytes.size()
                       ? Expected<void>()
                       : failure(
                             phrase("Explorer", "The book has become shorter while it was read."));
        });
    };
    return book::moves_in(read, file->size(), position)
        .map([](const std::vector<book::Entry>& moves) {
            OpeningTree tree;
            for (const auto& [move, weight] : moves) {
                tree.moves.push_back({move, {.games = static_cast<std::uint32_t>(weight)}});
                tree.total.games += static_cast<std::uint32_t>(weight);
            }
            return tree;
        });
}

OpeningTree choices_of(Explorer::Players players, const Line& game) {
    OpeningTree tree{.total = {.games = 1'000'000}};
    for (const human::Choice& choice : human::predict(game, {.rating = players.rating})) {
        tree.moves.push_back(
            {choice.move,
             {.games = static_cast<std::uint32_t>(choice.probability * tree.total.games)}});
    }
    return tree;
}

} // namespace

os::Path master_book() {
    return os::installed_files() / CHAMPION_MASTER_BOOK;
}

Explorer::Explorer(GamesHost& games, LibraryHost& library, QObject* parent)
    : QObject(parent), games_(games), library_(library) {
    connect(&games, &GamesHost::refreshed, this, &Explorer::forget_question);
    connect(&library, &LibraryHost::changed, this, &Explorer::forget_question);
}

void Explorer::forget_question() {
    question_.reset();
    emit changed();
}

void Explorer::ask(Source source, const Line& game) {
    const Position& position = game.position();
    auto* search = std::get_if<games::Search>(&source);
    if (search != nullptr) {
        search->filter.position.reset();
        search->order = {};
    }
    LibraryLink* link = search != nullptr ? games_.link_to(search->shelf) : &library_.link();
    // People's choices depend on the last move too.
    const bool heeds_last_move = std::holds_alternative<Players>(source) && !game.moves().empty();
    const Key key = position.key() + (heeds_last_move ? game.moves().back().bits() : 0);
    if (link == nullptr || question_ == std::pair(source, key)) {
        return;
    }
    question_ = {source, key};
    library::Query query = search != nullptr ? games_.query_for(*search) : library::Query();
    query.filter.position = position;
    link->ask(
        [source, query, game, position](library::Library& library) -> Expected<Answer> {
            if (const auto* players = std::get_if<Players>(&source)) {
                return Answer{source, position, choices_of(*players, game)};
            }
            if (const auto* book = std::get_if<os::Path>(&source)) {
                auto tree = look_up_in_book(*book, position);
                return tree ? Answer{source, position, std::move(*tree)}
                            : Answer{source, position, {}, tree.error()};
            }
            return library::explore(library, query).map([&](OpeningTree tree) {
                return Answer{source, position, std::move(tree)};
            });
        },
        [this, source, position](const Expected<Answer>& answer) {
            answer_ = answer ? *answer : Answer{source, position, {}, answer.error()};
            emit changed();
        },
        questions_.begin());
}

} // namespace champion::services
