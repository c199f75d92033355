// What Train keeps, and what it takes from the library.

#include "storage/library/importer.h"
#include "storage/library/reviews.h"
#include "storage/library/samples.h"
#include "storage/library/user.h"
#include "storage/profile/repertoire_file.h"
#include "storage/profile/training_material.h"
#include "support/folders.h"
#include "support/scholars_mate.h"

#include <gmock/gmock.h>

namespace champion::profile {
namespace {

using repertoire::Repertoire;

class TrainingFiles : public testing::Test {
protected:
    void add_reviewed_games() {
        const std::string moves(test::scholars_mate);
        library::Importer importer(library, {});
        pgn::Reader reader(source_of_text(
            R"([White "Ben"] [Black "Zoë"] [Date "2024.01.05"] )" + moves + " 1-0\n\n" +
            R"([White "Zoë"] [Black "Ben"] [Date "2024.01.06"] )" + moves + " 1-0\n\n" +
            R"([White "Ben"] [Black "Zoë"] [Date "2024.01.07"] 1. d4 d5 0-1)"));
        ASSERT_TRUE(importer.read(reader, "club.pgn", "Club"));
        ASSERT_TRUE(library::claim_name(library, {"Zoë"}));
        coach::Review review(test::line(moves), Variant::standard);
        while (const auto request = review.next_search()) {
            review.hear(test::answer_on_scholars_mate(*request));
        }
        // With no game named, it gets its digest only when that is first wanted.
        ASSERT_TRUE(
            library::store_review(library, {review.game(), review.record(), review.accuracy()}));
    }

    static Repertoire with(std::string_view moves) {
        Repertoire repertoire(Color::black);
        repertoire.add(test::line(moves));
        return repertoire;
    }

    test::ScratchFolder home;
    Profile profile{home.path(), home.path()};
    library::Library library{profile.library()};
    std::vector<Message> warnings;
    Warn warn = [this](const Message& why) { warnings.push_back(why); };
};

TEST_F(TrainingFiles, a_sample_is_of_the_user_or_of_whoever_is_named) {
    add_reviewed_games();
    const insights::Sample own = library::sample_of(library, {}).value();
    ASSERT_EQ(own.games.size(), 3);
    EXPECT_EQ(own.games[0].digest, nullptr);
    EXPECT_EQ(own.games[1].side, Color::white);
    EXPECT_EQ(own.games[2].digest->turns.at(5).grade, coach::Grade::blunder);
    const insights::Sample bens =
        library::sample_of(library, {.filter = {.player = "ben"}}, 2).value();
    ASSERT_EQ(bens.games.size(), 2);
    EXPECT_EQ(bens.games[1].side, Color::black);
    EXPECT_EQ(bens.games[1].opponent, "Zoë");
}

TEST_F(TrainingFiles, a_mistake_in_any_reviewed_game_is_offered_until_it_is_being_practised) {
    add_reviewed_games();
    const schedule::FromGames material = material_in(library, {.rating = 900}).value();
    ASSERT_EQ(material.mistakes.size(), 1);
    EXPECT_EQ(material.mistakes[0].opponent, "Ben");
    EXPECT_THAT(material_in(library, {900, {material.mistakes[0].puzzle.id}})->mistakes,
                testing::IsEmpty());
}

TEST_F(TrainingFiles, only_the_games_with_that_colour_are_checked_against_a_repertoire) {
    add_reviewed_games();
    const auto departures =
        departures_from(library, with("e4 e5 Qh5 Nc6 Bc4 g6"), SIZE_MAX).value();
    ASSERT_EQ(departures.size(), 2);
    EXPECT_FALSE(departures[0].departure.is_own);
    EXPECT_TRUE(departures[1].departure.is_own);
}

TEST_F(TrainingFiles, a_known_slip_is_not_taken_into_a_repertoire_from_games_with_no_review) {
    add_reviewed_games();
    library::Importer importer(library, {});
    pgn::Reader reader(source_of_text("[Black \"Zoë\"] 1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. a3 0-1\n\n"
                                      "[Black \"Zoë\"] 1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. a4 0-1"));
    ASSERT_TRUE(importer.read(reader, "more.pgn", "Club"));
    EXPECT_EQ(usual_openings(library, Color::black), with("e4 e5 Qh5 Nc6 Bc4"));
}

TEST_F(TrainingFiles, the_games_behind_an_advice_are_all_that_the_explorer_counts) {
    add_reviewed_games();
    const library::GameId newest = library::sample_of(library, {})->games.at(0).id;
    EXPECT_EQ(library::explore(library, {.among = {newest}})->total.games, 1);
}

TEST_F(TrainingFiles, two_windows_each_add_to_one_repertoire) {
    ASSERT_TRUE(change_repertoire(profile, Repertoire(Color::black), with("e4 c6"), warn));
    ASSERT_TRUE(change_repertoire(profile, Repertoire(Color::black), with("d4 d5"), warn));
    EXPECT_EQ(read_repertoire(profile, Color::black, warn)->count_positions(), 5);
    EXPECT_TRUE(read_repertoire(profile, Color::white, warn)->is_empty());
    EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_F(TrainingFiles, a_damaged_repertoire_is_copied_aside_before_it_is_written_over) {
    const std::string damaged = "1. e4 c6 (1... c9) 2. d4 d5 *";
    std::filesystem::create_directories(profile.repertoires());
    test::write_file(profile.repertoires() / "black.pgn", damaged);
    ASSERT_TRUE(change_repertoire(profile, Repertoire(Color::black), with("d4 d5"), warn));
    EXPECT_THAT(warnings.at(0).english(), testing::HasSubstr("black.pgn:1:16"));
    EXPECT_EQ(test::contents_of(profile.repertoires() / "black-damaged.pgn"), damaged);
    EXPECT_EQ(read_repertoire(profile, Color::black, warn)->count_positions(), 7);
}

} // namespace
} // namespace champion::profile
