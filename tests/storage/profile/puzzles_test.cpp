#include "chess/rules/legal_moves.h"
#include "storage/profile/puzzle_library.h"
#include "support/chess.h"
#include "support/folders.h"
#include "teaching/coach/finding.h"
#include "teaching/puzzles/puzzle_file.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace champion::profile {
namespace {

constexpr std::string_view fork_fen = "r3k3/7p/8/3N4/8/8/P7/4K3 b - - 0 1";

std::string lichess_row(std::string_view id, int rating = 900, std::string_view themes = "fork") {
    return fmt::format("{},{},h7h6 d5c7 e8d7 c7a8,{},75,90,100,{},,\n", id, fork_fen, rating,
                       themes);
}

TEST(OwnPuzzles, are_many_and_each_has_its_motifs_and_a_rating) {
    ASSERT_GE(puzzles::own_puzzles().size(), 6000);
    std::set<Key> positions;
    for (const puzzles::Puzzle& puzzle : puzzles::own_puzzles()) {
        ASSERT_TRUE(positions.insert(puzzle.game.position().key()).second) << puzzle.id;
        coach::Motifs stored = puzzle.motifs;
        coach::Motifs found = coach::motifs_of(coach::find_motifs({puzzle.game, puzzle.solution}));
        std::erase(stored, coach::Motif::zugzwang); // The miner sees more of it, by searching.
        std::erase(found, coach::Motif::zugzwang);
        ASSERT_EQ(stored, found) << puzzle.id;
        ASSERT_GE(puzzle.rating, 400) << puzzle.id;
    }
}

double per_cent_of_own_puzzles(const std::function<bool(const puzzles::Puzzle&)>& is_counted) {
    return 100.0 * static_cast<double>(std::ranges::count_if(puzzles::own_puzzles(), is_counted)) /
           static_cast<double>(puzzles::own_puzzles().size());
}

TEST(OwnPuzzles, range_from_easy_to_hard_and_are_not_mostly_mates) {
    EXPECT_LE(per_cent_of_own_puzzles([](const auto& each) {
                  return std::ranges::count(each.motifs, coach::Motif::mate) > 0;
              }),
              35);
    EXPECT_GE(per_cent_of_own_puzzles([](const auto& each) { return each.solution.size() >= 5; }),
              25);
    EXPECT_GE(per_cent_of_own_puzzles([](const auto& each) { return each.rating < 700; }), 10);
    EXPECT_GE(per_cent_of_own_puzzles([](const auto& each) { return each.rating >= 1800; }), 15);
}

TEST(OwnPuzzles, have_thirty_on_every_theme_on_offer_but_smothered_mate) {
    for (const coach::Motif theme : coach::puzzle_themes()) {
        const auto count =
            std::ranges::count_if(puzzles::own_puzzles(), [theme](const puzzles::Puzzle& puzzle) {
                return std::ranges::count(puzzle.motifs, theme) > 0;
            });
        EXPECT_GE(count, theme == coach::Motif::smothered_mate ? 5 : 30) << key_of(theme);
    }
}

TEST(PuzzleFile, reads_the_same_however_it_was_saved) {
    const std::string clean = puzzles::row_of(puzzles::read_puzzles(lichess_row("a")).at(0));
    for (const std::string& text : {
             "\xEF\xBB\xBF" + lichess_row("a") + "\r\n\r\n",
             fmt::format("Rating;FEN;moves;Themes;PuzzleId\r\n900;{};h6 Nc7+ Kd7 Nxa8;fork;a",
                         fork_fen),
             fmt::format(
                 "Puzzle ID,FEN,Moves,Rating,Themes\na,{},h6 Nc7 Kd7 Nxa8,0.900,short\u00a0fork",
                 fork_fen),
             fmt::format(R"("a", "{}", "h7h6 d5c7 e8d7 c7a8",900.0,,,,"short fork")", fork_fen),
         }) {
        EXPECT_EQ(puzzles::row_of(puzzles::read_puzzles(text).at(0)), clean) << text;
    }
}

TEST(PuzzleFile, a_bad_row_names_its_line_and_the_rest_are_read) {
    puzzles::PuzzleReader reader(source_of_text(
        lichess_row("a") + fmt::format("b,{},h7h6 d5d6,900\n", fork_fen) + lichess_row("c")));
    EXPECT_TRUE(*reader.next());
    EXPECT_THAT(reader.next()->error().english(), testing::StartsWith("Line 2: "));
    EXPECT_EQ(reader.next()->value().id, "c");
}

TEST(Choosing, goes_by_theme_then_by_what_is_new_then_by_rating) {
    const auto puzzles = puzzles::read_puzzles(
        lichess_row("easy", 600) + lichess_row("hard", 2000) + lichess_row("pin", 1900, "pin"));
    Random random(1);
    EXPECT_EQ(puzzles::choose_puzzle(puzzles, {1900, coach::Motif::fork}, {}, random)->id, "hard");
    EXPECT_EQ(puzzles::choose_puzzle(puzzles, {1900, coach::Motif::fork}, {"hard"}, random)->id,
              "easy");
    EXPECT_EQ(puzzles::choose_puzzle(puzzles, {1900, coach::Motif::skewer}, {}, random), nullptr);
}

class Importing : public testing::Test {
protected:
    Expected<Import> import(const std::string& text, const std::stop_token& stop = {}) {
        test::write_file(folder / "file.csv", text);
        return library.import(folder / "file.csv", {}, stop);
    }
    /// Of the imported ones, which all have one position.
    std::ptrdiff_t served() {
        const auto warn = [this](const Message& why) { warnings += why.english(); };
        return std::ranges::count(library.candidates({900, coach::Motif::zugzwang}, random, warn),
                                  test::position(fork_fen), [](const puzzles::Puzzle& puzzle) {
                                      return puzzle.game.start();
                                  });
    }

