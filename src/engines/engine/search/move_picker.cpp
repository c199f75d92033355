#include "engines/engine/search/move_picker.h"

#include "chess/rules/exchange.h"
#include "chess/rules/legal_moves.h"
#include "engines/evaluation/aiming.h"

namespace champion::engine {
namespace {

constexpr int index_range = 512;
constexpr int killer_merit = 100'000;
constexpr int underpromotion_merit = -100'000;

/// Packing the index beside the merit lets a plain maximum, with no branches, find the best move.
int rank_of(int merit, std::size_t index) {
    return merit * index_range + static_cast<int>(index);
}

bool is_underpromotion(Move move) {
    return move.is_promotion() && move.promoted_to() != Role::queen;
}

} // namespace

Move MovePicker::next() {
    switch (stage_) {
    case Stage::hash_move:
        stage_ = Stage::list_noisy;
        if (hash_move_ && (wants_quiet_ || is_noisy(position_, hash_move_))) {
            return hash_move_;
        }
        [[fallthrough]];
    case Stage::list_noisy:
        list_noisy();
        stage_ = Stage::sound_noisy;
        [[fallthrough]];
    case Stage::sound_noisy:
        if (const Move move = next_sound_noisy(); move || threshold_) {
            return move;
        }
        [[fallthrough]];
    case Stage::list_quiet:
        list_quiet();
        stage_ = Stage::quiet;
        [[fallthrough]];
    case Stage::quiet:
        if (const Move move = next_quiet()) {
            return move;
        }
        stage_ = Stage::losing_noisy;
        [[fallthrough]];
    case Stage::losing_noisy: break;
    }
    return losing_taken_ < losing_count_ ? moves_[losing_taken_++] : Move{};
}

void MovePicker::list_noisy() {
    add_noisy_moves(position_, moves_);
    for (std::size_t i = 0; i < moves_.size(); ++i) {
        const Move move = moves_[i];
        const int gain = exchange_worth[History::prey(position_, move)] +
                         (move.is_promotion() ? exchange_worth[Role::rook] : 0);
        const int merit = parameters_.victim_weight * gain + history_.noisy_merit(position_, move);
        ranks_[i] = rank_of(is_underpromotion(move) ? underpromotion_merit : merit, i);
    }
}

void MovePicker::list_quiet() {
    if (!wants_quiet_) {
        return;
    }
    add_quiet_moves(position_, moves_);
    const Threats& threats = circumstances_.threats;
    const ByRole<Bitboard> checks = squares_aiming_at(position_.king(~position_.turn()),
                                                      position_.turn(), position_.occupied());
    for (std::size_t i = taken_; i < moves_.size(); ++i) {
        const Move move = moves_[i];
        const Role role = position_.at(move.from()).role();
        const bool checks_safely = (checks[role] & ~threats.attacked).contains(move.to());
        const int merit = history_.quiet_merit(position_, move, circumstances_) +
                          threats.escape_by(position_, move) * parameters_.escape_merit +
                          (checks_safely ? parameters_.check_merit : 0);
        ranks_[i] = rank_of(move == killer_ ? killer_merit : merit, i);
    }
}

Move MovePicker::next_sound_noisy() {
    while (taken_ < moves_.size()) {
        const Move move = take_best();
        if (move == hash_move_) {
            continue;
        }
        const int allowance =
            parameters_.sound_capture_allowance +
            history_.noisy_merit(position_, move) / parameters_.capture_history_per_centipawn;
        if (!is_underpromotion(move) &&
            exchange_wins(position_, move, threshold_.value_or(-allowance))) {
            return move;
        }
        moves_[losing_count_++] = move;
    }
    return Move{};
}

Move MovePicker::next_quiet() {
    while (wants_quiet_ && taken_ < moves_.size()) {
        if (const Move move = take_best(); move != hash_move_) {
            return move;
        }
    }
    return Move{};
}

Move MovePicker::take_best() {
    int best = ranks_[taken_];
    for (std::size_t i = taken_ + 1; i < moves_.size(); ++i) {
        best = std::max(best, ranks_[i]);
    }
    const auto index = static_cast<std::size_t>(best & (index_range - 1));
    const Move move = moves_[index];
    moves_[index] = moves_[taken_];
    ranks_[index] = (ranks_[taken_] & -index_range) + static_cast<int>(index);
    ++taken_;
    return move;
}

} // namespace champion::engine
