#include "teaching/repertoire/survey.h"

#include "engines/human/prediction.h"

#include <algorithm>

namespace champion::repertoire {
namespace {

/// Nobody needs to be told of a gap that is rarer, so beyond it the model is not asked.
constexpr double rarest = 0.0005;

std::vector<human::Choice> replies_to(const Line& line, double reach, const Repertoire& repertoire,
                                      int rating) {
    if (reach >= rarest) {
        return human::predict(line, {.rating = rating});
    }
    const std::span<const Entry> entries = repertoire.moves_in(line.position());
    std::vector<human::Choice> evenly;
    for (const Entry& entry : entries) {
        evenly.push_back({entry.move, 1 / static_cast<double>(entries.size() + 1)});
    }
    return evenly;
}

void sort_by_probability(std::vector<Branch>& branches) {
    std::ranges::stable_sort(branches, std::greater(), &Branch::probability);
}

} // namespace

Survey survey_of(const Repertoire& repertoire, int rating) {
    constexpr std::size_t most_gaps = 20;
    Survey survey{.positions = repertoire.count_positions()};
    std::map<Key, double> reaches{{Position().key(), 1}};
    std::map<Key, Branch> gaps; // By the position that they lead to.
    repertoire.for_each_position([&](const Line& line) {
        const Position& position = line.position();
        const double reach = reaches[position.key()];
        if (position.turn() == repertoire.side()) {
            if (const auto own = repertoire.moves_in(position); !own.empty()) {
                survey.own_moves.push_back({line, own.front().move, reach});
                reaches[position.after(own.front().move).key()] += reach;
            }
            return;
        }
        for (const human::Choice& reply : replies_to(line, reach, repertoire, rating)) {
            const Position after = position.after(reply.move);
            const double probability = reach * reply.probability;
            reaches[after.key()] += probability;
            if (probability >= rarest && repertoire.moves_in(after).empty()) {
                gaps.try_emplace(after.key(), Branch{line, reply.move}).first->second.probability +=
                    probability;
            }
        }
    });
    for (auto& [key, gap] : gaps) {
        survey.gaps.push_back(std::move(gap));
    }
    sort_by_probability(survey.own_moves);
    sort_by_probability(survey.gaps);
    survey.gaps.resize(std::min(survey.gaps.size(), most_gaps));
    return survey;
}

} // namespace champion::repertoire
