#include "chess/pgn/limits.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "summary.h"

#include <gmock/gmock.h>

namespace champion::pgn {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    for (std::size_t i = 0; i < times; ++i) {
        all += text;
    }
    return all;
}

/// The fault is reported, and the next game is still read.
void expect_fault(const std::string& text, const std::string& report) {
    EXPECT_THAT(summary_of(text + "\n\n[Event \"Next\"]\n\n1. c4 {Sound.} *"),
                AllOf(StartsWith(report), EndsWith(" | c4 *")))
        << excerpt(text);
}

TEST(Numbers, reveal_a_move_that_is_missing_or_doubled_even_if_the_rest_is_legal) {
    expect_fault("1. e4 e5 2. Nf3 3. d6 4. d4", "1:17 The move number “3”");
    expect_fault("1. e4 e5 3. Nf3 Nc6", "1:10 The move number “3”");
    expect_fault("1. e4 e5 2. Nf3 Nf6 2. Nc3 Nc6 3. d4", "1:21 The move number “2”");
    expect_fault("5. e4 e5", "1:1 The move number “5”");
    expect_fault("1. e4 e5 {open 2. Nf3 Nc6 {shut} 3. d4", "1:34 The move number “3”");
}

TEST(Numbers, a_slip_that_later_numbers_put_right_is_forgiven) {
    EXPECT_EQ(summary_of("1. e4 e5 22. Nf3 Nc6 3. Bb5"), "e4 e5 Nf3 Nc6 Bb5 *");
    EXPECT_EQ(summary_of("1. a3 a6 2. b3 b6 3. c3 c6 2. d3 d6 5. e3"),
              "a3 a6 b3 b6 c3 c6 d3 d6 e3 *");
}

TEST(Fault, what_was_meant_as_moves_is_never_skipped_as_prose) {
    expect_fault("[White \"A\"]\ne9 hello\n2. Nf3", "2:1 “e9”");
    expect_fault("[White \"A\"]\ne4 is best by test\nd4 d5", "2:4 “is”");
    expect_fault("[White \"A\"]\nIntro {to it} 1. e4", "2:1 “Intro”");
    expect_fault("1. P-K4 P-K4 2. N-KB3", "1:4 “P-K4”");
    expect_fault("1. Xx4 Yy5 0-1", "1:4 “Xx4”");
    expect_fault("Our game went 1. e4 e5 2. Nf3 before the lights failed", "1:31 “before”");
    expect_fault("1. e4 e5\n\nWhite then played 2. Nf3 and won.", "3:7 “then”");
    expect_fault("1. e4 e5\n\nA quiet start.\n\n2. Nf3", "3:1 “A quiet start.”");
}

TEST(Fault, a_bracket_left_open_does_not_swallow_the_next_game) {
    expect_fault("1. e4 {open", "1:7 The comment “{open”");
    expect_fault("{open\n1. e4 e5", "1:1 The comment");
    expect_fault("1. e4 (1. d4 1-0", "1:7 This “(” is never closed");
    EXPECT_THAT(summary_of("1. e4 {open\n\n[White \"B\"]\n1. d4 {shut}"), EndsWith(" | d4 *"));
}

TEST(Fault, a_stray_bracket_is_pointed_at) {
    expect_fault("1. e4 ) e5", "1:7 This “)”");
    expect_fault("1. e4 } e5", "1:7 This “}”");
    expect_fault("1. e4 [White is better] e5", "1:7 “[White is better] e5” is not a tag");
}

TEST(Fault, tags_that_are_broken_or_contradict_are_reported) {
    expect_fault("[Event \"A\n1. e4", "1:1 “[Event \"A” is not a tag");
    expect_fault("Variant \"Atomic\"]\n1. e4", "1:1 “Variant");
    expect_fault("[White \"A\"]\n[White \"B\"]\n1. e4", "2:1 The game has two White tags");
    expect_fault("[Result \"1-0\"]\n1. e4 0-1", "2:7 The moves end with “0-1”");
    expect_fault("[Round \"1\"]\n[FEN \"8/8\"]\n1. e4", "2:1 The position “8/8”");
    expect_fault("[Round \"1\"]\n[Variant \"Crazyhouse\"]\n1. e4",
                 "2:1 This is a game of “Crazyhouse”");
}

TEST(Fault, its_column_counts_characters_and_its_line_any_line_end) {
    expect_fault("{é\r\n♞}\r1. ♘f3 {ü} e5 2.Ke3", "3:17 “Ke3”");
}

TEST(Fault, the_game_is_kept_as_far_as_it_is_sound) {
    for (const char* text : {"1. e4 e5 2. Ke3 d6", "1. e4 e5 3. Nf3 d6"}) {
        EXPECT_EQ(read_all(text).at(0).game.tree.size(), 3U) << text;
    }
}

TEST(Fault, what_is_not_chess_gets_one_short_message) {
    Random random(1);
    std::string noise(100'000, ' ');
    std::ranges::generate(noise, [&] { return static_cast<char>(random.next()); });
    expect_all_read_as("1:1 There is no chess game or position here.",
                       {"", "Dear Sir,\nthank you.", "a,b\n1,2\n", "1. Buy milk\n2. Call home",
                        "{\"a\": 1}", "int main() { return a1; }", noise});
}

TEST(Limits, a_game_past_one_is_refused_alone) {
    expect_fault("1. -- " + repeated("(-- -- ", limits::nesting + 1),
                 "1:7007 Variations are nested");
    expect_fault("1. e4 " + repeated("(d4) ", limits::alternatives + 1),
                 "1:2007 One move has more");
    expect_fault("1. e4 {" + std::string(limits::comment_bytes + 1, 'a') + "}",
                 "1:7 A comment is longer");
    expect_fault("[White \"" + std::string(limits::tag_bytes, 'a') + "\"]\n*",
                 "1:1 A tag is longer");
    EXPECT_THAT(summary_of(repeated("Nf3 Nf6 Ng1 Ng8\n", limits::moves / 4 + 1)),
                HasSubstr("longer than"));
    std::string tags;
    for (std::size_t i = 0; i <= limits::tags; ++i) {
        tags += "[T" + std::to_string(i) + " \"\"]\n";
    }
    expect_fault(tags + '*', "1001:1 The game has more than");
}

TEST(Limits, a_line_may_be_of_any_length) {
    const std::string game = "1. e4 {" + repeated("word ", 100'000) + "} e5 * ";
    EXPECT_EQ(summary_of(repeated(game, 3)), "e4 e5 * | e4 e5 * | e4 e5 *");
}

TEST(Faults, a_move_cut_off_after_its_letter_is_not_taken_for_a_novelty_sign) {
    for (const char* text : {"1. e4 e5 2. N", "1. e4 e5 2.N"}) {
        EXPECT_THAT(summary_of(text), HasSubstr("“N” is not a move")) << text;
    }
}

} // namespace
} // namespace champion::pgn
