#include "training/tunables.h"

#include "core/os/files.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace champion::training {
namespace {

// clang-format off
#define TUNABLE(name) Tunable{#name, &engine::Parameters::name}
// clang-format on
constexpr std::array all_tunables{
    TUNABLE(aspiration_from),
    TUNABLE(aspiration_margin),
    TUNABLE(aspiration_score_unit),
    TUNABLE(aspiration_growth_percent),
    TUNABLE(most_relief_after_failing_high),
    TUNABLE(unhashed_reduction_from),
    TUNABLE(reverse_futility_until),
    TUNABLE(reverse_futility_per_ply),
    TUNABLE(reverse_futility_improving),
    TUNABLE(reverse_futility_trust_percent),
    TUNABLE(reverse_futility_doubt_percent),
    TUNABLE(razoring_until),
    TUNABLE(razoring_per_ply),
    TUNABLE(null_move_from),
    TUNABLE(null_move_reduction),
    TUNABLE(null_move_per_ply),
    TUNABLE(null_move_doubt_relief),
    TUNABLE(null_move_surplus_per_ply),
    TUNABLE(null_move_most_for_surplus),
    TUNABLE(probcut_from),
    TUNABLE(probcut_reduction),
    TUNABLE(probcut_margin),
    TUNABLE(late_move_base),
    TUNABLE(late_move_per_ply_squared),
    TUNABLE(late_move_worsening_percent),
    TUNABLE(late_move_doubt_percent),
    TUNABLE(futility_until),
    TUNABLE(futility_base),
    TUNABLE(futility_per_ply),
    TUNABLE(futility_doubt_percent),
    TUNABLE(history_pruning_until),
    TUNABLE(history_pruning_per_ply),
    TUNABLE(losing_quiet_per_ply_squared),
    TUNABLE(losing_capture_per_ply),
    TUNABLE(singular_from),
    TUNABLE(singular_hash_slack),
    TUNABLE(singular_margin_per_16_plies),
    TUNABLE(singular_depth_percent),
    TUNABLE(double_extension_margin),
    TUNABLE(most_double_extensions),
    TUNABLE(reduction_base),
    TUNABLE(reduction_per_logarithms),
    TUNABLE(noisy_relief),
    TUNABLE(off_principal_line),
    TUNABLE(expected_cut),
    TUNABLE(not_improving),
    TUNABLE(once_principal_relief),
    TUNABLE(killer_relief),
    TUNABLE(check_relief),
    TUNABLE(doubt_relief),
    TUNABLE(rescue_relief),
    TUNABLE(noisy_hash_move),
    TUNABLE(reduction_per_shortfall),
    TUNABLE(largest_shortfall),
    TUNABLE(history_per_ply),
    TUNABLE(plies_won_back),
    TUNABLE(stand_pat_trust_percent),
    TUNABLE(quiescence_futility),
    TUNABLE(quiescence_doubt_percent),
    TUNABLE(quiescence_prey_percent),
    TUNABLE(quiescence_losing_capture),
    TUNABLE(quiescence_captures),
    TUNABLE(victim_weight),
    TUNABLE(capture_history_per_centipawn),
    TUNABLE(sound_capture_allowance),
    TUNABLE(escape_merit),
    TUNABLE(check_merit),
    TUNABLE(history_bonus_per_ply),
    TUNABLE(history_bonus_offset),
    TUNABLE(history_bonus_limit),
    TUNABLE(history_malus_percent),
    TUNABLE(history_bonus_per_move_late),
    TUNABLE(most_lateness),
    TUNABLE(correction_step_limit),
    TUNABLE(correction_step_per_128),
    TUNABLE(correction_pawn_weight),
    TUNABLE(correction_piece_weight),
    TUNABLE(correction_move_weight),
};
#undef TUNABLE

static_assert(all_tunables.size() * sizeof(int) == sizeof(engine::Parameters),
              "A parameter is missing from the list.");

} // namespace

double Tunable::within_bounds(double value) const {
    const double today = engine::Parameters().*field;
    const double sign = today < 0 ? -1 : 1;
    return sign * std::clamp(sign * value, std::ceil(sign * today / 4), sign * today * 4);
}

std::span<const Tunable> tunables() {
    return all_tunables;
}

Tuning::Tuning() {
    for (const Tunable& tunable : all_tunables) {
        values.push_back(engine::Parameters().*tunable.field);
    }
}

Expected<Tuning, std::string> Tuning::read(const std::filesystem::path& path) try {
    const auto text = os::read_file(path, 1 << 20);
    if (!text) {
        return failure(text.error().english());
    }
    const auto file = nlohmann::json::parse(*text);
    Tuning tuning;
    tuning.pairs_played = file.value("pairs_played", tuning.pairs_played);
    for (const auto& [name, value] : file.at("values").items()) {
        const auto* known = std::ranges::find(all_tunables, name, &Tunable::name);
        if (known == all_tunables.end()) {
            return failure(fmt::format("{}: there is no parameter '{}'", path.string(), name));
        }
        const auto number = value.get<double>();
        if (known->within_bounds(number) != number) {
            return failure(
                fmt::format("{}: {} is too far from today's value", path.string(), name));
        }
        tuning.values.at(known - all_tunables.begin()) = number;
    }
    return tuning;
} catch (const nlohmann::json::exception& error) {
    return failure(fmt::format("{}: {}", path.string(), error.what()));
}

Expected<void, std::string> Tuning::write(const std::filesystem::path& path) const {
    nlohmann::ordered_json file{{"pairs_played", pairs_played}};
    for (std::size_t i = 0; i < values.size(); ++i) {
        file["values"][std::string(all_tunables.at(i).name)] = values[i];
    }
    return os::replace_file(path, file.dump(2) + '\n').map_error(&Message::english);
}

engine::Parameters Tuning::rounded() const {
    engine::Parameters parameters;
    for (std::size_t i = 0; i < values.size(); ++i) {
        parameters.*all_tunables.at(i).field = static_cast<int>(std::lround(values[i]));
    }
    return parameters;
}

} // namespace champion::training
