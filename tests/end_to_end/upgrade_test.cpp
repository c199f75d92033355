// The folders in tests/cases/formats/release-5b6686a were written by that release's window, while
// it was being used. Only the home folder in the path of the recent file was changed afterwards.

#include "desktop/ui/shell/launch.h"
#include "support/chess.h"
#include "support/folders.h"
#include "support/library_games.h"
#include "support/scholars_mate.h"
#include "window_support/waiting.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace champion::ui {
namespace {

/// The parameter is how often today's window has opened the folders before, and saved its own
/// formats.
class FoldersOfTheLastRelease : public testing::TestWithParam<int> {
protected:
    void SetUp() override {
        std::filesystem::copy(written, home.path(), std::filesystem::copy_options::recursive);
        for (int launches = 0; launches <= GetParam(); ++launches) {
            window.reset();
            services.emplace(folders, test::program("champion-engine"));
            window = open_window(*services, {});
            services->host.finish_saving();
            if (launches < GetParam()) {
                save_everything_again();
            }
        }
    }

    /// Each change is undone again, or adds something that the tests do not look at.
    void save_everything_again() {
        for (int times = 0; times < 2; ++times) {
            services->settings.change([](profile::Settings& each) { each.speech = !each.speech; });
        }
        window->places().open_lesson("the-bishop");
        coach::Review review(test::line(test::scholars_mate), Variant::standard);
        while (const auto request = review.next_search()) {
            review.hear(test::answer_on_scholars_mate(*request));
        }
        services->train().send(train::event::GameReviewed{"later", review, Color::black});
        window->close_at_once();
    }

    static nlohmann::json json_in(const os::Path& file) {
        return nlohmann::json::parse(test::contents_of(file));
    }

    os::Path written = test::case_file("formats/release-5b6686a");
    test::ScratchFolder home;
    os::UserFolders folders{home / "state", home / "data", home / "config", home / "cache"};
    std::optional<services::Services> services;
    std::unique_ptr<MainWindow> window;
};

INSTANTIATE_TEST_SUITE_P(, FoldersOfTheLastRelease, testing::Values(0, 1));

TEST_P(FoldersOfTheLastRelease, keep_the_game_in_progress_with_its_clocks_and_its_undone_move) {
    const play::Match& match = services->host.match();
    EXPECT_EQ(match.position(), test::after("e3 g6 Nf3 Bg7"));
    EXPECT_EQ(match.seating().level, 4);
    EXPECT_EQ(match.seating().first_player, Color::black);
    EXPECT_EQ(to_text(match.live_game().record().conditions.clocks[Color::black]), "900");
    EXPECT_EQ(match.game().tree.line_to(match.game().tree.end_of_line()).position(),
              test::after("e3 g6 Nf3 Bg7 Be2"));
    EXPECT_EQ(services->notices.current(), nullptr);
}

TEST_P(FoldersOfTheLastRelease, keep_every_past_game_with_its_tags_and_times) {
    std::vector<std::string> games;
    for (const auto& file : std::filesystem::directory_iterator(written / "data/games")) {
        const std::string text = test::contents_of(file.path());
        games.push_back(pgn::write_game(pgn::Reader(source_of_text(text)).next().value().game));
    }
    ASSERT_EQ(games.size(), 4);
    EXPECT_THAT(test::library_games(services->profile.library()),
                testing::UnorderedElementsAreArray(games));
}

TEST_P(FoldersOfTheLastRelease, keep_every_setting_and_the_rating_on_todays_scale) {
    const auto now = nlohmann::json::parse(to_json(services->settings.get()));
    nlohmann::json then = json_in(written / "config/settings.json");
    EXPECT_EQ(then["rating"], 476);
    then["rating"] = 594;
    then["version"] = profile::Settings::format_version;
    then.erase("matched_rating"); // It was not set, and has another name now.
    for (const auto& [key, value] : then.items()) {
        EXPECT_EQ(now.value(key, nlohmann::json("missing")), value) << key;
    }
}

TEST_P(FoldersOfTheLastRelease, keep_the_progress_through_the_guide) {
    const learn::Course& course = services->course().course();
    const lessons::Lesson& rook = *course.guide().lesson("the-rook");
    EXPECT_TRUE(course.progress().lessons_opened.contains(rook.id));
    EXPECT_TRUE(course.progress().has_solved(rook, rook.exercises.front()));
}

TEST_P(FoldersOfTheLastRelease, keep_the_practice_and_the_imported_puzzles) {
    const schedule::Practice& practice = services->train().trainer().practice();
    EXPECT_EQ(practice.puzzle_rating.value, 1050);
    EXPECT_EQ(practice.puzzle_rating.games, 1);
    EXPECT_THAT(practice.puzzles_seen, testing::ElementsAre("cd764afb"));
    const schedule::GameReport& reviewed = practice.games.at("2026-12-31-222828-2d93");
    EXPECT_NEAR(reviewed.accuracy, 25.07, 0.01);
    EXPECT_NEAR(reviewed.costs.at(coach::Motif::mate_in_1), 41.14, 0.01);

    Random random(1);
    const auto puzzles =
        profile::PuzzleLibrary(services->profile.imported_puzzles())
            .candidates({.rating = 900}, random, [](const Message& why) { ADD_FAILURE() << why; });
    for (const char* id : {"own1", "own2"}) {
        EXPECT_EQ(std::ranges::count(puzzles, id, &puzzles::Puzzle::id), 1) << id;
    }
}

} // namespace
} // namespace champion::ui
