#include "teaching/coach/finding.h"

#include "teaching/coach/motifs/finders.h"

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

bool is_overloaded(const Finding& deflection, const Sequence& line) {
    const std::size_t ply = deflection.ply;
    return line.victim(ply) && ply + 1 < line.size() && line.to(ply + 1) == line.to(ply) &&
           line.from(ply + 1) == deflection.actor;
}

std::string_view lesson_on(const Finding& finding, const Sequence& line) {
    if (finding.motif == Motif::fork && line.mover(finding.ply) != Role::knight) {
        return lesson_on(Motif::double_attack);
    }
    return finding.motif == Motif::deflection && is_overloaded(finding, line)
               ? "overloading"
               : lesson_on(finding.motif);
}

} // namespace champion::coach
