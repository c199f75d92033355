#include "coach/appraisal.h"

#include "arbiter/ending.h"
#include "coach/consequences.h"
#include "coach/idea.h"
#include "coach/maxims.h"
#include "coach/purpose.h"
#include "coach/wording.h"
#include "notation/move_writer.h"
#include "rules/legal_moves.h"

namespace champion::coach {
namespace {

Remark praise(const Case& studied) {
    const Sequence line = sequel_of(studied);
    // What was there to be won in any case is not this move's doing.
    const bool is_forcing = line.victim(0) || studied.move == studied.best.variation.front();
    if (const auto win = explain_win(line, studied.score(), studied.pupil);
        win && is_forcing && !line.starts_by_taking_back() && win->line.size() <= 5) {
        return *win;
    }
    return purpose_of(line, studied.pupil);
}

Message what_was_missed(const Case& studied, bool is_mate) {
    if (is_mate && is_decided(studied.score()) && studied.score().centipawns() > 0) {
        return phrase("Coach", "This still wins, but there was a quicker way.");
    }
    return is_mate ? phrase("Coach", "This misses a mate.")
                   : phrase("Coach", "This misses a chance.");
}

/// The mate or the material that the best move would have won, and this one does not.
std::optional<Remark> missed_chance(const Case& studied, int at_least) {
    const Sequence best(studied.game, studied.best.variation);
    if (!proves_mate(best, studied.best.score) &&
        lasting_spoils(best).gain < std::max(1, at_least + kept_by(studied))) {
        return std::nullopt;
    }
    std::optional<Remark> win = explain_win(best, studied.best.score, studied.pupil);
    if (best.starts_by_taking_back() && win->line.size() <= 2) {
        win->text =
            phrase("Coach", "This does not take back: %1 wins %2.")
                .with(first_moves(best, 1),
                      men_in_words(best.start(), best.move(0).victim_square(), studied.pupil));
    } else {
        win->text = what_was_missed(studied, proves_mate(best, studied.best.score)) + win->text;
    }
    win->evidence.noted = {}; // The board shows the position after the move.
    return win;
}

Remark only_a_better_move(const Case& studied) {
    const Sequence best(studied.game, studied.best.variation);
    Remark remark = purpose_of(best, studied.pupil);
    remark.text = phrase("Coach", "Better was %1.").with(first_moves(best, 5));
    remark.lesson.clear();
    remark.evidence.ways = {{best.from(0), best.to(0)}};
    return remark;
}

std::optional<Remark> harm_of(const Case& studied) {
    for (const auto find :
         {material_lost, king_hunted, ending_spoilt, maxim_broken, piece_harried}) {
        if (auto harm = find(studied)) {
            return harm;
        }
    }
    return std::nullopt;
}

Remark hint_at(const Case& studied, const Remark& missed) {
    const bool mates = std::ranges::count(missed.motifs, Motif::mate) > 0;
    return {mates ? what_was_missed(studied, true)
                  : phrase("Coach", "This misses a chance to win material.")};
}

void criticise(const Case& studied, Appraisal& appraisal) {
    std::optional<Remark> harm = mate_allowed(studied);
    harm = harm ? harm : draw_allowed(studied);
    // A small loss is not the story where a large gain was missed.
    const int lost = std::max(-kept_by(studied), 0);
    if (const auto missed = harm ? std::nullopt : missed_chance(studied, 2 * lost + 1)) {
        appraisal.remark = *missed;
        appraisal.reproach = hint_at(studied, *missed);
        return;
    }
    harm = harm ? harm : harm_of(studied);
    if (!harm) {
        appraisal.remark = only_a_better_move(studied);
        appraisal.reproach = {phrase("Coach", "There is something stronger.")};
        return;
    }
    const Move best = appraisal.best;
    appraisal.remark = appraisal.reproach = *harm;
    appraisal.remark.text =
        harm->text + phrase("Coach", "Better was %1.").with(write_move(studied.before(), best));
    appraisal.remark.evidence.ways = {{best.from(), best.landing()}};
}

} // namespace

uci::Score Case::score() const {
    return reply.score.before_the_move();
}

double Case::loss() const {
    return move == best.variation.front()
               ? 0
               : std::max(winning_chance(best.score) - winning_chance(score()), 0.0);
}

Appraisal appraise(const Case& studied) {
    const Move best = is_checkmate(studied.after()) ? studied.move : studied.best.variation.front();
    Grade grade =
        studied.move == best ? Grade::best : grade_of(studied.best.score, studied.score());
    grade = studied.is_in_book && grade < Grade::mistake ? Grade::book : grade;
    Appraisal appraisal{studied.move, best, grade, studied.loss()};
    if (grade >= Grade::inaccuracy) {
        criticise(studied, appraisal);
    } else {
        appraisal.remark = praise(studied);
    }
    return appraisal;
}

std::optional<uci::Info> opinion_without_search(const Line& game) {
    const auto ending = ending_of(game);
    if (!ending) {
        return std::nullopt;
    }
    return uci::Info{.score = {ending->result == Result::draw ? uci::Score::Unit::centipawns
                                                              : uci::Score::Unit::mate}};
}

} // namespace champion::coach
