#include "chess/openings/openings.h"

#include "chess/openings/naming.h"
#include "chess/pgn/reader.h"
#include "chess/rules/legal_moves.h"

#include <bitset>
#include <map>
#include <unordered_map>
#include <unordered_set>

// NOLINTBEGIN(misc-use-internal-linkage): generated.
namespace champion::embedded {

std::span<const std::byte> eco_lines();
std::span<const std::byte> own_opening_lines();

} // namespace champion::embedded
// NOLINTEND(misc-use-internal-linkage)

namespace champion::openings {
namespace {

struct Index {
    std::unordered_map<Key, Opening> openings;

    // Of the named positions. The bits rule most others out at a glance.
    std::unordered_set<std::uint64_t> occupancies;
    std::bitset<1 << 16> has_occupancy;
};

std::size_t bit_for(Bitboard occupied) {
    return occupied.bits() * 0x9e3779b97f4a7c15 >> 48;
}

/// Our own come last, and so outrank the others.
void for_each_named_game(const auto& use) {
    for (const auto pgn : {embedded::eco_lines(), embedded::own_opening_lines()}) {
        for (const pgn::Reading& reading :
             pgn::read_all({reinterpret_cast<const char*>(pgn.data()), pgn.size()})) {
            if (!reading.fault && reading.game.tags.has("ECO")) {
                use(reading.game);
            }
        }
    }
}

const Index& names() {
    static const Index index = [] {
        Index all;
        for_each_named_game([&](const Game& game) {
            const Position position = game.tree.position_at(game.tree.end_of_line());
            all.openings[position.key()] = modern_naming(
                game.tags.get("ECO"), game.tags.get("Opening"), game.tags.get("Variation"));
            all.occupancies.insert(position.occupied().bits());
            all.has_occupancy.set(bit_for(position.occupied()));
        });
        return all;
    }();
    return index;
}

const Opening* find_opening(Key key) {
    const auto found = names().openings.find(key);
    return found != names().openings.end() ? &found->second : nullptr;
}

} // namespace

std::vector<NamedLine> lines_by_name() {
    std::map<std::string, std::vector<Move>> shortest;
    for_each_named_game([&](const Game& game) {
        const Line line = game.tree.line_to(game.tree.end_of_line());
        const Opening* opening = opening_at(line.position());
        if (opening == nullptr || line.moves().empty() || is_checkmate(line.position())) {
            return;
        }
        std::vector<Move>& moves = shortest[opening->name];
        moves = moves.empty() || line.moves().size() < moves.size() ? line.moves() : moves;
    });
    std::vector<NamedLine> lines;
    lines.reserve(shortest.size());
    for (auto& [name, moves] : shortest) {
        lines.push_back({name, std::move(moves)});
    }
    return lines;
}

std::vector<std::vector<Move>> named_lines() {
    std::vector<std::vector<Move>> lines;
    for_each_named_game([&](const Game& game) {
        lines.push_back(game.tree.line_to(game.tree.end_of_line()).moves());
    });
    return lines;
}

bool may_have_name(Bitboard occupied) {
    const Index& index = names();
    return index.has_occupancy[bit_for(occupied)] && index.occupancies.contains(occupied.bits());
}

const Opening* opening_at(const Position& position) {
    return find_opening(position.key());
}

const Opening* opening_of(const Line& game) {
    for (auto key = game.keys().rbegin(); key != game.keys().rend() && *key != Position().key();
         ++key) {
        if (const Opening* opening = find_opening(*key)) {
            return opening;
        }
    }
    return nullptr;
}

std::string_view lesson_for(const Opening& opening) {
    struct Range {
        std::string_view first;
        std::string_view last;
        std::string_view lesson;
    };
    constexpr auto ranges = std::to_array<Range>({{"A04", "A09", "reti"},
                                                  {"A10", "A39", "english"},
                                                  {"A43", "A44", "benoni"},
                                                  {"A56", "A79", "benoni"},
                                                  {"A80", "A99", "dutch"},
                                                  {"B01", "B01", "scandinavian"},
                                                  {"B02", "B05", "alekhine"},
                                                  {"B06", "B09", "pirc"},
                                                  {"B10", "B19", "caro-kann"},
                                                  {"B20", "B99", "sicilian"},
                                                  {"C00", "C19", "french"},
                                                  {"C20", "C29", "open-games"},
                                                  {"C30", "C39", "kings-gambit"},
                                                  {"C41", "C41", "philidor-defence"},
                                                  {"C47", "C49", "four-knights"},
                                                  {"C51", "C52", "evans-gambit"},
                                                  {"C50", "C59", "italian"},
                                                  {"C40", "C46", "open-games"},
                                                  {"C60", "C99", "ruy-lopez"},
                                                  {"D10", "D19", "slav"},
                                                  {"D20", "D29", "queens-gambit-accepted"},
                                                  {"D43", "D49", "slav"},
                                                  {"D30", "D69", "queens-gambit-declined"},
                                                  {"D70", "D99", "grunfeld"},
                                                  {"E01", "E09", "catalan"},
                                                  {"E12", "E19", "queens-indian"},
                                                  {"E20", "E59", "nimzo-indian"},
                                                  {"E60", "E99", "kings-indian"}});
    using Named = std::pair<std::string_view, std::string_view>;
    for (const auto& [name, lesson] : {Named{"London System", "london"},
                                       {"Catalan Opening", "catalan"},
                                       {"Stafford", "meeting-the-stafford"},
                                       {"Englund", "meeting-the-englund"}}) {
        if (opening.name.find(name) != std::string::npos) {
            return lesson;
        }
    }
    const auto* range = std::ranges::find_if(ranges, [&](const Range& each) {
        return opening.eco >= each.first && opening.eco <= each.last;
    });
    return range != ranges.end() ? range->lesson : "";
}

} // namespace champion::openings
