#include "core/base/text.h"
#include "engines/uci/client.h"
#include "support/chess.h"

#include <gmock/gmock.h>

namespace champion::uci {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// A client whose engine is played by the test.
class Script {
public:
    Instant now{};
    Client client{now};

    void engine_says(std::string_view lines) {
        for (const std::string_view line : split(lines, '\n')) {
            client.receive(line, now);
        }
    }

    void greet(const std::string& options = "") {
        engine_says("id name Deep  Thought\n" + options + "\nuciok");
        client.take_output();
    }

    void ask(int ticket, std::string_view moves, analysis::Limits limits = {.depth = 3}) {
        client.search({Ticket(ticket), test::line(moves), Variant::standard, std::move(limits)},
                      now);
    }

    void wait(Duration time) {
        now += time;
        client.check_deadline(now);
    }

    /// Each item as a few words.
    std::vector<std::string> news() {
        std::vector<std::string> items;
        for (const News& item : client.take_news()) {
            items.push_back(std::visit([](const auto& each) { return words_for(each); }, item));
        }
        return items;
    }

private:
    static std::string number(Ticket ticket) { return std::to_string(static_cast<int>(ticket)); }
    static std::string words_for(const Started& item) { return "started " + number(item.ticket); }
    static std::string words_for(const Thought& item) { return "thought " + number(item.ticket); }
    static std::string words_for(const Answer& item) {
        return "answer " + number(item.ticket) + ' ' + testing::PrintToString(item.move);
    }
    static std::string words_for(const Fault& item) {
        if (item.kind == Fault::Kind::lacks_chess960) {
            return "no Chess960";
        }
        return item.kind == Fault::Kind::silent ? "silent" : "illegal " + item.detail;
    }
};

TEST(Client, it_learns_the_name_and_options_from_the_greeting) {
    Script script;
    EXPECT_EQ(script.client.take_output(), "uci\n");
    EXPECT_FALSE(script.client.has_been_greeted());
    script.greet("A banner\noption name Move Overhead type spin default 1 min 0 max 9\r");
    EXPECT_TRUE(script.client.has_been_greeted());
    EXPECT_EQ(script.client.engine_name(), "Deep Thought");
    EXPECT_TRUE(script.client.offers("move overhead"));
    EXPECT_FALSE(script.client.offers("Hash"));
}

TEST(Client, a_request_waits_for_the_greeting) {
    Script script;
    script.ask(1, "e4");
    EXPECT_EQ(script.client.take_output(), "uci\n");
    script.engine_says("uciok");
    EXPECT_EQ(script.client.take_output(), "position startpos moves e2e4\ngo depth 3\n");
    script.engine_says("info depth 1 score cp 5 pv c7c5\nbestmove c7c5 ponder g1f3");
    EXPECT_THAT(script.news(), ElementsAre("started 1", "thought 1", "answer 1 c7c5"));
    EXPECT_FALSE(script.client.deadline());
}

TEST(Client, an_answer_carries_the_last_word_on_the_best_variation) {
    Script script;
    script.greet();
    script.ask(1, "");
    script.engine_says("info multipv 1 score cp 10 pv d2d4\ninfo multipv 1 score cp 30 pv e2e4\n"
                       "info multipv 2 score cp 20 pv d2d4\nbestmove e2e4");
    EXPECT_EQ(std::get<Answer>(script.client.take_news().back()).info->score.value, 30);
}

TEST(Client, an_abandoned_search_is_drained_before_the_next) {
    Script script;
    script.greet();
    script.ask(1, "");
    script.client.take_output();
    script.ask(2, "e4");
    script.ask(3, "e4 e5");
    EXPECT_EQ(script.client.take_output(), "stop\n");

    // The stale move would be legal in the new position too.
    script.engine_says("info score cp 1 pv g1f3\nbestmove g1f3");
    EXPECT_EQ(script.client.take_output(), "position startpos moves e2e4 e7e5\ngo depth 3\n");
    script.engine_says("bestmove f2f4");
    EXPECT_THAT(script.news(), ElementsAre("started 3", "answer 3 f2f4"));
}

TEST(Client, nothing_is_heard_of_a_cancelled_search_not_even_news_already_in) {
    Script script;
    script.greet();
    script.ask(1, "");
    script.engine_says("info score cp 1 pv e2e4");
    script.client.cancel(script.now);
    script.engine_says("bestmove 0000");
    EXPECT_THAT(script.news(), IsEmpty());
}

TEST(Client, a_second_best_move_is_ignored) {
    Script script;
    script.greet();
    script.ask(1, "");
    script.engine_says("bestmove e2e4\nbestmove d2d4");
    EXPECT_THAT(script.news(), ElementsAre("started 1", "answer 1 e2e4"));
}

TEST(Client, a_hurried_search_is_stopped_once_and_its_move_is_kept) {
    Script script;
    script.greet();
    script.ask(1, "");
    script.client.take_output();
    script.client.hurry(script.now);
    script.client.hurry(script.now);
    EXPECT_EQ(script.client.take_output(), "stop\n");
    script.engine_says("bestmove e2e4");
    EXPECT_THAT(script.news(), ElementsAre("started 1", "answer 1 e2e4"));
}

TEST(Client, a_request_that_is_hurried_while_it_waits_is_stopped_as_it_starts) {
    Script script;
    script.ask(1, "");
    script.client.hurry(script.now);
    script.engine_says("uciok");
    EXPECT_EQ(script.client.take_output(), "uci\nposition startpos\ngo depth 3\nstop\n");
}

TEST(Client, an_illegal_move_is_a_fault_and_nothing_is_believed_after_it) {
    Script script;
    script.greet();
    script.ask(1, "");
    script.engine_says("bestmove e2e5\nbestmove e2e4");
    EXPECT_THAT(script.news(), ElementsAre("started 1", "illegal e2e5"));
}

TEST(Client, a_program_that_never_greets_is_silent) {
    Script script;
    script.wait(Client::patience_at_start - 1ms);
    EXPECT_THAT(script.news(), IsEmpty());
    script.wait(1ms);
    EXPECT_THAT(script.news(), ElementsAre("silent"));
}

TEST(Client, an_engine_that_overstays_is_told_to_stop_and_then_given_up) {
    Script script;
    script.greet();
    script.ask(1, "", {.move_time = 1s});
    script.client.take_output();
    script.wait(1s);
    EXPECT_EQ(script.client.take_output(), "");
    script.wait(Client::patience);
    EXPECT_EQ(script.client.take_output(), "stop\n");
    script.wait(Client::patience);
    EXPECT_THAT(script.news(), ElementsAre("started 1", "silent"));
}

TEST(Client, an_endless_search_has_no_deadline_until_it_is_cancelled) {
    Script script;
    script.greet();
    script.ask(1, "", {.infinite = true});
    EXPECT_FALSE(script.client.deadline());
    script.client.cancel(script.now);
    script.wait(Client::patience);
    EXPECT_THAT(script.news(), ElementsAre("silent"));
}

TEST(Client, a_setting_is_sent_only_if_it_is_offered_and_has_changed) {
    Script script;
    script.greet("option name Level type spin");
    const Request request{.settings = {{"level", "3"}, {"Contempt", "9"}}};
    script.client.search(request, script.now);
    EXPECT_EQ(script.client.take_output(), "setoption name Level value 3\nisready\n");
    script.engine_says("readyok\nbestmove e2e4");
    script.client.search(request, script.now);
    EXPECT_EQ(script.client.take_output(), "position startpos\ngo\nposition startpos\ngo\n");
}

TEST(Client, a_setting_keeps_to_its_options_type_and_range) {
    Script script;
    script.greet("option name UCI_Elo type spin default 1350 min 1350 max 2850\n"
                 "option name Hash type spin default 16 min 1 max 64\n"
                 "option name Nullmove type check default true\n"
                 "option name Style type combo default Solid var Solid var Very Risky\n"
                 "option name Mood type combo default Calm var Calm\n"
                 "option name Book File type string default my min book");
    script.client.search({.settings = {{"UCI_Elo", "700"},
                                       {"Hash", "lots"},
                                       {"Nullmove", "maybe"},
                                       {"Style", "very risky"},
                                       {"Mood", "wild"},
                                       {"Book File", "a b\nquit"}}},
                         script.now);
    EXPECT_EQ(script.client.take_output(),
              "setoption name Book File value a b\nsetoption name Style value Very "
              "Risky\nsetoption name UCI_Elo value 1350\nisready\n");
    EXPECT_EQ(script.client.greeting().option("book file")->usual, "my min book");
    EXPECT_EQ(script.client.greeting().rating_nearest_to(3000), 2850);
}

TEST(Client, an_engine_that_ignores_a_limit_on_nodes_is_held_to_it) {
    Script script;
    script.greet();
    script.ask(1, "", {.nodes = 100});
    script.client.take_output();
    script.engine_says("info score cp 1 nodes 90 pv a2a3\ninfo score cp 9 nodes 900 pv e2e4");
    EXPECT_EQ(script.client.take_output(), "stop\n");
    script.engine_says("bestmove e2e4");
    EXPECT_THAT(script.news(), ElementsAre("started 1", "thought 1", "answer 1 a2a3"));
}

TEST(Client, chess960_goes_only_to_an_engine_that_has_it) {
    Script script;
    script.greet();
    script.client.search({.game = Line(test::chess960_start(3)), .variant = Variant::chess960},
                         script.now);
    EXPECT_EQ(script.client.take_output(), "");
    EXPECT_THAT(script.news(), ElementsAre("no Chess960"));
}

TEST(Client, a_start_that_the_user_is_watching_has_no_deadline) {
    Client client({}, Client::Start::watched);
    client.search({.new_game = true}, {});
    EXPECT_FALSE(client.deadline());
    client.receive("uciok", {});
    EXPECT_TRUE(client.is_loading());
    EXPECT_FALSE(client.deadline());
    client.receive("readyok", {});
    EXPECT_FALSE(client.is_loading());
}

TEST(Client, two_spellings_of_one_option_do_not_hold_up_the_search) {
    Script script;
    script.greet("option name UCI_Chess960 type check");
    script.client.search({.settings = {{"uci_chess960", "true"}}}, script.now);
    script.engine_says("readyok");
    EXPECT_THAT(script.news(), ElementsAre("started 0"));
}

TEST(Client, a_new_game_is_announced_even_if_its_request_is_replaced) {
    Script script;
    script.client.search({.new_game = true}, script.now);
    script.ask(2, "");
    script.engine_says("uciok");
    EXPECT_EQ(script.client.take_output(), "uci\nucinewgame\nisready\n");
}

} // namespace
} // namespace champion::uci
