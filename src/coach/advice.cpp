#include "coach/advice.h"

#include "coach/grading.h"
#include "coach/idea.h"
#include "coach/purpose.h"
#include "rules/names.h"

namespace champion::coach {

Remark reason_for(const Line& game, const uci::Info& opinion, Pupil pupil) {
    const Sequence line(game, opinion.variation);
    const auto win = explain_win(line, opinion.score, pupil);
    const bool is_news = proves_mate(line, opinion.score) || !line.starts_by_taking_back();
    return win && is_news ? *win : purpose_of(line, pupil);
}

std::optional<Remark> threat_in(const Position& position, const uci::Info& opinion,
                                const uci::Info& if_passed, Pupil pupil) {
    // In centipawns. A threat is worth more than the move alone.
    constexpr int worth_of_a_move = 70;
    const Sequence line(position.after_pass(), if_passed.variation, Move::pass(), Piece());
    const int at_stake =
        usual_centipawns(opinion.score) - usual_centipawns(if_passed.score.before_the_move());
    std::optional<Remark> threat = explain_win(line, if_passed.score, pupil);
    if (!threat || at_stake < worth_of_a_move ||
        (threat->line.size() > 5 && !proves_mate(line, if_passed.score))) {
        return std::nullopt;
    }
    threat->text = phrase("Coach", "%1 has a threat.").with(name_of(line.side())) + threat->text;
    threat->evidence.attacks = {{line.from(0), line.to(0)}};
    threat->evidence.ways.clear();
    return threat;
}

} // namespace champion::coach
