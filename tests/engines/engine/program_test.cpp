// champion-engine as a child process.

#include "core/os/child_process.h"
#include "support/folders.h"
#include "support/system_words.h"

#include <gmock/gmock.h>

namespace champion::engine {
namespace {

class Program {
public:
    explicit Program(std::vector<std::string> words = {}) {
        words.insert(words.begin(), test::program("champion-engine").string());
        process_ = os::ChildProcess::start(words).value();
    }

    os::ChildProcess* operator->() { return process_.get(); }

    /// The next line that holds `text`, or nothing.
    std::string line_with(std::string_view text) {
        while (const auto line = process_->read_line(deadline_)) {
            if (line->find(text) != std::string::npos) {
                return *line;
            }
        }
        return "";
    }

    std::optional<int> exit_status() { return process_->wait_for_exit(deadline_); }

private:
    Instant deadline_ = current_instant() + 2min;
    std::unique_ptr<os::ChildProcess> process_;
};

TEST(Program, it_ends_when_its_input_closes_even_in_the_middle_of_a_search) {
    for (const std::string go : {"go infinite\n", "go ponder\n", "go movetime 9999999\n"}) {
        Program engine;
        engine->write("setoption name Threads value 2\n" + go);
        ASSERT_NE(engine.line_with("info depth 3"), "");
        engine->close_input();
        EXPECT_EQ(engine.exit_status(), 0) << go;
    }
}

TEST(Program, it_answers_during_a_search_and_quits_in_the_middle_of_one) {
    Program engine;
    engine->write("go infinite\nisready\nposition fen nonsense\nstop\n");
    EXPECT_EQ(engine.line_with("readyok"), "readyok");
    EXPECT_THAT(engine.line_with("info string"), testing::HasSubstr("bad FEN"));
    EXPECT_NE(engine.line_with("bestmove"), "");
    engine->write("position startpos\ngo infinite\nquit\n");
    EXPECT_EQ(engine.exit_status(), 0);
}

TEST(Program, bench_ends_with_its_nodes_and_speed) {
    Program engine({"bench", "2"});
    EXPECT_THAT(engine.line_with("nodes"),
                testing::MatchesRegex(test::digits + " nodes " + test::digits + " nps"));
    EXPECT_EQ(engine.line_with(""), "");
    EXPECT_EQ(engine.exit_status(), 0);
}

TEST(Program, a_wrong_call_ends_with_status_two) {
    EXPECT_EQ(Program({"bench", "deep"}).exit_status(), 2);
}

} // namespace
} // namespace champion::engine
