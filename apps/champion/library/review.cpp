#include "filter_options.h"
#include "judge_pool.h"
#include "library/subcommands.h"
#include "storage/library/queries.h"
#include "storage/library/reviews.h"

#include <nlohmann/json.hpp>

namespace champion::cli {
namespace {

struct BulkReviewCall {
    FilterOptions filters;
    std::size_t last = SIZE_MAX;
    JudgeChoice judge;
    bool is_full = false;
    bool json = false;
};

Expected<void> review_and_store(library::Library& library, library::GameId id, JudgePool& judges,
                                const BulkReviewCall& call, const Message& title) {
    return library::load_game(library, id).and_then([&](const library::StoredGame& stored) {
        // It has a review by now if a game with the same moves came before it.
        coach::Review review =
            coach::review_of(stored.game, call.judge.program, stored.users_side, stored.review,
                             call.is_full ? coach::Thoroughness::full : coach::Thoroughness::brisk);
        return judges.finish(review, title).and_then([&] {
            const GameTree& tree = stored.game.tree;
            return library::store_review(library, {.line = tree.line_to(tree.end_of_line()),
                                                   .record = review.record(),
                                                   .accuracy = review.accuracy(),
                                                   .game_id = stored.id});
        });
    });
}

Status run_bulk_review(const BulkReviewCall& call) {
    library::Library library = open_library();
    auto own = query_of(call.filters, library).and_then([&](library::Query query) {
        query.filter.is_users = query.filter.is_users || query.filter.player.empty();
        query.order = catalogue::newest_first;
        return library::find_games(library, query);
    });
    const auto games = own.and_then([&](std::span<const library::GameId> all) {
        return library::without_review(library, all.first(std::min(call.last, all.size())));
    });
    if (!games) {
        return complain(games.error());
    }
    if (own->empty() && call.filters.filter.player.empty()) {
        complain(phrase("Command", "note: none of the games is yours. Say who you are with: "
                                   "champion library names --add NAME"));
    }
    JudgePool judges(call.judge);
    Expected<void> done;
    std::size_t reviewed = 0;
    while (done && reviewed < games->size()) {
        done =
            review_and_store(library, (*games)[reviewed], judges, call,
                             phrase("Command", "game %1 of %2").with(reviewed + 1, games->size()));
        reviewed += done ? 1 : 0;
    }
    print_result(call.json, {{"reviewed", reviewed}},
                 phrase("Command", "Reviewed %1.").with(games_counted(reviewed)));
    return status_of(done);
}

} // namespace

Action add_library_review(CLI::App& command) {
    auto call = std::make_shared<BulkReviewCall>();
    add_last_option(command, call->last);
    add_filter_options(command, call->filters, "Only the games that reach this position");
    add_judge_choice(command, call->judge);
    command.add_flag("--full", call->is_full, "Search as deeply as Analyse does, which is slower");
    add_json_flag(command, call->json);
    return [call] { return run_bulk_review(*call); };
}

} // namespace champion::cli