    test::ScratchFolder folder;
    PuzzleLibrary library{folder / "puzzles"};
    Random random{1};
    std::string warnings;
};

TEST_F(Importing, counts_what_it_took_and_what_it_left) {
    const auto done = import(lichess_row("a", 900, "zugzwang") + "rubbish\n");
    EXPECT_EQ(done.value().puzzles, 1);
    EXPECT_EQ(done.value().faults, 1);
    EXPECT_EQ(served(), 1);
}

TEST_F(Importing, a_file_of_them_that_is_later_damaged_is_reported_once_and_kept) {
    ASSERT_TRUE(import(lichess_row("a", 900, "zugzwang")));
    std::filesystem::resize_file(folder / "puzzles/900-1.csv.zst", 20);
    EXPECT_EQ(served(), 0);
    EXPECT_THAT(std::exchange(warnings, ""), testing::HasSubstr("900-1.csv-damaged.zst"));
    EXPECT_EQ(served(), 0);
    EXPECT_EQ(warnings, "");
}

TEST_F(Importing, one_that_fails_or_is_cancelled_leaves_the_last_in_place) {
    ASSERT_TRUE(import(lichess_row("a", 900, "zugzwang")));
    EXPECT_THAT(import("[Event \"?\"]\n1. e4 *\n").error().english(),
                testing::HasSubstr("holds no puzzles"));
    EXPECT_THAT(import(std::string(100'000, 'x')).error().english(),
                testing::HasSubstr("longer than"));
    std::stop_source stop;
    stop.request_stop();
    EXPECT_FALSE(import(lichess_row("b"), stop.get_token()));
    EXPECT_EQ(served(), 1);
}

TEST_F(Importing, a_crash_as_one_takes_the_place_of_the_last_loses_nothing) {
    ASSERT_TRUE(import(lichess_row("a", 900, "zugzwang")));
    std::filesystem::rename(folder / "puzzles", folder / "puzzles.old");
    EXPECT_EQ(served(), 1);
    ASSERT_TRUE(import(lichess_row("b", 900, "zugzwang") + lichess_row("c", 900, "zugzwang")));
    EXPECT_EQ(served(), 2);
    EXPECT_FALSE(std::filesystem::exists(folder / "puzzles.old"));
}

TEST_F(Importing, takes_every_row_of_lichess) {
    SKIP_WITHOUT_PUBLIC_DATA();
    const auto done = library.import(test::public_data("puzzles/lichess.csv"));
    EXPECT_GT(done.value().puzzles, 1000);
    EXPECT_EQ(done.value().faults, 0);
}

} // namespace
} // namespace champion::profile
