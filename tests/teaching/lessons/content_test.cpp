// The guide that ships. Its solutions are checked by champion-proofread.

#include "chess/arbiter/explanation.h"
#include "chess/openings/openings.h"
#include "core/base/text.h"
#include "support/chess.h"
#include "teaching/lessons/search.h"

#include <gmock/gmock.h>

#include <set>

namespace champion::lessons {
namespace {

TEST(TheGuide, every_position_is_legal_every_move_plays_and_every_link_resolves) {
    EXPECT_THAT(the_guide().faults, testing::IsEmpty());
}

TEST(TheGuide, is_a_whole_course_in_which_no_paragraph_is_used_twice) {
    std::size_t words = 0;
    std::size_t exercises = 0;
    std::set<std::string> paragraphs;
    for (const Lesson& lesson : the_guide().lessons) {
        words += words_of(lesson.prose()).size();
        exercises += lesson.exercises.size();
        for (const Block& block : lesson.blocks) {
            const std::string text = plain_text(block.text);
            EXPECT_TRUE(text.size() < 60 || paragraphs.insert(text).second) << text;
        }
    }
    EXPECT_EQ(the_guide().chapters.size(), 11);
    EXPECT_GE(the_guide().lessons.size(), 120);
    EXPECT_GE(words, 25'000);
    EXPECT_GE(exercises, 400);
    EXPECT_GE(the_guide().glossary.size(), 150);
}

TEST(TheGuide, has_the_lesson_for_each_law_that_the_arbiter_cites) {
    for (const std::string_view id : lesson_on) {
        EXPECT_TRUE(the_guide().lesson(id)) << id;
    }
}

TEST(TheGuide, each_opening_has_lines_a_game_with_notes_and_a_drill_and_is_linked_from_its_name) {
    int count = 0;
    for (const Lesson& lesson : the_guide().lessons) {
        if (lesson.chapter != 10) {
            continue;
        }
        ++count;
        EXPECT_EQ(lesson.trainers.size(), 1) << lesson.id;
        ASSERT_GE(lesson.main_lines.size(), 2) << lesson.id;
        if (lesson.id.starts_with("meeting-")) { // It answers a trick, and has no model game.
            continue;
        }
        EXPECT_EQ(lesson.games.size(), 1) << lesson.id;
        EXPECT_GE(std::ranges::count(lesson.blocks, Block::Kind::item, &Block::kind), 4)
            << lesson.id;
        Line line;
        std::ranges::for_each(lesson.main_lines[0].moves, [&](Move move) { line.play(move); });
        EXPECT_EQ(lesson_for(*openings::opening_of(line)), lesson.id);
    }
    EXPECT_EQ(count, 29);
}

TEST(TheGuide, every_ending_motif_and_mate_can_be_looked_up) {
    for (const std::string_view key : words_of(
             "KQK KRK KPK KBK KNK KQQK KQRK KRRK KQBK KQNK KQPK KRBK KRNK KRPK KBBK KNPK KBPK KPPK "
             "KBNK KNNK KQKB KQKN KQKP KQKR KRKP KQKQ KRKR KRKB KRKN KBKP KNKP KBKN KPKP "
             "hangingPiece fork pin skewer discoveredAttack discoveredCheck doubleCheck "
             "trappedPiece capturingDefender deflection attraction clearance interference "
             "intermezzo xRayAttack quietMove defensiveMove zugzwang sacrifice advancedPawn "
             "promotion underPromotion enPassant castling attackingF2F7 exposedKing kingsideAttack "
             "queensideAttack overloading desperado windmill perpetual stalemate Greek mateIn1 "
             "mateIn2 mateIn3 mateIn4 mateIn5 backRankMate smotheredMate anastasiaMate arabianMate "
             "bodenMate doubleBishopMate dovetailMate hookMate killBoxMate vukovicMate operaMate "
             "morphysMate pillsburysMate balestraMate blindSwineMate cornerMate triangleMate Fool "
             "Scholar Legal Damiano Lolli Greco Anderssen Blackburne epaulette swallow Lucena "
             "Philidor Vancura Carlsbad Maroczy Hedgehog Scheveningen Boleslavsky Stonewall")) {
        EXPECT_FALSE(search(the_guide(), key).lessons.empty()) << key;
    }
}

TEST(Search, puts_the_lesson_with_that_title_first_whatever_the_case_and_accents) {
    EXPECT_EQ(search(the_guide(), "GRUNFELD").lessons.at(0).lesson->id, "grunfeld");
    EXPECT_EQ(search(the_guide(), "passant en").lessons.at(0).lesson->id, "en-passant");
    EXPECT_EQ(search(the_guide(), "zugz").terms.at(0)->name, "Zugzwang");
    EXPECT_TRUE(search(the_guide(), "zebra").lessons.empty());
}

TEST(Search, answers_a_question_as_a_beginner_would_type_it) {
    for (const auto& [question, lesson] :
         {std::pair("how do I castle", "castling"),
          {"How does the knight move?", "the-knight"},
          {"what is en passant", "en-passant"},
          {"what's a stalemate", "stalemate"},
          {"promoting pawns", "promotion"},
          {"how to stop scholar's mate", "meeting-scholars-mate"}}) {
        EXPECT_EQ(search(the_guide(), question).lessons.at(0).lesson->id, lesson) << question;
    }
}

TEST(Overlays, the_pawns_overlay_frames_the_weak_and_rings_the_passed) {
    const Marks marks = marks_of(
        Overlay::pawns, test::position("6k1/p4ppp/8/3P4/8/8/P4PPP/6K1 w - - 0 1"), Color::white);
    EXPECT_EQ(marks.circled, Bitboard("d5"_sq));
    EXPECT_TRUE(marks.noted.contains("a7"_sq));
    EXPECT_FALSE(marks.noted.contains("g2"_sq));
}

} // namespace
} // namespace champion::lessons
