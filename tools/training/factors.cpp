#include "training/factors.h"

#include <map>

namespace champion::training {
namespace {

enum class Sharing : std::uint8_t { half, man, rank, file, square, relation };

/// Rows that give the same name share a row.
using Name = std::pair<Sharing, std::array<int, 5>>;

std::vector<Name> names_of_feature(int feature, const engine::Shape& shape) {
    const int kind = feature % engine::feature_count / 64;
    const Square square(feature % 64);
    std::vector<Name> names{{Sharing::man, {kind}},
                            {Sharing::rank, {kind, square.row()}},
                            {Sharing::file, {kind, square.column()}}};
    if (shape.king_buckets > 1) {
        names.push_back({Sharing::square, {kind, square.index()}});
    }
    return names;
}

std::vector<Name> names_of_relation(int input) {
    const auto [kind, counts, is_own] = engine::describe_input(input);
    const engine::Counts& ranges = engine::relation_ranges[kind];
    std::vector<Name> names;
    for (int place = 0; place < std::ssize(counts) && ranges.at(place) > 1; ++place) {
        names.push_back(
            {Sharing::relation,
             {static_cast<int>(kind), is_own ? 1 : 0, counts[0], place, counts.at(place)}});
    }
    return names;
}

std::vector<Name> names_of(int row, const engine::Shape& shape) {
    if (row >= first_feature_row) {
        return names_of_feature(row - first_feature_row, shape);
    }
    if (row >= first_relation_row) {
        return names_of_relation(row - first_relation_row);
    }
    if (row >= first_output_row && row < output_bias_row) {
        return {
            {Sharing::half, {(row - first_output_row) % 2, row >= first_uncertainty_row ? 1 : 0}}};
    }
    return {};
}

} // namespace

Factors::Factors(const Model& model) : shared(model.rows.count()) {
    for (int row = 0; row < model.rows.count(); ++row) {
        lengths.push_back(model.rows.length_of(row));
    }
    std::map<Name, int> rows_by_name;
    for (int row = 0; row < model.rows.count(); ++row) {
        for (const Name& name : names_of(row, model.shape)) {
            const auto [named, is_new] = rows_by_name.emplace(name, lengths.size());
            if (is_new) {
                lengths.push_back(model.rows.length_of(row));
            }
            shared[row].push_back(named->second);
        }
    }
}

} // namespace champion::training
