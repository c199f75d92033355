#include "activities/train/puzzle_tasks.h"

#include "activities/train/buttons.h"
#include "chess/rules/names.h"

namespace champion::train {
namespace {

std::optional<Button> skip_if(bool can_skip) {
    return can_skip ? std::optional<Button>(TrainButton::skip) : std::nullopt;
}

Message prompt_for(const puzzles::Puzzle& puzzle, const schedule::Practice& practice) {
    if (practice.missed_puzzles.contains(puzzle.id) &&
        practice.missed_puzzles.at(puzzle.id).repetition.times_solved == 0) {
        return phrase("Puzzles", "You missed this one before. It is not rated again.");
    }
    return practice.puzzles_seen.contains(puzzle.id)
               ? phrase("Puzzles", "You have now met every puzzle on this theme. For more, import "
                                   "Lichess's file.")
               : phrase("Puzzles", "Look at every check, capture and threat.") +
                     phrase("Puzzles", "A hint counts as a miss for your rating.");
}

} // namespace

RatedPuzzle::RatedPuzzle(TrainContext& context, const puzzles::Puzzle& puzzle, bool can_skip)
    : PuzzleTask(context.tasks), context_(context) {
    pose(puzzle, {.heading = phrase("Puzzles", "Puzzle rated %1").with(puzzle.rating),
                  .prompt = prompt_for(puzzle, context.practice),
                  .ways_on = {TrainButton::next, TrainButton::analyse},
                  .skip = skip_if(can_skip),
                  .title = phrase("Puzzles", "Find the best move for %1")
                               .with(name_of(puzzle.game.position().turn()))});
}

void RatedPuzzle::on_settled(bool is_solved) {
    context_.edit_practice().note_puzzle(puzzle(), is_solved, context_.today);
}

MistakeTask::MistakeTask(TrainContext& context, schedule::Mistake mistake, bool can_skip)
    : PuzzleTask(context.tasks),
      context_(context),
      mistake_(std::move(mistake)),
      can_skip_(can_skip) {
    const auto threat = schedule::threat_behind(mistake_);
    if (threat && mistake_.repetition.times_solved % 2 == 0) {
        ask_for_threat(*threat);
    } else {
        ask_for_better_move();
    }
}

Message MistakeTask::origin() const {
    return mistake_.opponent.empty()
               ? phrase("Puzzles", "From your game")
               : phrase("Puzzles", "From your game against %1").with(mistake_.opponent);
}

std::string MistakeTask::played() const {
    return numbered_move(mistake_.puzzle.game.position(), mistake_.played, context_.style);
}

void MistakeTask::ask_for_threat(const schedule::Threat& threat) {
    const Color user = mistake_.puzzle.game.position().turn();
    is_asking_for_threat_ = true;
    pose(threat.puzzle,
         {.heading = origin(),
          .prompt = threat.was_standing
                        ? phrase("Puzzles", "It was your move, but suppose that it were %1's. Play "
                                            "%1's move on the board.")
                              .with(name_of(~user))
                        : phrase("Puzzles", "You played %1. Play %2's best answer on the board.")
                              .with(played(), name_of(~user)),
          .is_one_move = true,
          .ways_on = {TrainButton::find_better},
          .skip = skip_if(can_skip_),
          .title = (threat.was_standing ? phrase("Puzzles", "What is %1's threat?")
                                        : phrase("Puzzles", "How can %1 punish your move?"))
                       .with(name_of(~user)),
          .seen_by = user});
}

void MistakeTask::ask_for_better_move() {
    is_asking_for_threat_ = false;
    const Message prompt =
        mistake_.played
            ? phrase("Puzzles", "You played %1 here. Any good move will do.").with(played())
            : phrase("Puzzles", "You went wrong here. Any good move will do.");
    pose(mistake_.puzzle, {.heading = origin(),
                           .prompt = prompt,
                           .is_one_move = true,
                           .ways_on = {TrainButton::next, TrainButton::analyse},
                           .skip = skip_if(can_skip_),
                           .title = phrase("Puzzles", "Find a better move for %1")
                                        .with(name_of(mistake_.puzzle.game.position().turn())),
                           .known_mistake = mistake_.played});
}

void MistakeTask::take_button(const Button& button) {
    if (button == TrainButton::find_better) {
        ask_for_better_move();
    } else {
        PuzzleTask::take_button(button);
    }
}

void MistakeTask::on_settled(bool is_solved) {
    if (is_asking_for_threat_) {
        has_missed_threat_ = !is_solved;
    } else {
        context_.edit_practice().note_mistake(mistake_, is_solved && !has_missed_threat_,
                                              context_.today);
    }
}

} // namespace champion::train
