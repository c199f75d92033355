#include "teaching/coach/idea.h"

#include "chess/rules/legal_moves.h"
#include "teaching/coach/material_gain.h"
#include "teaching/coach/purpose.h"
#include "teaching/coach/telling.h"
#include "teaching/coach/wording.h"

namespace champion::coach {
namespace {

Remark remark_on(const Sequence& line, const std::vector<Finding>& findings, const Pupil& pupil) {
    Remark remark{.motifs = motifs_of(findings),
                  .start = line.start(),
                  .line = {line.moves().begin(), line.moves().end()},
                  .style = pupil.style};
    (pupil.plays(~line.side()) ? remark.evidence.attacks : remark.evidence.ways)
        .push_back({line.from(0), line.to(0)});
    return remark;
}

void show(const Finding& finding, const Sequence& line, Remark& remark, const Pupil& pupil) {
    remark.text = tell(finding, line, pupil);
    remark.turn_on(finding.motif, lesson_on(finding, line));
    if (finding.ply == 0) {
        remark.evidence.noted = finding.targets;
    }
}

Remark explain_mate(const Sequence& line, const Pupil& pupil) {
    constexpr std::size_t longest_spelt_out = 7;
    std::vector<Finding> findings = find_motifs(line);
    std::erase_if(findings, [&](const Finding& each) {
        return !each.payoff || (line.size() > longest_spelt_out &&
                                (each.motif > Motif::mate || is_shape_of_mate(each.motif)));
    });
    Remark remark = remark_on(line, findings, pupil);
    const std::size_t moves = line.size() / 2 + 1;
    if (moves == 1) {
        remark.text = phrase("Coach", "%1 is checkmate.").with(first_moves(line, 1, pupil));
    } else if (line.size() <= longest_spelt_out) {
        remark.text =
            phrase("Coach", "%1 is mate in %2.").with(first_moves(line, line.size(), pupil), moves);
    } else {
        remark.text =
            phrase("Coach", "%1 begins a mate in %2.").with(first_moves(line, 3, pupil), moves);
    }
    remark.turn_on(findings.front().motif);
    if (is_shape_of_mate(findings.front().motif)) {
        remark.text = remark.text + tell_shape(findings.front().motif);
    }
    return remark;
}

} // namespace

Remark idea_of(const Sequence& line, const Pupil& pupil) {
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
        const Message prize = gain_in_words(line.start(), whole.end(), line.side());
        remark.text =
            remark.text + (telling ? phrase("Coach", "That gains %1.").with(prize)
                                   : phrase("Coach", "%1 wins %2.")
                                         .with(first_moves(whole, whole.size(), pupil), prize));
    } else if (!telling) {
        const Remark purpose = purpose_of(line, pupil);
        remark.text = purpose.text;
        remark.lesson = purpose.lesson;
    }
    return remark;
}

Remark explain_line(const Sequence& line, const Pupil& pupil) {
    Remark remark = idea_of(line, pupil);
    if (remark.text.empty()) {
        remark.text =
            phrase("Coach", "%1 wins no material.").with(first_moves(line, line.size(), pupil));
    }
    return remark;
}

} // namespace champion::coach
