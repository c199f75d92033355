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
    Score aspiration_margin = 14;
    Score aspiration_score_unit = 128; // The margin grows by the square of the score in these.
    int aspiration_growth_percent = 50;
    Depth most_relief_after_failing_high = 3;

    // Internal iterative reduction
    Depth unhashed_reduction_from = 4;

    // Reverse futility
    Depth reverse_futility_until = 9;
    Score reverse_futility_per_ply = 72;
    Score reverse_futility_improving = 62;
    int reverse_futility_trust_percent = 50; // Of the surplus over beta, in the score.
    int reverse_futility_doubt_percent = 15;

    // Razoring
    Depth razoring_until = 3;
    Score razoring_per_ply = 280;
    static constexpr Score razoring_below = 2'000;

    // Null move
    Depth null_move_from = 3;
    int null_move_reduction = 4096;
    int null_move_per_ply = 342;
    int null_move_doubt_relief = 100;
    Score null_move_surplus_per_ply = 200;
    Depth null_move_most_for_surplus = 3;
    static constexpr Depth null_move_verified_from = 14;
    static constexpr int null_move_barred_percent = 75; // Of the depth, while it is verified.

    // ProbCut
    Depth probcut_from = 5;
    Depth probcut_reduction = 4;
    Score probcut_margin = 200;

    // Pruning single moves. The late-move count is in 16ths of a move.
    int late_move_base = 48;
    int late_move_per_ply_squared = 16;
    int late_move_worsening_percent = 50;
    int late_move_doubt_percent = 6;
    Depth futility_until = 8;
    Score futility_base = 110;
    Score futility_per_ply = 95;
    int futility_doubt_percent = 15;
    Depth history_pruning_until = 4;
    int history_pruning_per_ply = -2600;
    Score losing_quiet_per_ply_squared = -24;
    Score losing_capture_per_ply = -95;

    // Singular extensions
    Depth singular_from = 6;
    Depth singular_hash_slack = 3;
    Score singular_margin_per_16_plies = 22;
    int singular_depth_percent = 45;
    Score double_extension_margin = 16;
    int most_double_extensions = 8;
    static constexpr Depth shortening_of_one_among_several = 2;

    // Late-move reductions
    static constexpr int whole_ply = 1024;
    static constexpr Depth reduction_from = 2;
    int reduction_base = 461;
    int reduction_per_logarithms = 418;
    int noisy_relief = 1000;
    int off_principal_line = 850;
    int expected_cut = 1300;
    int not_improving = 600;
    int once_principal_relief = 700;
    int killer_relief = 900;
    int check_relief = 900;
    int doubt_relief = 120;
    int rescue_relief = 700;
    int noisy_hash_move = 700;
    int many_cutoffs = 3;
    int many_cutoffs_below = 750;
    int history_per_ply = 9000;
    Score deeper_research_margin = 45;
    Score deeper_research_per_ply = 2;
    Score shallower_research_margin = 8;

    // Quiescence
    int stand_pat_trust_percent = 50;
    Score quiescence_futility = 160;
    int quiescence_doubt_percent = 12;
    int quiescence_prey_percent = 100;
    Score quiescence_losing_capture = -30;
    int quiescence_captures = 2;

    // The order of moves
    int victim_weight = 16;
    int capture_history_per_centipawn = 48;
    Score sound_capture_allowance = 20;
    int escape_merit = 12'000;
    int check_merit = 9'000;

    // History
    static constexpr int history_limit = 16384;
    int history_bonus_per_ply = 260;
    int history_bonus_offset = -130;
    int history_bonus_limit = 2200;
    int history_malus_percent = 100;
    int unanswered_bonus_percent = 50;
    int unanswered_follow_up_percent = 40;
    int trend_bonus_per_centipawn = 6;
    int trend_bonus_offset = 250;
    int trend_bonus_least = -700;
    int trend_bonus_most = 900;

    // Correction history
    static constexpr int correction_limit = 1024;
    static constexpr int correction_divisor = 512;
    int correction_step_limit = 256;
    int correction_step_per_128 = 16;
    int correction_pawn_weight = 44;
    int correction_piece_weight = 32;
    int correction_move_weight = 32;

    // The transposition table
    static constexpr int table_trusted_for_plies = 90; // Of the hundred that draw the game.
    static constexpr Depth tablebase_extra_depth = 6;

    // An evaluation has faded by half when the fifty moves are up.
    static constexpr int fading_plies = 200;

    // Time
    static constexpr int moves_of_overhead = 4; // A busy machine is late for several in a row.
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
