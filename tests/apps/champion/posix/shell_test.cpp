// What only a Unix has: Ctrl+C as a signal, an engine that is a script, and completion in bash.

#include "../library_user.h"

#include <csignal>

namespace champion::cli {
namespace {

using testing::HasSubstr;

TEST(LibraryImport, keeps_what_it_has_counted_and_no_half_game_when_it_is_interrupted) {
    std::signal(SIGINT,
                SIG_DFL); // The child would go on ignoring it, as a job in the background does.
    const LibraryUser user;
    const auto import = user.start({"import", "-", "--json"});
    int sent = 0;
    const auto send_games = [&] {
        std::string games;
        for (const int last = sent + 100; sent < last; ++sent) {
            games += "[White \"Player " + std::to_string(sent) + "\"]\n\n1. e4 {" +
                     std::string(500, 'x') + "} *\n\n";
        }
        return import->write(games);
    };
    do {
        ASSERT_TRUE(send_games());
    } while (user.run({"find", "--count"}).output == "0\n");
    import->write("[Round \"cut\"]\n\n1. e4 e5 ");
    kill(import->id(), SIGINT);
    import->close_input();
    const auto report = nlohmann::json::parse(import->read_line(distant_deadline()).value());
    EXPECT_EQ(import->wait_for_exit(distant_deadline()), 128 + SIGINT);
    EXPECT_GT(report["added"], 0);
    EXPECT_EQ(user.json({"check"})["games"], report["added"]);
    EXPECT_THAT(user.rounds(), testing::Not(HasSubstr("cut")));
}

TEST(ReviewCommand, starts_the_judge_in_its_own_folder_and_refuses_one_that_is_missing) {
    const test::ScratchFolder folder;
    std::filesystem::create_symlink(test::program("champion-engine"), folder / "beside");
    test::write_file(folder / "judge.sh", "#!/bin/sh\nexec ./beside\n");
    std::filesystem::permissions(folder / "judge.sh", std::filesystem::perms::owner_all);
    EXPECT_EQ(run_champion({"review", "-", "--engine", folder / "judge.sh"}, "1. e4 *").status, 0);
    const Outcome missing = run_champion({"review", "-", "--engine", folder / "gone"}, "1. e4 *");
    EXPECT_EQ(missing.status, 1);
    EXPECT_THAT(missing.errors, HasSubstr("gone"));
}

/// What bash offers at the end of a line.
std::string completions(const std::string& line) {
    const std::string script = run_champion({"--generate", "bash"}).output +
                               "compopt() { printf files; }\n"
                               "COMP_WORDS=(" +
                               line +
                               ")\n"
                               "COMP_CWORD=$((${#COMP_WORDS[@]} - 1))\n"
                               "_champion champion \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\"\n"
                               "printf %s \"${COMPREPLY[*]}\"\n";
    return run("/bin/bash", {}, script).output;
}

TEST(Completion, offers_commands_then_their_options_then_the_values_of_those) {
    EXPECT_EQ(completions("champion e"), "endgame explain");
    EXPECT_EQ(completions("champion review"), "review");
    EXPECT_EQ(completions("champion convert --f"), "--figurines");
    EXPECT_EQ(completions("champion convert game.pgn --to a"), "abbreviated");
    EXPECT_EQ(completions("champion perft --fen ''"), "");
}

TEST(Completion, follows_commands_within_commands) {
    EXPECT_EQ(completions("champion library f"), "fetch find");
    EXPECT_EQ(completions("champion library collections r"), "rename");
    EXPECT_EQ(completions("champion library review --l"), "--last");
    EXPECT_EQ(completions("champion review --l"), "");
    EXPECT_EQ(completions("champion library fetch l"), "lichess");
    EXPECT_EQ(completions("champion library find --mine --as w"), "white");
    EXPECT_EQ(completions("champion library import a.pgn ''"), "files");
}

TEST(Completion, offers_files_where_one_is_wanted) {
    EXPECT_EQ(completions("champion convert ''"), "files");
    EXPECT_EQ(completions("champion match --openings ''"), "files");
}

} // namespace
} // namespace champion::cli
