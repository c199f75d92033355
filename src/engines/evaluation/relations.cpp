#include "engines/evaluation/relations.h"

namespace champion::engine {

RelationInput describe_input(int input) {
    std::size_t kind = 0;
    while (inputs_of_relations(kind + 1) <= input) {
        ++kind;
    }
    const Counts& ranges = relation_ranges.values.at(kind);
    Counts counts{};
    int mix = (input - inputs_of_relations(kind)) / 2;
    for (std::size_t place = counts.size(); place-- > 0; mix /= ranges.at(place)) {
        counts.at(place) = mix % ranges.at(place);
    }
    return {static_cast<Relation>(kind), counts, input % 2 == 0};
}

} // namespace champion::engine
