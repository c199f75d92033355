#include "coach/finding.h"

#include "coach/motifs/finders.h"

namespace champion::coach {

std::vector<Finding> find_motifs(const Sequence& line) {
    constexpr std::array finders{find_fork,
                                 find_double_attack,
                                 find_discovered_check,
                                 find_discovered_attack,
                                 find_skewer,
                                 find_pinned_target,
                                 find_pinned_defender,
                                 find_trapped_piece,
                                 find_capturing_defender,
                                 find_deflection,
                                 find_interference,
                                 find_attraction,
                                 find_hanging_piece,
                                 find_intermezzo,
                                 find_x_ray,
                                 find_clearance,
                                 find_sacrifice,
                                 find_promotion,
                                 find_advanced_pawn,
                                 find_en_passant,
                                 find_castling,
                                 find_attack_on_f7,
                                 find_exposed_king,
                                 find_wing_attack,
                                 find_quiet_move,
                                 find_defensive_move,
                                 find_zugzwang};
    std::vector<Finding> findings = find_mate(line);
    for (std::size_t ply = 0; ply < line.size(); ply += 2) {
        for (const auto find : finders) {
            if (const Found found = find(line, ply)) {
                findings.push_back(*found);
            }
        }
    }
    std::ranges::stable_sort(findings, {}, &Finding::motif);
    return findings;
}

Motifs motifs_of(const std::vector<Finding>& findings) {
    Motifs motifs;
    for (const Finding& finding : findings) {
        motifs.push_back(finding.motif);
        if (finding.motif == Motif::discovered_check) {
            motifs.push_back(Motif::discovered_attack);
        } else if (finding.motif == Motif::under_promotion) {
            motifs.push_back(Motif::promotion);
        }
    }
    std::ranges::sort(motifs);
    motifs.erase(std::ranges::unique(motifs).begin(), motifs.end());
    return motifs;
}

} // namespace champion::coach
