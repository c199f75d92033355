#include "engines/evaluation/accumulators.h"

namespace champion::engine {
namespace {

// Each side has a row for each ply, one to remember for each view, and one with the relations
// added.
constexpr int first_remembered = deepest_ply + 1;
constexpr int with_relations = first_remembered + Perspective::most_views;
constexpr std::size_t rows = std::size_t{2} * (with_relations + 1);

} // namespace

Accumulators::Accumulators(const Network& network, const Kernels& kernels)
    : network_(network),
      kernels_(kernels),
      values_(hwy::AllocateAligned<std::int16_t>(rows * network.width())) {
    for (const Color side : both_colors) {
        for (int view = 0; view < Perspective::most_views; ++view) {
            remembered_[side][view].values = values(first_remembered + view, side);
            std::copy_n(network.hidden_biases(), network.width(), remembered_[side][view].values);
        }
    }
}

void Accumulators::restart() {
    top_ = 0;
    steps_[0] = {};
}

[[gnu::flatten]] void Accumulators::prepare(const Position& position) {
    bring_up_to_date(position, Color::white);
    bring_up_to_date(position, Color::black);
}

Evaluation Accumulators::evaluate(const Position& position) {
    const Color us = position.turn();
    prepare(position);
    int row = top_;
    if (const int relation_width = network_.shape().relation_width; relation_width > 0) {
        row = with_relations;
        kernels_.relate(values(row, Color::white), values(top_, Color::white),
                        values(top_, Color::black), kernels_.relations(position.placement()),
                        network_.relation_weights(0), relation_width, network_.width());
    }
    const int head = Network::head_for(position.occupied().count());
    const int second = Network::uncertainty_of(head);
    const Kernels::Sums sums =
        kernels_.output(values(row, us), values(row, ~us), network_.output_weights(head),
                        network_.output_weights(second), network_.width());
    const std::int64_t score = sums.first / Network::hidden_one + network_.output_bias(head);
    const int doublings = sums.second / Network::hidden_one + network_.output_bias(second);
    constexpr int one = Network::hidden_one * Network::output_one;
    constexpr int step = one / Evaluation::steps_per_doubling;
    const int steps = (doublings + (doublings < 0 ? -step : step) / 2) / step;
    return {static_cast<Score>(score * Network::centipawns_per_unit / one),
            std::clamp(steps, Evaluation::least_uncertainty, Evaluation::most_uncertainty)};
}

void Accumulators::bring_up_to_date(const Position& position, Color side) {
    const Perspective now = perspective(side, position.king(side));
    Ply ply = top_;
    for (; !steps_[ply].ready[side]; --ply) {
        const Step& step = steps_[ply];
        const bool changes_view = step.mover == Piece(side, Role::king) &&
                                  perspective(side, step.move.from()).view() != now.view();
        if (ply == 0 || changes_view) {
            refresh(position, side);
            return;
        }
    }
    while (ply < top_) {
        apply_step(++ply, side, now);
    }
}

[[gnu::noinline]] void Accumulators::refresh(const Position& position, Color side) {
    const Perspective seen = perspective(side, position.king(side));
    Remembered& last = remembered_[side][seen.view()];
    ShortList<Kernels::Row, 64> added;
    ShortList<Kernels::Row, 64> removed;
    for (const Color color : both_colors) {
        for (const Role role : all_roles) {
            const Bitboard before = last.placement.pieces(color, role);
            const Bitboard now = position.pieces(color, role);
            for (const Square square : before ^ now) {
                (now.contains(square) ? added : removed)
                    .push_back(network_.feature_weights(seen.feature({color, role}, square)));
            }
        }
    }
    kernels_.change(last.values, last.values, added, removed, network_.width());
    last.placement = position.placement();
    std::copy_n(last.values, network_.width(), values(top_, side));
    steps_[top_].ready[side] = true;
}

void Accumulators::apply_step(Ply ply, Color side, Perspective seen) {
    Step& step = steps_[ply];
    const Move move = step.move;
    const auto row = [&](Piece piece, Square square) -> Kernels::Row {
        return network_.feature_weights(seen.feature(piece, square));
    };
    std::int16_t* out = values(ply, side);
    const std::int16_t* in = values(ply - 1, side);
    const Color color = step.mover.color();
    const Piece lands = move.is_promotion() ? Piece(color, move.promoted_to()) : step.mover;

    if (move.is_castling()) {
        const Piece rook(color, Role::rook);
        const std::array added{row(lands, move.king_landing()), row(rook, move.rook_landing())};
        const std::array removed{row(lands, move.from()), row(rook, move.to())};
        kernels_.change(out, in, added, removed, network_.width());
    } else if (step.victim) {
        kernels_.capture(out, in, row(lands, move.to()), row(step.mover, move.from()),
                         row(step.victim, move.victim_square()), network_.width());
    } else {
        kernels_.move(out, in, row(lands, move.to()), row(step.mover, move.from()),
                      network_.width());
    }
    step.ready[side] = true;
}

} // namespace champion::engine
