#include "teaching/coach/advice.h"

#include "chess/rules/names.h"
#include "teaching/coach/case.h"
#include "teaching/coach/grading.h"
#include "teaching/coach/plain_words.h"
#include "teaching/coach/purpose.h"
#include "teaching/coach/story.h"

namespace champion::coach {
namespace {

std::optional<Remark> win_in(const Line& game, const Sequence& line, analysis::Score score,
                             const Pupil& pupil, const Message& first_move) {
    const MaterialGain won = lasting_gain(line);
    const auto moves = moves_to_mate(score);
    if (!moves && (won.gain <= 0 || won.plies > 7)) {
        return std::nullopt;
    }
    Remark remark =
        moves ? story_of_mate(line, *moves, pupil) : story_of_gain(game, line, won, pupil, {});
    remark.text = first_move + remark.text;
    if (const Message outcome = moves ? Message() : outcome_of(remark, line, line.start());
        !outcome.empty()) {
        remark.text = remark.text + phrase("Coach", "It wins %1.").with(outcome);
    }
    remark.evidence.ways = {{line.from(0), line.to(0)}};
    return remark;
}

} // namespace

Remark reason_for(const Line& game, const analysis::Info& opinion, const Pupil& pupil) {
    const Sequence line(game, opinion.variation);
    const bool is_news = moves_to_mate(opinion.score) || !line.starts_by_taking_back();
    const auto chance =
        is_news ? win_in(game, line, opinion.score, pupil, Message()) : std::nullopt;
    return chance ? *chance : purpose_of(line, pupil);
}

std::optional<Remark> chance_in(const Line& game, const analysis::Info& opinion,
                                const Pupil& pupil) {
    const Sequence line(game, opinion.variation);
    return win_in(game, line, opinion.score, pupil, can_play(line, pupil));
}

std::optional<Remark> threat_in(const Position& position, const analysis::Info& opinion,
                                const analysis::Info& passed, const Pupil& pupil) {
    constexpr int worth_of_a_move =
        90; // In centipawns. A threat is worth more than the move alone.
    const Sequence line = line_after_pass(position, passed);
    const int at_stake = opinion.score.centipawns() - passed.score.before_the_move().centipawns();
    std::optional<Remark> threat =
        win_in(Line(line.start()), line, passed.score, pupil, can_play(line, pupil));
    if (!threat || (at_stake < worth_of_a_move && !moves_to_mate(passed.score))) {
        return std::nullopt;
    }
    threat->text = addressed(line.side(), pupil, phrase("Coach", "You have a threat."),
                             phrase("Coach", "%1 has a threat.")) +
                   threat->text;
    threat->evidence.attacks = std::exchange(threat->evidence.ways, {});
    return threat;
}

} // namespace champion::coach
