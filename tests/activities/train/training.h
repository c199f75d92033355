// A trainer, with a pretend engine and one puzzle.
#pragma once

#include "activities/common/tasks/task_button.h"
#include "activities/train/buttons.h"
#include "activities/train/trainer.h"
#include "support/scholars_mate.h"
#include "teaching/puzzles/puzzle_file.h"

#include <gmock/gmock.h>

#include <deque>

namespace champion::train {

using schedule::Part;
using std::chrono::days;
using testing::HasSubstr;

class Training : public testing::Test {
protected:
    void send(const Event& event) {
        for (const Effect& each : trainer.handle(event, now, today)) {
            if (const auto* fetch = std::get_if<effect::FetchPuzzles>(&each)) {
                news.emplace_back(event::PuzzlesFetched{fetch->ticket, library});
            } else if (const auto* change = std::get_if<effect::SaveRepertoire>(&each)) {
                const Color side = change->before.side();
                news.emplace_back(event::RepertoireSurveyed{
                    side, {survey_of(trainer.context().repertoires[side], 1200)}});
            } else if (const auto* search =
                           std::get_if<output::Search>(std::get_if<output::Effect>(&each))) {
                news.emplace_back(engine(search->request));
            }
            asked.push_back(each);
        }
    }

    /// Every engine answers, and every pause passes.
    void settle() {
        while (!news.empty() || trainer.next_wake()) {
            if (news.empty()) {
                now = *trainer.next_wake();
                news.emplace_back(input::Wake{});
            }
            const Event next = news.front();
            news.pop_front();
            send(next);
        }
    }

    void act(const Event& event) {
        send(event);
        settle();
    }

    void type(std::string move) { act(input::TypeMove{std::move(move)}); }

    std::string said() const { return trainer.card().value_or(Card()).text.english(); }

    schedule::Tally tally_of(Part part) const {
        const auto& all = trainer.practice().days;
        return all.contains(today) ? all.at(today).tallies[part] : schedule::Tally();
    }

    void review_lost_game() {
        coach::Review review(test::line(test::scholars_mate), Variant::standard);
        while (const auto request = review.next_search()) {
            review.hear(test::answer_on_scholars_mate(*request));
        }
        act(event::GameReviewed{"game", review, Color::black});
    }

    void prepare(std::string_view moves) {
        repertoire::Repertoire lines(Color::black);
        lines.add(test::line(moves));
        act(event::AddLines{lines});
    }

    static schedule::Replay before_the_mate() {
        return {"game-1", test::line("e4 e5 Qh5 Nc6 Bc4")};
    }

    Trainer trainer{{}, Random(1)};
    Instant now{1h};
    schedule::Day today{days(20'000)};
    std::function<uci::Answer(const uci::Request&)> engine = test::answer_on_scholars_mate;
    std::deque<Event> news;
    Effects asked;
    std::vector<puzzles::Puzzle> library = puzzles::read_puzzles(
        "one,r3k3/7p/8/3N4/8/8/P7/4K3 b - - 0 1,h7h6 d5c7 e8d7 c7a8,900,,,,fork");
};

} // namespace champion::train
