#include "activities/train/puzzle_source.h"

#include "teaching/schedule/queues.h"

#include <algorithm>

namespace champion::train {
namespace {

Card no_mistakes_card(const schedule::Practice& practice) {
    return {
        Card::Tone::advice, phrase("Puzzles", "Your mistakes"),
        practice.mistakes.empty()
            ? phrase("Puzzles", "Review some of your games, and your mistakes will come back here.")
            : phrase("Puzzles",
                     "That is all for today. Each comes back after a rest, until you know it.")};
}

} // namespace

void PuzzleSource::choose(const event::Focus& focus) {
    theme_ = focus.theme;
    focus_ = focus.mistakes;
    posed_.clear();
}

const schedule::Mistake*
PuzzleSource::first_not_yet_posed(const std::vector<const schedule::Mistake*>& queue) {
    auto found = std::ranges::find_if(
        queue, [this](const schedule::Mistake* each) { return !posed_.contains(each->puzzle.id); });
    if (found == queue.end()) {
        posed_.clear();
        found = queue.begin();
    }
    if (found == queue.end()) {
        return nullptr;
    }
    posed_.insert((*found)->puzzle.id);
    return *found;
}

PuzzleSource::Choice PuzzleSource::next(const TrainContext& context) {
    const schedule::Practice& practice = context.practice;
    while (!focus_.empty()) {
        schedule::Mistake mistake = std::move(focus_.front());
        focus_.erase(focus_.begin());
        if (theme_.source == PuzzleTheme::Source::missed) {
            posed_.insert(mistake.puzzle.id);
            return mistake.puzzle;
        }
        const auto known = practice.mistakes.find(mistake.puzzle.id);
        if (known == practice.mistakes.end() || known->second.repetition.is_due(context.today)) {
            return mistake;
        }
    }
    if (theme_.source == PuzzleTheme::Source::own_mistakes) {
        const auto* mistake =
            first_not_yet_posed(mistakes_to_practise(practice, context.material, context.today));
        return mistake != nullptr ? Choice(*mistake) : no_mistakes_card(practice);
    }
    if (theme_.source == PuzzleTheme::Source::missed) {
        std::vector<const schedule::Mistake*> missed = puzzles_to_try_again(practice);
        std::erase_if(missed, [&](const schedule::Mistake* each) {
            return posed_.contains(each->puzzle.id) && each->repetition.last_tried == context.today;
        });
        const schedule::Mistake* puzzle = first_not_yet_posed(missed);
        return puzzle != nullptr
                   ? Choice(puzzle->puzzle)
                   : Card{Card::Tone::advice, phrase("Puzzles", "Puzzles that you missed"),
                          phrase("Puzzles", "None is waiting. Choose another theme.")};
    }
    return puzzles::PuzzleRequest{practice.puzzle_rating.value, theme_.motif};
}

} // namespace champion::train
