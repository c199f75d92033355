// Serving puzzles: the user's own mistakes as they fall due, and others by theme and rating.

#include "activities/study/study.h"
#include "chess/rules/names.h"

namespace champion::study {
namespace {

play::Card no_mistakes_card(std::optional<Day> next, Day today) {
    Message text = phrase("Puzzles", "Review a game against the computer, and those of your "
                                     "mistakes that have one clear solution will come back here.");
    if (next) {
        const auto days = (*next - today).count();
        text = days == 1 ? phrase("Puzzles", "That is all for today. The next comes back tomorrow.")
                         : plural_phrase("Puzzles",
                                         "That is all for today. The next comes back in %n days.")
                               .of(days);
    }
    return {play::Card::Tone::advice, phrase("Puzzles", "Your mistakes"), text};
}

} // namespace

void Study::on(const PuzzleTheme& theme) {
    theme_ = theme;
    page_ = Page::puzzles;
    serve_puzzle();
}

void Study::serve_puzzle() {
    const std::string present = challenge() != nullptr ? challenge()->puzzle().id : "";
    std::vector<const Mistake*> due = practice_.mistakes_due(today_);
    const auto skipped =
        std::ranges::find(due, present, [](const Mistake* each) { return each->puzzle.id; });
    due.erase(due.begin(), skipped == due.end() ? due.begin() : std::next(skipped));
    ++fetches_;
    unanswered_.reset();
    if (!theme_.motif && !due.empty()) {
        const Puzzle& puzzle = due.front()->puzzle;
        take_up(std::make_unique<PuzzleTask>(
            world_, puzzle,
            PuzzleTask::Terms{phrase("Puzzles", "From your game · %1 to move")
                                  .with(name_of(puzzle.game.position().turn())),
                              phrase("Puzzles", "You went wrong here. Find the best move."),
                              true,
                              {play::Offer::next_puzzle}}));
    } else if (!theme_.is_own_mistakes) {
        effects_.emplace_back(
            effect::FetchPuzzles{fetches_, {practice_.puzzle_rating.value, theme_.motif}});
    } else if (mistakes_due() > 0) { // They have all been skipped.
        on(play::event::LookAt{notebook_.viewed});
        serve_puzzle();
    } else {
        on(play::event::Cancel{});
        runner_.on(play::event::Notify{no_mistakes_card(practice_.next_due(), today_)});
    }
}

void Study::on(const event::PuzzlesFetched& fetched) {
    if (fetched.ticket != fetches_ || page_ != Page::puzzles) {
        return;
    }
    const Puzzle* puzzle =
        choose_puzzle(fetched.puzzles, {practice_.puzzle_rating.value, theme_.motif},
                      practice_.puzzles_seen, world_.random);
    if (puzzle == nullptr) {
        runner_.on(play::event::Notify{play::notice(
            phrase("Puzzles", "Puzzles"),
            phrase("Puzzles", "There is no puzzle on this theme. Lichess's file has some."))});
        return;
    }
    pose(*puzzle);
}

void Study::pose(const Puzzle& puzzle) {
    unanswered_ = puzzle;
    Message prompt = phrase("Puzzles", "Find the best move.");
    if (practice_.puzzles_seen.contains(puzzle.id)) {
        prompt = prompt + phrase("Puzzles", "You have now met every puzzle on this theme. For "
                                            "more, import Lichess's file.");
    }
    take_up(std::make_unique<PuzzleTask>(
        world_, puzzle,
        PuzzleTask::Terms{phrase("Puzzles", "Puzzle rated %1 · %2 to move")
                              .with(puzzle.rating, name_of(puzzle.game.position().turn())),
                          prompt,
                          false,
                          {play::Offer::next_puzzle}}));
}

void Study::note_outcome() {
    const auto is_solved = challenge() != nullptr ? challenge()->take_outcome() : std::nullopt;
    if (is_solved && page_ == Page::puzzles) {
        unanswered_.reset();
        practice_.note_attempt(challenge()->puzzle(), *is_solved, today_);
        effects_.emplace_back(effect::SavePractice{});
    }
}

} // namespace champion::study
