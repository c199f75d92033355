// The network's hidden layer along the line being searched. A move changes only a few inputs, so
// each ply's values come from the ply before.
#pragma once

#include "chess/rules/position.h"
#include "engines/evaluation/kernels.h"
#include "engines/evaluation/network.h"
#include "engines/evaluation/score.h"

namespace champion::engine {

class Accumulators {
public:
    Accumulators(const Network& network, const Kernels& kernels);

    /// Forgets the line, so that the next position evaluated is the root.
    void restart();

    /// Follows a move that is made in `before`, and takes it back.
    void push(const Position& before, Move move) {
        Step& step = steps_[++top_];
        step.move = move;
        step.mover = before.at(move.from());
        step.victim = before.captured_by(move);
        step.ready = {false, false};
    }
    void pop() { --top_; }

    /// Does now the part of `evaluate` that later plies can build on.
    void prepare(const Position& position);

    /// For the side to move. `position` is where the pushed moves have led.
    Evaluation evaluate(const Position& position);

private:
    struct Step {
        Move move{};
        Piece mover;
        Piece victim;
        ByColor<bool> ready{};
    };

    /// The last board that was summed from a perspective. A new one differs by only a few men.
    struct Remembered {
        Placement placement;
        std::int16_t* values = nullptr;
    };

    std::int16_t* values(std::ptrdiff_t ply, Color side) const {
        return values_.get() + (2 * ply + static_cast<int>(side)) * network_.width();
    }
    Perspective perspective(Color side, Square king) const {
        return {side, king, network_.shape().king_buckets};
    }
    void bring_up_to_date(const Position& position, Color side);
    void refresh(const Position& position, Color side);
    void apply_step(Ply ply, Color side, Perspective seen);

    const Network& network_;
    Kernels kernels_;
    hwy::AlignedFreeUniquePtr<std::int16_t[]> values_; // NOLINT(modernize-avoid-c-arrays)
    std::array<Step, deepest_ply + 1> steps_{};
    ByColor<std::array<Remembered, Perspective::most_views>> remembered_{};
    Ply top_ = 0;
};

} // namespace champion::engine
