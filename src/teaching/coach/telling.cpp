#include "teaching/coach/telling.h"

#include "chess/rules/material.h"
#include "teaching/coach/wording.h"

namespace champion::coach {
namespace {

/// The line has won far more by the time of the tactic than the tactic then adds.
bool is_sideshow(const Finding& finding, const Sequence& line) {
    const auto prize_at = [&](std::size_t ply) { return line.gain(ply + 1) - line.gain(ply); };
    for (std::size_t ply = 0; ply <= finding.ply; ply += 2) {
        if (prize_at(ply) > prize_at(*finding.payoff) + 2) {
            return true;
        }
    }
    return false;
}

/// The tactic wins a piece, but the line gives one back and gains only pawns.
bool is_paid_back(const Finding& finding, const Sequence& line) {
    const auto pieces_ahead = [side = line.side()](const Position& position) {
        const auto worth = [&](Color owner) {
            return material_of(position.placement(), owner) -
                   position.pieces(owner, Role::pawn).count();
        };
        return worth(side) - worth(~side);
    };
    const Piece prize = line.victim(*finding.payoff);
    return prize && prize.role() != Role::pawn && line.gain(line.size()) > 1 &&
           *finding.payoff + 1 < line.size() &&
           pieces_ahead(line.end()) <= pieces_ahead(line.start());
}

} // namespace

Found most_telling(const Sequence& line, std::vector<Finding> findings) {
    constexpr std::size_t latest = 4;
    std::erase_if(findings, [&](const Finding& each) {
        return !each.payoff || (each.ply > latest && !line.move(each.ply).is_promotion()) ||
               is_sideshow(each, line) || is_paid_back(each, line) || tell(each, line, {}).empty();
    });
    const auto worth = [&](const Finding& each) {
        const int prize = line.gain(*each.payoff + 1) - line.gain(*each.payoff);
        // That a man is offered does not say why the offer works, so any other motif says more.
        return std::tuple(prize, each.motif != Motif::sacrifice, -static_cast<int>(each.ply));
    };
    const auto best = std::ranges::max_element(findings, {}, worth);
    return best != findings.end() ? Found(*best) : Found();
}

} // namespace champion::coach
