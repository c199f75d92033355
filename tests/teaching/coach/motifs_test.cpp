#include "cases.h"
#include "chess/rules/legal_moves.h"
#include "teaching/coach/idea.h"
#include "teaching/lessons/guide.h"

namespace champion::coach {
namespace {

Remark idea_of(std::string_view fen, std::string_view moves) {
    const Line line = test::line(moves, test::position(fen));
    return explain_line({line.start(), line.moves()});
}

struct Example {
    const char* key;
    const char* fen;
    const char* moves;
    const char* words;
};

TEST(Idea, a_pawn_that_is_taken_en_passant_is_named_where_it_stood) {
    EXPECT_THAT(idea_of("8/4k3/8/3pP3/2b5/8/8/2R1K3 w - d6 0 1", "exd6+ Kxd6 Rxc4").text.english(),
                testing::HasSubstr("removes the pawn on d5"));
}

class Tactic : public testing::TestWithParam<Example> {};

TEST_P(Tactic, is_found_and_told_with_its_men_and_squares) {
    const Remark idea = idea_of(GetParam().fen, GetParam().moves);
    EXPECT_THAT(keys_of(idea.motifs), testing::Contains(GetParam().key));
    EXPECT_THAT(idea.text.english(), testing::HasSubstr(GetParam().words));
}

INSTANTIATE_TEST_SUITE_P(
    , Tactic,
    testing::Values(
        Example{"fork", "r3k3/8/8/3N4/8/8/P7/4K3 w - - 0 1", "Nc7+ Kd7 Nxa8",
                "Nc7+ forks Black's king and the rook on a8"},
        Example{"skewer", "8/8/q3k3/8/8/8/8/4K2R w - - 0 1", "Rh6+ Kd5 Rxa6",
                "skewers Black's king, with the queen on a6 behind it"},
        Example{"pin", "4k3/8/3p4/4n3/8/8/5P2/4R1K1 w - - 0 1", "f4 Kd7 fxe5",
                "the knight on e5, which is pinned to Black's king"},
        Example{"discoveredAttack", "3q2k1/7p/8/8/8/3B4/8/3R2K1 w - - 0 1", "Bxh7+ Kxh7 Rxd8",
                "uncovers an attack by the rook on d1 on the queen on d8"},
        Example{"doubleCheck", "4k3/7q/8/8/4N3/8/8/4R1K1 w - - 0 1", "Nf6+ Kf7 Nxh7", "Nf6+"},
        Example{"hangingPiece", "4k3/pp6/8/3b4/8/2N5/PP6/4K3 w - - 0 1", "Nxd5",
                "takes the bishop on d5, which nothing guards"},
        Example{"trappedPiece", "4k3/8/8/8/8/1P6/b1P5/2K4R w - - 0 1", "Kb2 Bxb3 Kxb3",
                "the bishop on a2 is trapped"},
        Example{"promotion", "8/1P6/8/8/8/k7/8/K7 w - - 0 1", "b8=Q", "makes a new queen"},
        Example{"backRankMate", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "Ra8#", "Ra8# is checkmate"},
        Example{"smotheredMate", "4r2k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1", "Qg8+ Rxg8 Nf7#",
                "is mate in 2"}),
    [](const auto& each) { return each.param.key; });

TEST(Motifs, a_quiet_opening_has_no_tactic) {
    EXPECT_THAT(idea_of("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "Nf3").motifs,
                testing::Each(testing::Gt(Motif::sacrifice)));
}

TEST(Motifs, each_has_a_lesson_and_a_key_of_its_own) {
    for (const Motif motif : all_motifs()) {
        EXPECT_NE(lessons::the_guide().lesson(lesson_on(motif)), nullptr) << key_of(motif);
        EXPECT_EQ(motif_with_key(key_of(motif)), motif);
    }
}

TEST(Motifs, any_line_is_explained_and_mate_is_claimed_only_where_it_is) {
    Random random(7);
    for (const Position& start : test::random_positions(3, 1500)) {
        const Line line = test::random_game(random, 1 + static_cast<int>(random.below(7)), start);
        if (line.moves().empty()) {
            continue;
        }
        const Remark idea = explain_line({start, line.moves()});
        ASSERT_FALSE(idea.text.empty()) << start;
        ASSERT_EQ(idea.text.english().find('%'), std::string::npos) << idea.text;
        ASSERT_TRUE(idea.lesson.empty() || lessons::the_guide().lesson(idea.lesson)) << idea.lesson;
        ASSERT_EQ(std::ranges::count(idea.motifs, Motif::mate) > 0,
                  line.moves().size() % 2 == 1 && is_checkmate(line.position()));
    }
}

} // namespace
} // namespace champion::coach
