// Judges the positions of one search thread.
#pragma once

#include "engines/evaluation/accumulators.h"
#include "engines/evaluation/bare_king.h"
#include "engines/evaluation/tapered.h"

namespace champion::engine {

/// What to judge with. With no network it is the tapered evaluation.
struct Judgement {
    const Network* network = &Network::standard();
    Kernels kernels = available_kernels().front();
};

class Evaluator {
public:
    explicit Evaluator(const Judgement& judgement) {
        if (judgement.network != nullptr) {
            accumulators_.emplace(*judgement.network, judgement.kernels);
        }
    }

    void restart() {
        if (accumulators_) {
            accumulators_->restart();
        }
    }
    void push(const Position& before, Move move) {
        if (accumulators_) {
            accumulators_->push(before, move);
        }
    }
    void pop() {
        if (accumulators_) {
            accumulators_->pop();
        }
    }

    void prepare(const Position& position) {
        if (accumulators_) {
            accumulators_->prepare(position);
        }
    }

    Evaluation evaluate(const Position& position) {
        Evaluation found{drawn};
        if (is_bare_king_hunt(position)) {
            found = {bare_king_evaluation(position)};
        } else if (!has_bare_king(position) || !is_book_draw(position)) {
            found = accumulators_ ? accumulators_->evaluate(position)
                                  : Evaluation{tapered_evaluation(position)};
        }
        found.score = std::clamp(found.score, -highest_evaluation, highest_evaluation);
        return found;
    }

private:
    std::optional<Accumulators> accumulators_;
};

} // namespace champion::engine
