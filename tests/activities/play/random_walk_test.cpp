#include "chess/rules/legal_moves.h"
#include "table.h"

namespace champion::play {
namespace {

/// The user does anything at any time, and the engine answers late, twice or never.
class RandomWalk : public AtTable {
protected:
    struct Owed {
        uci::Answer answer;
        Position position;
    };

    Seating any_seating() {
        return {random.pick(both_colors),
                {},
                random.chance(0.8),
                1 + static_cast<int>(random.below(8))};
    }

    Event any_command() {
        const std::array<Event, 14> plain{
            event::Undo{},         event::Undo{},
            event::Redo{},         event::ForceMove{},
            event::Suggest{},      event::PlaySuggestion{},
            event::SwitchSides{},  event::LetComputerMove{},
            event::Cancel{},       event::Step::last,
            event::PlayFromHere{}, event::PlayOn{},
            event::Step::previous, event::Promote{random.pick(promotion_roles)}};
        switch (random.below(20)) {
        case 4: return static_cast<event::Appeal>(random.below(8));
        case 5: return random.chance(0.1) ? Event(event::Resign{}) : random.pick(all_questions);
        case 6: return static_cast<event::Clocks>(random.below(3));
        case 7: return static_cast<Demonstration::Subject>(random.below(3));
        case 8: return event::Touch{Square(static_cast<int>(random.below(64)))};
        case 0: return event::Reseat{any_seating()};
        case 1: return event::Prefer{{random.chance(0.5), random.chance(0.5)}};
        case 2:
            return event::LookAt{static_cast<NodeId>(random.below(match.game().tree.size() + 1))};
        case 3: return event::Saved{saved.receipt};
        default: return random.pick(plain);
        }
    }

    void act_as_user() {
        const MoveList moves = legal_moves(match.position());
        if (random.chance(0.012)) {
            const std::array starts{Position(), test::position("7k/P7/5K2/8/8/8/p5Q1/8 w - -")};
            const bool is_strict = random.chance(0.3);
            begin_timed(random.pick(std::array{"-", "-", "20+1", "2/10d1:600", "700"}),
                        any_seating(), random.pick(starts), {.tournament = is_strict});
        } else if (match.awaits_clock_press() && random.chance(0.5)) {
            send(event::Clocks::press);
        } else if (inquiry) {
            send(event::MateSought{std::exchange(inquiry, std::nullopt)->ticket,
                                   {random.chance(0.5)}});
        } else if (random.chance(0.01)) {
            save_and_open();
        } else if (random.chance(0.45)) {
            send(any_command());
        } else if (moves.empty() || random.chance(0.1)) {
            send(event::MovePiece{Square(static_cast<int>(random.below(64))),
                                  Square(static_cast<int>(random.below(64)))});
        } else {
            const Move move = random.pick(moves);
            send(event::MovePiece{move.from(), move.to()});
        }
    }

    void save_and_open() {
        send(event::Wake{});
        const Record before = match.live_game().snapshot(now);
        const Duration white = timer(Color::white);
        const Position position = match.position();
        open(pgn::write_game(to_game(before)));
        ASSERT_EQ(match.position(), position);
        ASSERT_EQ(match.game().tree, before.game.tree);
        ASSERT_EQ(match.seating(), before.seating);
        ASSERT_EQ(match.live_game().snapshot(now).time_spent(), before.time_spent());
        ASSERT_EQ(timer(Color::white), white);
        ASSERT_EQ(result(), before.game.result);
    }

    void act_as_engine() {
        if (asked && random.chance(0.05)) {
            asked.reset();
            send(uci::Fault{uci::Fault::Kind::silent});
        } else if (asked) {
            const Position& position = asked->request.game.position();
            owed.push_back({{asked->request.ticket, random.pick(legal_moves(position))}, position});
        }
        if (owed.size() > 6) {
            owed.erase(owed.begin());
        }
        if (!owed.empty()) {
            deliver(random.chance(0.6) ? owed.back() : random.pick(owed));
        }
    }

    void deliver(const Owed& debt) {
        now += 1s;
        send(event::Wake{});
        const bool is_current = asked && asked->request.ticket == debt.answer.ticket;
        const Position before = match.position();
        const auto arrows = match.display().board_state().marks.arrows;
        if (is_current) {
            ASSERT_EQ(debt.position, before);
            asked.reset();
        }
        send(debt.answer);
        if (!is_current) {
            ++stale_answers;
            ASSERT_EQ(match.position(), before);
            ASSERT_EQ(match.display().board_state().marks.arrows, arrows);
        }
    }

    void check_invariants() {
        Line line(match.game().tree.start());
        for (const NodeId node : match.game().tree.path_to(match.live())) {
            ASSERT_TRUE(is_legal(line.position(), match.game().tree.move(node)));
            line.play(match.game().tree.move(node));
        }
        ASSERT_EQ(line.position(), match.position());
        ASSERT_EQ(match.is_over(), ending_of(line) || match.live_game().snapshot(now).decision());
        ASSERT_TRUE(match.display().card() || !match.is_over());
        ASSERT_TRUE(match.is_over() || match.permissions().awaits_user() || match.is_thinking() ||
                    match.permissions().allows(event::Clocks::start))
            << "Nobody can move.";
        ASSERT_EQ(saved.game.tree.size(), match.game().tree.size());
    }

    Random random{2026};
    std::vector<Owed> owed;
    int stale_answers = 0;
};

TEST_F(RandomWalk, of_100000_events_keeps_the_game_legal_and_alive_and_plays_no_stale_answer) {
    int endings = 0;
    for (int step = 0; step < 100'000 && !HasFailure(); ++step) {
        now += Duration(random.below(400));
        if (random.chance(0.3)) {
            act_as_engine();
        } else {
            act_as_user();
        }
        check_invariants();
        endings += match.is_over() ? 1 : 0;
        archive.clear();
    }
    EXPECT_GT(stale_answers, 2'000);
    EXPECT_GT(endings, 100);
}

} // namespace
} // namespace champion::play
