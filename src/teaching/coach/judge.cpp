#include "teaching/coach/judge.h"

#include "chess/arbiter/ending.h"
#include "chess/rules/legal_moves.h"
#include "core/base/text.h"
#include "engines/uci/levels.h"

#include <cmath>
#include <filesystem>

namespace champion::coach {

uci::Request search_by(std::string_view program, const Line& game, Variant variant, Effort effort,
                       Thoroughness thoroughness) {
    constexpr Table<Thoroughness, Table<Effort, std::uint64_t, 4>, 2> stockfish_nodes{
        {{{3'000, 12'000, 18'000, 80'000}, {1'500, 2'500, 6'000, 17'000}}}};

    // Stockfish's nodes are slow and thorough. Most other engines search more in the same time.
    const bool is_stockfish =
        lower_case(std::filesystem::path(program).filename().string()).starts_with("stockfish");
    const std::uint64_t nodes = stockfish_nodes[thoroughness][effort] * (is_stockfish ? 2 : 5) / 2;
    return {.game = game,
            .variant = variant,
            .limits = {.move_time = effort == Effort::close ? 6s : 2s, .nodes = nodes},
            .settings = {{"Level", std::to_string(uci::strongest_level)},
                         {"Hash", "2"},
                         {"Threads", "1"},
                         {"MultiPV", "1"},
                         {"OwnTables", "true"}},
            .new_game = true};
}

double scale_of(std::string_view engine_name) {
    // scripts/fit_chances.py fits both.
    constexpr double ours = 1.71;
    constexpr double recent_stockfish = 1.56;
    const std::vector<std::string_view> words = words_of(engine_name);
    if (!words.empty() && words[0] == "Champion") {
        return ours;
    }
    if (words.size() < 2 || words[0] != "Stockfish") {
        return 1;
    }
    // Its scores were made smaller in version 15.1. Builds in development have no number.
    const bool is_older =
        words[1] == "15" || parse_number<int>(split(words[1], '.')[0]).value_or(99) < 15;
    return is_older ? 1 : recent_stockfish;
}

analysis::Score scaled(analysis::Score score, double scale) {
    constexpr double largest = 50'000; // Well short of a mate.
    if (score.unit == analysis::Score::Unit::centipawns) {
        score.value =
            static_cast<int>(std::lround(std::clamp(score.value * scale, -largest, largest)));
    }
    return score;
}

analysis::Info opinion_in(const uci::Answer& answer) {
    analysis::Info info = answer.info.value_or(analysis::Info());
    if (info.variation.empty() || info.variation.front() != answer.move) {
        info.variation = {answer.move};
    }
    return info;
}

void queen_doomed_pawns(std::vector<Move>& line, Position position, std::size_t from_ply) {
    for (std::size_t ply = 0; ply + 1 < line.size(); position = position.after(line[ply++])) {
        const Move move = line[ply];
        if (!move.is_promotion() || line[ply + 1].to() != move.to() || ply < from_ply) {
            continue;
        }
        const Move queening = Move::promotion(move.from(), move.to(), Role::queen);
        const bool is_knights_check =
            move.promoted_to() == Role::knight && position.after(move).in_check();
        if (!is_knights_check && is_legal(position.after(queening), line[ply + 1])) {
            line[ply] = queening;
        }
    }
}

std::optional<analysis::Info> opinion_without_search(const Line& game) {
    const auto ending = ending_of(game);
    if (!ending) {
        return std::nullopt;
    }
    return analysis::Info{.score = {ending->result == Result::draw
                                        ? analysis::Score::Unit::centipawns
                                        : analysis::Score::Unit::mate}};
}

} // namespace champion::coach
