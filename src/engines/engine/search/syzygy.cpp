#include "engines/engine/search/syzygy.h"

#include "chess/rules/legal_moves.h"

#include <tbprobe.h>

#include <limits>
#include <mutex>

namespace champion::engine::syzygy {
namespace {

// Fathom crashes if it is freed and opened again, or probed after opening nothing. So it is never
// closed, and this says whether to ask it.
int men_covered = 0;

bool is_covered(const Position& position) {
    return position.occupied().count() <= men_covered && position.castling_rooks().empty();
}

/// Calls one of Fathom's probes, which all start with the same twelve arguments.
unsigned ask(auto probe, const Position& position, auto... more) {
    const auto bits = [&](auto kind) { return position.pieces(kind).bits(); };
    const int clock = std::min(position.halfmove_clock(), 100); // Fathom keeps it in one byte.
    return probe(bits(Color::white), bits(Color::black), bits(Role::king), bits(Role::queen),
                 bits(Role::rook), bits(Role::bishop), bits(Role::knight), bits(Role::pawn), clock,
                 0, position.en_passant().value_or(Square()).index(),
                 position.turn() == Color::white, more...);
}

TableResult verdict_of(unsigned wdl) {
    if (wdl == TB_WIN) {
        return TableResult::win;
    }
    return wdl == TB_LOSS ? TableResult::loss : TableResult::draw;
}

Move move_of(const Position& position, unsigned result) {
    const unsigned promotes = TB_GET_PROMOTES(result);
    return move_between(position, Square(static_cast<int>(TB_GET_FROM(result))),
                        Square(static_cast<int>(TB_GET_TO(result))),
                        promotes == TB_PROMOTES_NONE ? std::nullopt
                                                     : std::optional(promotion_roles[promotes - 1]))
        .value_or(Move{});
}

/// Higher is better: win soonest, lose latest. A win that the fifty-move rule spoils is still worth
/// more than a plain draw, since the opponent may slip.
int preference(unsigned result) {
    const int outcome = static_cast<int>(TB_GET_WDL(result)) - TB_DRAW;
    return outcome * (10'000 - static_cast<int>(TB_GET_DTZ(result)));
}

} // namespace

int open(const std::string& path) {
    men_covered = !path.empty() && tb_init(path.c_str()) ? static_cast<int>(TB_LARGEST) : 0;
    return men_covered;
}

int most_men() {
    return men_covered;
}

std::optional<TableResult> probe(const Position& position) {
    const unsigned wdl = is_covered(position) ? ask(tb_probe_wdl, position) : TB_RESULT_FAILED;
    return wdl == TB_RESULT_FAILED ? std::nullopt : std::optional(verdict_of(wdl));
}

std::optional<BestMoves> probe_root(const Position& position, std::span<const Move> candidates) {
    if (!is_covered(position) || candidates.empty()) {
        return std::nullopt;
    }
    static std::mutex not_thread_safe;
    const std::scoped_lock lock(not_thread_safe);
    std::array<unsigned, TB_MAX_MOVES> results{};
    if (ask(tb_probe_root, position, results.data()) == TB_RESULT_FAILED) {
        return std::nullopt;
    }
    std::vector found(results.begin(), std::ranges::find(results, TB_RESULT_FAILED));
    std::erase_if(found, [&](unsigned result) {
        return std::ranges::count(candidates, move_of(position, result)) == 0;
    });
    if (found.empty()) {
        return std::nullopt;
    }
    const unsigned best = std::ranges::max(found, {}, preference);
    BestMoves answer{verdict_of(TB_GET_WDL(best)), {}};
    for (const unsigned result : found) {
        if (preference(result) == preference(best)) {
            answer.moves.push_back(move_of(position, result));
        }
    }
    return answer;
}

} // namespace champion::engine::syzygy
