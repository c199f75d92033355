#include "examiner.h"

#include "chess/notation/fen.h"
#include "chess/notation/move_writer.h"
#include "chess/rules/legal_moves.h"
#include "core/os/places.h"

#include <fmt/format.h>

namespace champion::proofreading {

Examiner::Engine::Engine(const std::string& program)
    : player({{os::find_program(program).value_or(program).string()}, {{"Hash", "4"}}}) {}

Examiner::Examiner(const std::string& engine, const std::string& second_engine,
                   const std::string& table_folder)
    : engine_(engine), second_engine_(second_engine), tables_(table_folder) {}

std::string Examiner::accepted_moves(const lessons::Exercise& exercise, std::uint64_t nodes) {
    constexpr std::size_t most_listed = 5;
    const auto moves = lessons::moves_that_solve(exercise, at(nodes));
    std::string list;
    for (const Move move : moves) {
        list += (list.empty() ? "" : " ") + write_move(exercise.start, move);
    }
    return moves.size() <= most_listed
               ? list
               : fmt::format("{} of {} moves", moves.size(), count_legal_moves(exercise.start));
}

analysis::Info Examiner::ask(Engine& engine, const Line& game, std::uint64_t nodes) {
    if (tablebases::is_covered(game.position())) {
        tables_.prepare(tablebases::material_in(game.position()));
        return tablebases::perfect_line(tables_, game.position()).value();
    }
    const std::pair question(game.keys(), nodes);
    if (const auto found = engine.known.find(question); found != engine.known.end()) {
        return found->second;
    }
    if (const auto woken = engine.player.wake(); !woken) {
        throw std::runtime_error(woken.error().english());
    }
    const auto reply =
        engine.player.ask({.game = game, .limits = {.nodes = nodes}, .new_game = true});
    if (!reply.answer || !reply.answer->info) {
        throw std::runtime_error("The engine gave no score for " + to_fen(game.position()));
    }
    return engine.known[question] = *reply.answer->info;
}

} // namespace champion::proofreading
