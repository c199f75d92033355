#include "coach/idea.h"

#include "coach/purpose.h"
#include "coach/safety.h"
#include "coach/wording.h"
#include "rules/legal_moves.h"
#include "rules/material.h"

namespace champion::coach {
namespace {

Remark remark_on(const Sequence& line, const std::vector<Finding>& findings, Pupil pupil) {
    Remark remark{.motifs = motifs_of(findings),
                  .start = line.start(),
                  .line = {line.moves().begin(), line.moves().end()}};
    (pupil == ~line.side() ? remark.evidence.attacks : remark.evidence.ways)
        .push_back({line.from(0), line.to(0)});
    return remark;
}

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

/// A tactic that pays, early in the line, and that takes as much as any.
Found most_telling(const Sequence& line, std::vector<Finding> findings) {
    constexpr std::size_t latest = 4;
    std::erase_if(findings, [&](const Finding& each) {
        return !each.payoff || (each.ply > latest && !line.move(each.ply).is_promotion()) ||
               is_sideshow(each, line) || is_paid_back(each, line) ||
               tell(each, line, std::nullopt).empty();
    });
    const auto worth = [&](const Finding& each) {
        const int prize = line.gain(*each.payoff + 1) - line.gain(*each.payoff);
        // That a man is offered does not say why the offer works, so any other motif says more.
        return std::tuple(prize, each.motif != Motif::sacrifice, -static_cast<int>(each.ply));
    };
    const auto best = std::ranges::max_element(findings, {}, worth);
    return best != findings.end() ? Found(*best) : Found();
}

void show(const Finding& finding, const Sequence& line, Remark& remark, Pupil pupil) {
    remark.text = tell(finding, line, pupil);
    remark.turn_on(finding.motif);
    if (finding.motif == Motif::fork && line.mover(finding.ply) != Role::knight) {
        remark.lesson = "double-attack";
    }
    if (finding.ply == 0) {
        remark.evidence.noted = finding.targets;
    }
}

/// The tactic and what it wins, or else the moves that win it.
Remark explain_gain(const Sequence& line, Spoils spoils, Pupil pupil) {
    Remark remark = explain_tactic(line, spoils, pupil);
    const Message prize = spoils_in_words(line.start(), line.before(spoils.plies), line.side());
    if (remark.text.empty()) {
        remark.text = phrase("Coach", "%1 wins %2.").with(first_moves(line, spoils.plies), prize);
    } else if (remark.motifs.front() != Motif::hanging_piece || spoils.gain != line.gain(1)) {
        remark.text = remark.text + phrase("Coach", "That gains %1.").with(prize);
    }
    return remark;
}

} // namespace

bool proves_mate(const Sequence& line, uci::Score score) {
    return (score.unit == uci::Score::Unit::mate || line.size() == 1) && line.size() % 2 == 1 &&
           is_checkmate(line.end());
}

Remark explain_mate(const Sequence& line, Pupil pupil) {
    constexpr std::size_t longest_spelt_out = 7;
    std::vector<Finding> findings = find_motifs(line);
    std::erase_if(findings, [&](const Finding& each) {
        return !each.payoff || (line.size() > longest_spelt_out &&
                                (each.motif > Motif::mate || is_shape_of_mate(each.motif)));
    });
    Remark remark = remark_on(line, findings, pupil);
    const std::size_t moves = line.size() / 2 + 1;
    if (moves == 1) {
        remark.text = phrase("Coach", "%1 is checkmate.").with(first_moves(line, 1));
    } else if (line.size() <= longest_spelt_out) {
        remark.text =
            phrase("Coach", "%1 is mate in %2.").with(first_moves(line, line.size()), moves);
    } else {
        remark.text = phrase("Coach", "%1 begins a mate in %2.").with(first_moves(line, 3), moves);
    }
    remark.turn_on(findings.front().motif);
    if (is_shape_of_mate(findings.front().motif)) {
        remark.text = remark.text + tell_shape(findings.front().motif);
    }
    return remark;
}

Remark explain_tactic(const Sequence& line, Spoils spoils, Pupil pupil) {
    const Sequence told = line.first(spoils.plies);
    std::vector<Finding> findings = find_motifs(told);
    const Found telling = most_telling(told, findings);
    std::erase_if(findings, [](const Finding& each) { return !each.payoff; });
    Remark remark = remark_on(told, findings, pupil);
    if (telling) {
        show(*telling, told, remark, pupil);
    } else {
        const bool is_en_prise = spoils.plies <= 2 && takes_hanging_man(told.start(), told.move(0));
        remark.turn_on(is_en_prise ? Motif::hanging_piece : Motif::lost_material);
    }
    return remark;
}

std::optional<Remark> explain_win(const Sequence& line, uci::Score score, Pupil pupil) {
    if (proves_mate(line, score)) {
        return explain_mate(line, pupil);
    }
    const Spoils spoils = lasting_spoils(line);
    return spoils.gain > 0 ? std::optional(explain_gain(line, spoils, pupil)) : std::nullopt;
}

Remark explain_line(const Sequence& line, Pupil pupil) {
    const std::vector<Finding> findings = find_motifs(line);
    const bool mates = line.size() % 2 == 1 && is_checkmate(line.end());
    Remark remark = mates ? explain_mate(line, pupil) : remark_on(line, findings, pupil);
    if (mates) {
        remark.motifs = motifs_of(findings);
        return remark;
    }
    Found telling = most_telling(line, findings);
    if (!telling && line.size() <= 2) { // The line stops before a threat could pay.
        const auto threat = std::ranges::find_if(findings, [](const Finding& each) {
            return each.motif <= Motif::pin || each.motif == Motif::double_attack;
        });
        telling = threat != findings.end() ? Found(*threat) : Found();
    }
    if (telling) {
        show(*telling, line, remark, pupil);
    }
    // The line may stop just before its last capture is answered.
    const Sequence whole = with_last_exchange(line);
    if (whole.gain(whole.size()) > 0 && (!telling || whole.size() > 1)) {
        const Message prize = spoils_in_words(line.start(), whole.end(), line.side());
        remark.text =
            remark.text +
            (telling
                 ? phrase("Coach", "That gains %1.").with(prize)
                 : phrase("Coach", "%1 wins %2.").with(first_moves(whole, whole.size()), prize));
    } else if (!telling) {
        const Remark purpose = purpose_of(line, pupil);
        remark.text = purpose.text;
        remark.lesson = purpose.lesson;
    }
    return remark;
}

} // namespace champion::coach
