#include "desktop/services/services.h"
#include "support/folders.h"
#include "window_support/waiting.h"

#include <gmock/gmock.h>

namespace champion::services {
namespace {

using testing::HasSubstr;

class EngineFaults : public testing::Test {
protected:
    /// Plays 1. e4 against a program that does `on_go` the first time it runs, and is our engine
    /// after.
    void play_against_one_that(const std::string& on_go) {
        test::write_file(home / "engine",
                         "#!/bin/sh\ncd \"$(dirname \"$0\")\"\n[ -e ran ] && exec '" +
                             test::program("champion-engine").string() +
                             "'\ntouch ran\nwhile read -r word rest; do case $word in\n"
                             "uci) echo uciok;; isready) echo readyok;; go) " +
                             on_go + ";;\nesac; done\n");
        std::filesystem::permissions(home / "engine", std::filesystem::perms::owner_all);
        play_against(home / "engine");
    }

    void play_against(const std::string& program) {
        services.emplace(os::UserFolders{home.path(), home.path(), home.path(), home.path()},
                         program);
        services->host.begin(play::new_record(Position(), Variant::standard, {}, ""));
        services->host.send(input::TypeMove{"e4"});
        ASSERT_TRUE(test::eventually([&] { return match().permissions().awaits_user(); }));
    }

    const play::Match& match() const { return services->host.match(); }
    std::string card() const { return match().display().card().value_or(Card()).text.english(); }
    std::size_t plies() const { return match().game().tree.ply(match().live()); }

    test::ScratchFolder home;
    std::optional<Services> services;
};

TEST_F(EngineFaults, a_sound_engine_answers_with_no_remark) {
    play_against(test::program("champion-engine"));
    EXPECT_EQ(plies(), 2);
    EXPECT_EQ(card(), "");
}

TEST_F(EngineFaults, one_that_dies_is_started_again_and_the_game_goes_on) {
    play_against_one_that("kill -9 $$");
    EXPECT_EQ(plies(), 2);
    EXPECT_THAT(card(), HasSubstr("stopped unexpectedly"));
}

TEST_F(EngineFaults, one_that_hangs_is_replaced) {
    play_against_one_that("kill -STOP $$");
    EXPECT_EQ(plies(), 2);
    EXPECT_THAT(card(), HasSubstr("stopped answering"));
}

TEST_F(EngineFaults, one_that_babbles_without_end_is_replaced) {
    play_against_one_that("while echo nonsense; do sleep 0.01; done");
    EXPECT_EQ(plies(), 2);
    EXPECT_THAT(card(), HasSubstr("stopped answering"));
}

TEST_F(EngineFaults, an_illegal_move_is_named_and_not_played) {
    play_against_one_that("echo bestmove e2e4");
    EXPECT_EQ(plies(), 2);
    EXPECT_THAT(card(), HasSubstr("illegal move “e2e4”"));
}

TEST_F(EngineFaults, a_missing_program_is_named_and_the_user_may_move_for_it) {
    play_against("/no/such/engine");
    EXPECT_EQ(plies(), 1);
    EXPECT_THAT(card(), HasSubstr("/no/such/engine"));
}

} // namespace
} // namespace champion::services
