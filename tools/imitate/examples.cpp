#include "examples.h"

#include "chess/pgn/reader.h"
#include "chess/rules/legal_moves.h"
#include "core/base/parallel.h"
#include "or_throw.h"

#include <fmt/format.h>

#include <cstring>
#include <span>
#include <stdexcept>

namespace champion::imitation {
namespace {

constexpr std::size_t games_in_a_part = 1'000;

Use use_of_game(std::size_t number) {
    if (number % 20 != 0) {
        return Use::fitting;
    }
    return number % 40 == 0 ? Use::measuring : Use::choosing;
}

/// Calls `copy` with each piece of memory that the cache holds for a position.
void for_each_field(human::Outlook& outlook, const auto& copy) {
    copy(&outlook.at_a_glance, sizeof outlook.at_a_glance);
    copy(&outlook.after_a_pass, sizeof outlook.after_a_pass);
    copy(&outlook.threat, sizeof outlook.threat);
    copy(outlook.moves.data(), std::span(outlook.moves).size_bytes());
}

human::Outlook take_outlook(std::string_view& cached, const Position& position) {
    human::Outlook outlook;
    outlook.moves.resize(count_legal_moves(position));
    for_each_field(outlook, [&](void* field, std::size_t size) {
        if (cached.size() < size) {
            throw std::runtime_error("The cache was made from other games.");
        }
        std::memcpy(field, cached.data(), size);
        cached.remove_prefix(size);
    });
    return outlook;
}

void add_examples(std::vector<Example>& examples, const RatedGame& rated, const auto& look_ahead) {
    const GameTree& tree = rated.game.tree;
    Line line(tree.start());
    for (const NodeId node : tree.path_to(tree.end_of_line())) {
        const Move move = tree.move(node);
        if (move != Move::pass()) {
            Example example{.situation = human::Situation::at_end_of(line),
                            .outlook = look_ahead(line),
                            .player = human::player_to_move(rated.game, tree.parent(node)).value(),
                            .use = rated.use};
            const auto& moves = example.outlook.moves;
            example.chosen = static_cast<std::uint16_t>(
                std::ranges::find(moves, move, &human::MoveOutlook::move) - moves.begin());
            examples.push_back(std::move(example));
        }
        line.play(move);
    }
}

std::vector<Example> examples_of_part(std::span<const RatedGame> games, const os::Path& file) {
    const bool is_cached = !file.empty() && std::filesystem::exists(file);
    std::string bytes = is_cached ? or_throw(os::read_file(file, std::size_t{1} << 30)) : "";
    std::string_view unread = bytes;
    std::vector<Example> examples;
    for (const RatedGame& game : games) {
        add_examples(examples, game, [&](const Line& line) {
            return is_cached ? take_outlook(unread, line.position()) : human::look_ahead(line);
        });
    }
    if (!is_cached && !file.empty()) {
        for (Example& example : examples) {
            for_each_field(example.outlook, [&](const void* field, std::size_t size) {
                bytes.append(static_cast<const char*>(field), size);
            });
        }
        or_throw(os::replace_file(file, bytes).map([] { return true; }));
    }
    return examples;
}

} // namespace

std::vector<RatedGame> read_games(const os::Path& file, std::size_t most) {
    os::InputFile input = or_throw(os::InputFile::open(file));
    pgn::Reader reader([&](std::span<char> buffer) { return input.read(buffer); });
    std::vector<RatedGame> games;
    for (auto reading = reader.next(); reading && games.size() < most; reading = reader.next()) {
        const Game& game = reading->game;
        if (!reading->fault && human::rating_in(game, Color::white) &&
            human::rating_in(game, Color::black)) {
            games.push_back({std::move(reading->game), use_of_game(games.size() + 1)});
        }
    }
    return games;
}

std::deque<Example> examples_of(const std::vector<RatedGame>& games, const os::Path& cache) {
    std::vector<std::vector<Example>> parts((games.size() + games_in_a_part - 1) / games_in_a_part);
    in_parallel(parts.size(), [&](std::size_t part) {
        const std::size_t first = part * games_in_a_part;
        const std::size_t count = std::min(games_in_a_part, games.size() - first);
        const os::Path file = cache / fmt::format("{}-{}.outlooks", first, count);
        parts[part] =
            examples_of_part(std::span(games).subspan(first, count), cache.empty() ? "" : file);
    });
    std::deque<Example> examples;
    for (std::vector<Example>& part : parts) {
        std::ranges::move(part, std::back_inserter(examples));
        part = std::vector<Example>();
    }
    return examples;
}

} // namespace champion::imitation
