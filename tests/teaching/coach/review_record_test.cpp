#include "support/scholars_mate.h"
#include "teaching/coach/review.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace champion::coach {
namespace {

class Recording : public testing::Test {
protected:
    /// Returns the number of searches that it took.
    static int finish(Review& review, const std::string& judge = "Stockfish 17") {
        int searches = 0;
        while (const auto request = review.next_search()) {
            uci::Answer answer = test::answer_on_scholars_mate(*request);
            answer.engine = judge;
            review.hear(answer);
            ++searches;
        }
        EXPECT_TRUE(review.is_finished());
        return searches;
    }

    static std::string all_said_in(const Review& review) {
        std::string said =
            fmt::format("{} {} {}\n", review.judge(), review.accuracy()[Color::white].value(),
                        review.accuracy()[Color::black].value());
        for (std::size_t ply = 0; ply < review.plies(); ++ply) {
            const Appraisal& appraisal = review.appraisal(ply).value();
            said += fmt::format("{} {} {} {} {}\n", grade_keys[appraisal.grade], appraisal.loss,
                                appraisal.does_harm, appraisal.remark.text.english(),
                                appraisal.remark.detail.english());
        }
        return said;
    }

    Review recalled(const ReviewRecord& from) const {
        return {game, Variant::standard, {.record = from}};
    }

