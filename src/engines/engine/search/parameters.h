// Every constant that shapes the search. Margins are in the network's centipawns, and reductions in
// 1024ths of a ply. Whatever is named for doubt counts once for each step of the network's
// uncertainty. `champion-tune` can vary all that are not static, and a change here needs a
// match result.
#pragma once

#include "engines/evaluation/score.h"

namespace champion::engine {

struct Parameters {
    // Aspiration windows
    Depth aspiration_from = 4;
    Score aspiration_margin = 16;
    Score aspiration_score_unit = 123; // The margin grows by the square of the score in these.
    int aspiration_growth_percent = 56;
    Depth most_relief_after_failing_high = 3;

    // Internal iterative reduction
    Depth unhashed_reduction_from = 4;

    // Reverse futility
    Depth reverse_futility_until = 9;
    Score reverse_futility_per_ply = 71;
    Score reverse_futility_improving = 56;
    int reverse_futility_trust_percent = 49; // Of the surplus over beta, in the score.
    int reverse_futility_doubt_percent = 16;

    // Razoring
    Depth razoring_until = 3;
    Score razoring_per_ply = 282;
    static constexpr Score razoring_below = 2'000;

    // Null move
    Depth null_move_from = 3;
    int null_move_reduction = 4604;
    int null_move_per_ply = 362;
    int null_move_doubt_relief = 100;
    Score null_move_surplus_per_ply = 182;
    Depth null_move_most_for_surplus = 3;
    static constexpr Depth null_move_only_reduces_from = 6; // Of the depth that it leaves.

    // ProbCut
    Depth probcut_from = 5;
    Depth probcut_reduction = 4;
    Score probcut_margin = 211;

    // Pruning single moves. The late-move count is in 16ths of a move.
    int late_move_base = 52;
    int late_move_per_ply_squared = 16;
    int late_move_worsening_percent = 59;
    int late_move_doubt_percent = 6;
    Depth futility_until = 8;
    Score futility_base = 105;
    Score futility_per_ply = 77;
    int futility_doubt_percent = 15;
    Depth history_pruning_until = 4;
    int history_pruning_per_ply = -3063;
    Score losing_quiet_per_ply_squared = -23;
    Score losing_capture_per_ply = -94;

    // Singular extensions
    Depth singular_from = 6;
    Depth singular_hash_slack = 3;
    Score singular_margin_per_16_plies = 25;
    int singular_depth_percent = 37;
    Score double_extension_margin = 17;
    int most_double_extensions = 8;

    // Late-move reductions
    static constexpr int whole_ply = 1024;
    static constexpr Depth reduction_from = 2;
    int reduction_base = 435;
    int reduction_per_logarithms = 395;
    int noisy_relief = 1074;
    int off_principal_line = 894;
    int expected_cut = 1238;
    int not_improving = 545;
    int once_principal_relief = 738;
    int killer_relief = 893;
    int check_relief = 927;
    int doubt_relief = 112;
    int rescue_relief = 694;
    int noisy_hash_move = 727;
    int reduction_per_shortfall = 100; // For each 16 centipawns.
    Score largest_shortfall = 130;
    int history_per_ply = 9306;
    Depth plies_won_back = 2;

    // Quiescence
    int stand_pat_trust_percent = 47;
    Score quiescence_futility = 178;
    int quiescence_doubt_percent = 13;
    int quiescence_prey_percent = 102;
    Score quiescence_losing_capture = -27;
    int quiescence_captures = 2;

    // The order of moves
    int victim_weight = 17;
    int capture_history_per_centipawn = 47;
    Score sound_capture_allowance = 18;
    int escape_merit = 11'208;
    int check_merit = 8'694;

    // History
    static constexpr int history_limit = 16384;
    int history_bonus_per_ply = 298;
    int history_bonus_offset = -135;
    int history_bonus_limit = 2130;
    int history_malus_percent = 107;
    int history_bonus_per_move_late = 60;
    int most_lateness = 8;

    // Correction history
    static constexpr int correction_limit = 1024;
    static constexpr int correction_divisor = 512;
    int correction_step_limit = 244;
    int correction_step_per_128 = 16;
    int correction_pawn_weight = 37;
    int correction_piece_weight = 36;
    int correction_move_weight = 36;

    // The transposition table
    static constexpr int table_trusted_for_plies = 90; // Of the hundred that draw the game.
    static constexpr Depth tablebase_extra_depth = 6;

    // An evaluation has faded by half when the fifty moves are up.
    static constexpr int fading_plies = 200;

    // Time
    static constexpr int moves_of_overhead = 4; // A busy machine is late for several in a row.
    static constexpr int least_part_of_move_time = 10; // A tenth is left, whatever the overhead.
    // Within the reserve a move costs so little that an increment fills the clock up again.
    static constexpr int least_part_of_clock = 50;
    static constexpr unsigned nodes_before_any_stop = 256;
    static constexpr double moves_left_with_increment = 21;
    static constexpr double moves_left_without_increment = 32;
    static constexpr double increment_share = 0.75;
    static constexpr double hard_over_soft = 4.5;
    static constexpr double largest_share_of_clock = 0.6;
    static constexpr double node_share_base = 1.55;
    static constexpr double node_share_scale = 1.3;
    static constexpr double unsettled_scale = 1.3;
    static constexpr double settling_per_iteration = 0.07;
    static constexpr int settled_after = 7;
    static constexpr double time_per_centipawn_lost = 0.008;
    static constexpr double least_worry = 0.9;
    static constexpr double most_worry = 1.5;

    bool operator==(const Parameters&) const = default;
};

} // namespace champion::engine
