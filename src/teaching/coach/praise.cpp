#include "teaching/coach/praise.h"

#include "chess/rules/legal_moves.h"
#include "chess/rules/names.h"
#include "teaching/coach/balance.h"
#include "teaching/coach/development.h"
#include "teaching/coach/grading.h"
#include "teaching/coach/opening_plans.h"
#include "teaching/coach/plain_words.h"
#include "teaching/coach/purpose.h"
#include "teaching/coach/safety.h"
#include "teaching/coach/story.h"
#include "teaching/coach/verdict.h"
#include "teaching/coach/wording.h"

namespace champion::coach {
namespace {

using MaybePraise = std::optional<Praise>;

MaybePraise for_mate(const Case& studied, const Sequence& line) {
    const auto moves = is_checkmate(line.after(0)) ? 1 : moves_to_mate(studied.score());
    if (!moves || *moves > 4) {
        return std::nullopt;
    }
    Remark remark = story_of_mate(*moves == 1 ? line.first(1) : line, *moves, studied.pupil);
    if (*moves == 1) {
        const Motif first = remark.motifs.front();
        remark.text =
            phrase("Coach", "%1 is checkmate.").with(first_moves(line, 1, studied.pupil)) +
            (is_shape_of_mate(first) ? tell_shape(first) : Message());
    } else {
        remark.text =
            phrase("Coach", "%1 goes for the king.").with(first_moves(line, 1, studied.pupil)) +
            remark.text;
    }
    return Praise{remark, *moves == 1 ? Merit::checkmate : Merit::mating_attack};
}

/// The name when it changes, and each side's plan at its first move in a new family of openings.
MaybePraise for_the_opening(const Case& studied, const Sequence& line) {
    const openings::Opening* opening =
        studied.is_in_book ? openings::opening_of(studied.game_after(studied.move)) : nullptr;
    if (opening == nullptr) {
        return std::nullopt;
    }
    const std::size_t plies = studied.game.moves().size();
    const openings::Opening* last = openings::opening_of(studied.game);
    const openings::Opening* before =
        plies > 0 ? openings::opening_of(studied.game.first(plies - 1)) : nullptr;
    Remark remark = purpose_of(line, studied.pupil);
    const bool is_new = last == nullptr || last->name != opening->name;
    const bool has_new_plan =
        before == nullptr || openings::lesson_for(*before) != openings::lesson_for(*opening);
    const Message plan = has_new_plan && plies > 0 ? plan_in(*opening, studied.side()) : Message();
    if (!is_new && plan.empty()) {
        return std::nullopt;
    }
    remark.text = (is_new ? phrase("Coach", "The opening: %1.").with(opening->name) : Message()) +
                  remark.text + plan;
    if (const std::string_view lesson = openings::lesson_for(*opening); !lesson.empty()) {
        remark.lesson = lesson;
    }
    return Praise{remark, Merit::opening};
}

MaybePraise for_a_sacrifice(const Case& studied, const Sequence& line) {
    if (line.mover(0) == Role::pawn || exchange_gain(line.start(), studied.move) >= 0 ||
        studied.loss() > 2.5 || standing(studied.score()) < 50 ||
        men_in_danger(line.start()).contains(line.from(0))) {
        return std::nullopt;
    }
    const MaterialGain won = lasting_gain(line);
    std::optional<Remark> story =
        story_of_attack(studied.game, line, studied.pupil, studied.oracle);
    if (!story && won.gain > 0) {
        story = story_of_gain(studied.game, line, won, studied.pupil, studied.oracle);
    }
    if (!story || story->motifs.empty() || studied.move != studied.best_move()) {
        return std::nullopt;
    }
    story->text = phrase("Coach", "%1 offers %2, and is right to.")
                      .with(first_moves(line, 1, studied.pupil), a_man(line.mover(0))) +
                  story->text;
    return Praise{*story, Merit::sacrifice};
}

MaybePraise for_a_tactic(const Case& studied, const Sequence& line) {
    const MaterialGain won = lasting_gain(line);
    // What was there to be won in any case is not this move's doing.
    const bool is_its_doing = line.victim(0) || studied.move == studied.best_move();
    if (won.gain <= 0 || won.plies > 5 || !is_its_doing || line.starts_by_taking_back()) {
        return std::nullopt;
    }
    Remark story = story_of_gain(studied.game, line, won, studied.pupil, {});
    if (story.motifs.empty()) {
        return std::nullopt;
    }
    story.text = phrase("Coach", "%1 wins %2.")
                     .with(first_moves(line, 1, studied.pupil),
                           gain_in_words(line.start(), line.before(won.plies), line.side())) +
                 (story.motifs.front() == Motif::lost_material ? Message() : story.text);
    const Motif motif = story.motifs.front();
    const bool is_plain = motif == Motif::hanging_piece || motif == Motif::lost_material;
    return Praise{story, is_plain ? std::nullopt : std::optional(Merit::tactic)};
}

/// It is asked only where one move is likely to stand out, since it takes a search.
bool is_only_move(const Case& studied, const Sequence& line) {
    constexpr double clear_margin = 15;
    const Position& before = line.start();
    const bool is_critical = before.in_check() || threatened_mate(before) ||
                             (men_in_danger(before) & ~before.pieces(Role::pawn)).any() ||
                             pieces_on(before) <= 2;
    if (studied.move != studied.best_move() || !is_critical || line.victim(0) ||
        standing(studied.score()) < 30 || standing(studied.score()) > 95) {
        return false;
    }
    const analysis::Info* other = second_best(studied, Effort::glance);
    return other != nullptr &&
           standing(studied.best.score) - standing(other->score) >= clear_margin;
}

/// A move is no error when every move is soon mated, but it must not seem to have been safe.
std::optional<Praise> for_a_lost_cause(const Case& studied, const Sequence& line) {
    if (!is_hopeless(studied) || line.size() < 2) {
        return std::nullopt;
    }
    const auto moves = moves_until_mated(studied.score());
    const Sequence reply = studied.reply_line();
    Remark remark = remark_showing(line, 2 * static_cast<std::size_t>(*moves), studied.pupil);
    remark.text =
        (*moves == 1 ? phrase("Coach", "This allows checkmate with %1, but no move could have "
                                       "saved the game.")
                     : phrase("Coach", "Checkmate cannot be stopped now, beginning with %1. No "
                                       "move could have saved the game."))
            .with(first_moves(reply, 1, studied.pupil));
    return Praise{remark};
}

} // namespace

Praise praise(const Case& studied) {
    const Sequence line = studied.played_line();
    for (const auto find :
         {for_mate, for_a_lost_cause, for_the_opening, for_a_sacrifice, for_a_tactic}) {
        if (auto found = find(studied, line)) {
            return *found;
        }
    }
    const bool loses_material =
        lasting_gain(line).gain < 0 && left_to_be_taken(line.start(), studied.move) > 0;
    if (loses_material && count_legal_moves(line.start()) > 1) {
        return {};
    }
    Praise found{purpose_of(line, studied.pupil)};
    if (found.remark.lesson == lesson_on(Motif::ignored_threat)) {
        found.merit = Merit::threat_met;
    }
    if (is_only_move(studied, line)) {
        found.merit = Merit::only_move;
        found.remark.text = found.remark.text +
                            (standing(studied.score()) > 65
                                 ? phrase("Coach", "It is the only move that keeps the advantage.")
                                 : phrase("Coach", "It is the only move that holds the position."));
    }
    return found;
}

} // namespace champion::coach