    Line game = test::line(test::scholars_mate);
    Review first{game, Variant::standard};
    int all_searches = finish(first);
    ReviewRecord record = first.record();
};

TEST_F(Recording, a_recalled_review_is_finished_at_once_and_says_the_same) {
    const Review again = recalled(record);
    ASSERT_TRUE(again.is_finished());
    EXPECT_EQ(all_said_in(again), all_said_in(first));
    EXPECT_EQ(again.record(), record);
    EXPECT_EQ(record.judge, "Stockfish 17");
}

TEST_F(Recording, one_record_serves_any_pupil_and_any_coach) {
    record.coach = coach_version - 1;
    const Review again(game, Variant::standard,
                       {.pupil = {Color::black}, .rating = 2200, .record = record});
    first.address({Color::black});
    ASSERT_TRUE(again.is_finished());
    EXPECT_EQ(all_said_in(again), all_said_in(first));
    EXPECT_EQ(again.record().coach, coach_version);
}

TEST_F(Recording, only_what_a_record_lacks_is_searched_for_and_the_judge_keeps_its_name) {
    RecordContents contents = read_record(record.opinions).value();
    contents.opinions.erase(contents.opinions.begin());
    Review again = recalled({.judge = record.judge, .opinions = write_record(contents)});
    EXPECT_EQ(finish(again, "Stockfish 18"), 1);
    EXPECT_EQ(again.record(), record);
}

TEST_F(Recording, the_record_of_another_game_is_ignored) {
    EXPECT_TRUE(is_record_of(record, game));
    game = test::line("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#");
    EXPECT_FALSE(is_record_of(record, game));
    EXPECT_EQ(recalled(record).judge(), "");
    EXPECT_FALSE(recalled(record).opinion(0));
}

TEST_F(Recording, a_record_that_is_changed_or_cut_short_anywhere_is_refused) {
    for (std::size_t place = 0; place < record.opinions.size(); ++place) {
        std::string changed = record.opinions;
        changed[place] = static_cast<char>(changed[place] ^ 4);
        EXPECT_FALSE(read_record(changed)) << place;
        EXPECT_FALSE(read_record(record.opinions.substr(0, place))) << place;
    }
    Review again = recalled({.opinions = "Nonsense"});
    EXPECT_EQ(finish(again), all_searches);
}

TEST_F(Recording, an_opinion_with_an_illegal_move_or_with_none_is_searched_for_again) {
    for (const auto& moves : {std::vector<std::uint32_t>{0, 200}, {}}) {
        RecordContents contents = read_record(record.opinions).value();
        contents.opinions.begin()->second.moves = moves;
        Review again = recalled({.opinions = write_record(contents)});
        EXPECT_EQ(finish(again), 1);
        EXPECT_EQ(all_said_in(again), all_said_in(first));
    }
}

TEST_F(Recording, damage_that_the_checksum_misses_still_leaves_a_review_that_finishes) {
    for (std::size_t place = 0; place + checksum_size < record.opinions.size(); ++place) {
        for (const char bits : {'\x01', '\x06', '\x80'}) {
            std::string body = record.opinions.substr(0, record.opinions.size() - checksum_size);
            body[place] = static_cast<char>(body[place] ^ bits);
            Review again = recalled({.opinions = with_checksum(body)});
            finish(again);
            EXPECT_TRUE(again.accuracy()[Color::black]) << place;
        }
    }
}

TEST(RecordFormat, a_later_version_is_refused) {
    using namespace std::string_literals;
    EXPECT_TRUE(read_record(with_checksum("\1game!\0"s)));
    EXPECT_TRUE(read_record(with_checksum("\2\0game!\0"s)));
    EXPECT_FALSE(read_record(with_checksum("\3\0game!\0"s)));
}

TEST(RecordFormat, a_brisk_review_searches_less_and_is_recalled_as_brisk) {
    const Line game = test::line(test::scholars_mate);
    Review brisk(game, Variant::standard, {.thoroughness = Thoroughness::brisk});
    const uci::Request first = brisk.next_search().value();
    EXPECT_LT(2 * *first.limits.nodes,
              *Review(game, Variant::standard).next_search()->limits.nodes);
    for (std::optional request = first; request; request = brisk.next_search()) {
        brisk.hear(test::answer_on_scholars_mate(*request));
    }
    const Review again(game, Variant::standard, {.record = brisk.record()});
    EXPECT_TRUE(again.is_finished());
    EXPECT_EQ(again.thoroughness(), Thoroughness::brisk);
}

TEST(RecordFormat, keeps_castling_promotion_and_en_passant) {
    const Position start = test::position("r3k3/1P6/8/3pP3/8/8/8/4K2R w Kq d6 0 1");
    const analysis::Info opinion{.score = {analysis::Score::Unit::mate, -12},
                                 .variation = test::line("exd6 Kd7 O-O Kc6 bxa8=N", start).moves()};
    EXPECT_EQ(from_recorded(to_recorded(opinion, start), start), opinion);
}

// If this fails, the reviews in users' libraries can no longer be read.
TEST(RecordFormat, is_as_it_was_in_both_its_versions) {
    const Line game = test::line("e4");
    Review review(game, Variant::standard, {.evaluations = {{}, analysis::Score{.value = -33}}});
    while (const auto request = review.next_search()) {
        const bool is_start = request->game.moves().empty();
        const analysis::Info info{
            .score = {.value = is_start ? 35 : -30},
            .variation = test::line(is_start ? "e4 e5" : "c5", request->game.position()).moves()};
        review.hear({request->ticket, info.variation.front(), info});
    }
    const auto record_of = [](const std::string& hex) {
        std::string bytes;
        for (std::size_t at = 0; at < hex.size(); at += 2) {
            bytes += static_cast<char>(std::stoi(hex.substr(at, 2), nullptr, 16));
        }
        return bytes;
    };
    const std::string body = "110b863452"            // The game.
                             "02008701"              // Two evaluations: none, and -33.
                             "67547d37177a0102"      // -30, with one move.
                             "f20a5dd2b48c01021004"; // 35, with two.
    EXPECT_EQ(review.record().opinions, with_checksum(record_of("0200" + body)));
    EXPECT_EQ(read_record(record_of("01" + body + "1b6c0fa5")).value(),
              read_record(review.record().opinions));
    EXPECT_EQ(Inquiry::topic_of({game, test::line("e5", game.position()).moves(), Effort::close}),
              0xa2c5435ba4fc3b55);
}

} // namespace
} // namespace champion::coach
