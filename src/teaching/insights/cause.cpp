#include "teaching/insights/cause.h"

namespace champion::insights {
namespace {

using coach::Motif;

Tactic tactic_of(Motif motif) {
    switch (motif) {
    case Motif::hanging_piece: return Tactic::hanging_piece;
    case Motif::fork:
    case Motif::double_attack: return Tactic::fork;
    case Motif::pin:
    case Motif::skewer:
    case Motif::x_ray: return Tactic::pin;
    case Motif::discovered_attack:
    case Motif::discovered_check:
    case Motif::double_check: return Tactic::discovery;
    case Motif::trapped_piece: return Tactic::trapped_piece;
    case Motif::attraction:
    case Motif::capturing_defender:
    case Motif::deflection:
    case Motif::interference:
    case Motif::intermezzo:
    case Motif::clearance:
    case Motif::sacrifice: return Tactic::combination;
    case Motif::lost_material: return Tactic::exchange;
    case Motif::promotion:
    case Motif::under_promotion:
    case Motif::advanced_pawn: return Tactic::promotion;
    case Motif::attacking_f7:
    case Motif::exposed_king:
    case Motif::kingside_attack:
    case Motif::queenside_attack: return Tactic::king_attack;
    default: return motif <= Motif::mate ? Tactic::mate : Tactic::none;
    }
}

} // namespace

Cause cause_of(const coach::Appraisal& error) {
    for (const Motif motif : error.remark.motifs) {
        if (const Tactic tactic = tactic_of(motif); tactic != Tactic::none) {
            return {tactic, error.does_harm};
        }
    }
    return {};
}

const TacticFacts& facts_of(Tactic tactic) {
    static const Table<Tactic, TacticFacts, tactic_count> all{{{
        {"hanging-piece", Motif::hanging_piece, phrase("Insights", "Hanging pieces"),
         phrase("Insights", "left a piece hanging"), phrase("Insights", "missed a free piece"),
         phrase("Insights", "Leaving pieces hanging"), phrase("Insights", "Missing free pieces")},
        {"fork", Motif::fork, phrase("Insights", "Forks"), phrase("Insights", "allowed a fork"),
         phrase("Insights", "missed a fork"), phrase("Insights", "Allowing forks"),
         phrase("Insights", "Missing forks")},
        {"pin", Motif::pin, phrase("Insights", "Pins and skewers"),
         phrase("Insights", "allowed a pin or a skewer"),
         phrase("Insights", "missed a pin or a skewer"),
         phrase("Insights", "Allowing pins and skewers"),
         phrase("Insights", "Missing pins and skewers")},
        {"discovered-attack", Motif::discovered_attack, phrase("Insights", "Discovered attacks"),
         phrase("Insights", "allowed a discovered attack"),
         phrase("Insights", "missed a discovered attack"),
         phrase("Insights", "Allowing discovered attacks"),
         phrase("Insights", "Missing discovered attacks")},
        {"trapped-piece", Motif::trapped_piece, phrase("Insights", "Trapped pieces"),
         phrase("Insights", "let a piece be trapped"),
         phrase("Insights", "missed trapping a piece"),
         phrase("Insights", "Getting pieces trapped"),
         phrase("Insights", "Missing trapped pieces")},
        {"combination", Motif::deflection, phrase("Insights", "Combinations"),
         phrase("Insights", "allowed a combination"), phrase("Insights", "missed a combination"),
         phrase("Insights", "Allowing combinations"), phrase("Insights", "Missing combinations")},
        {"exchange", Motif::capturing_defender, phrase("Insights", "Other material"),
         phrase("Insights", "lost material within a few moves"),
         phrase("Insights", "missed a way to win material"),
         phrase("Insights", "Losing material in a few moves"),
         phrase("Insights", "Missing ways to win material")},
        {"promotion", Motif::promotion, phrase("Insights", "Promotions"),
         phrase("Insights", "let a pawn through to promote"),
         phrase("Insights", "missed a way to promote"), phrase("Insights", "Letting pawns promote"),
         phrase("Insights", "Missing promotions")},
        {"mate", Motif::mate_in_2, phrase("Insights", "Checkmates"),
         phrase("Insights", "allowed a forced mate"), phrase("Insights", "missed a forced mate"),
         phrase("Insights", "Allowing mate"), phrase("Insights", "Missing mates")},
        {"king-attack", Motif::kingside_attack, phrase("Insights", "Attacks on the king"),
         phrase("Insights", "allowed an attack on the king"),
         phrase("Insights", "missed an attack on the king"),
         phrase("Insights", "Leaving the king open"),
         phrase("Insights", "Missing attacks on the king")},
    }}};
    return all[tactic];
}

} // namespace champion::insights
