#include "chess/pgn/time_marks.h"
#include "chess/pgn/writer.h"
#include "chess/rules/legal_moves.h"
#include "core/base/text.h"
#include "summary.h"
#include "support/chess.h"

#include <gmock/gmock.h>

namespace champion::pgn {
namespace {

std::string rewritten_moves(const std::string& text) {
    const std::string written = write_game(only_game_in(text));
    return std::string(trimmed(written.substr(written.find("\n\n"))));
}

std::string random_remark(Random& random) {
    constexpr std::array words{
        "good", "{", "}",   "%",  "[Event", "\"x\"]", "\\",           ";",
        "(",    ")", "1-0", "1.", "e4",     "Réti♞",  "[%eval -0.3]", "[%cal Ge2e4,Rd1h5]"};
    std::string remark = random.pick(words);
    while (random.chance(0.85)) {
        remark.append(" ").append(random.pick(words));
    }
    return remark;
}

void annotate(GameTree& tree, NodeId node, Random& random) {
    Notes& notes = tree.edit_notes(node);
    const bool starts_variation = tree.continuation(tree.parent(node)) != node;
    notes.preface = starts_variation && random.chance(0.5) ? random_remark(random) : "";
    notes.comment = random.chance(0.3) ? random_remark(random) : "";
    while (random.chance(0.2)) {
        notes.glyphs.push_back(static_cast<std::uint8_t>(random.next()));
    }
    for (auto* time : {&notes.clock, &notes.thinking_time}) {
        *time =
            random.chance(0.2) ? std::optional(Duration(random.below(10'000'000))) : std::nullopt;
    }
}

Game random_annotated_game(Random& random) {
    const Position start =
        random.chance(0.5) ? Position() : test::random_positions(random.next(), 200).back();
    Game game{.tree = GameTree(start),
              .variant = start == Position() ? Variant::standard : Variant::chess960,
              .result = static_cast<Result>(random.below(4))};
    game.tags.set("White", random_remark(random));
    game.tree.edit_notes(NodeId::root).comment = random.chance(0.3) ? random_remark(random) : "";
    NodeId node = NodeId::root;
    for (std::size_t left = random.below(60); left > 0; --left) {
        node = random.chance(0.2) ? static_cast<NodeId>(random.below(game.tree.size())) : node;
        const Position position = game.tree.position_at(node);
        if (const MoveList moves = legal_moves(position); !moves.empty()) {
            const bool passes = !position.in_check() && random.chance(0.03);
            node = game.tree.add(node, passes ? Move::pass() : random.pick(moves));
            annotate(game.tree, node, random);
        }
    }
    return game;
}

TEST(Writer, a_random_annotated_tree_survives_writing_and_reading) {
    Random random(1);
    for (int trial = 0; trial < 400; ++trial) {
        const Game game = random_annotated_game(random);
        const std::string text = write_game(game);
        const Game again = only_game_in(text);
        ASSERT_TRUE(again.tree == game.tree) << text << write_game(again);
        ASSERT_EQ(again.tags.get("White"), game.tags.get("White"));
        ASSERT_EQ(again.result, game.result) << text;
        ASSERT_EQ(again.variant, game.variant) << text;
    }
}

TEST(Writer, each_notation_is_read_back) {
    Random random(2);
    for (int trial = 0; trial < 100; ++trial) {
        const Game game = random_annotated_game(random);
        const std::string text = write_game(
            game, {static_cast<Notation>(trial % 3), random.chance(0.5), random.chance(0.5)});
        ASSERT_TRUE(only_game_in(text).tree == game.tree) << text;
    }
}

TEST(Writer, the_seven_tag_roster_comes_first) {
    EXPECT_EQ(write_game(only_game_in("[ECO \"B00\"] [Black \"Ann\"] e4 1-0")), R"([Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "?"]
[Black "Ann"]
[Result "1-0"]
[ECO "B00"]

1. e4 1-0

)");
}

TEST(Writer, black_is_numbered_again_after_a_comment_or_a_variation) {
    EXPECT_EQ(rewritten_moves("e4! {Best.} e5 Nf3 (f4 ef (d5)) Nc6"),
              "1. e4 $1 {Best.} 1... e5 2. Nf3 (2. f4 exf4 (2... d5)) 2... Nc6 *");
}

TEST(Writer, no_name_or_value_can_break_out_of_its_tag) {
    Game game;
    game.tags.set("My \"tag\"]", "a\"]\n[FEN \"\\");
    EXPECT_THAT(write_game(game), testing::HasSubstr(R"([My__tag__ "a\"] [FEN \"\\"])"));
}

TEST(Writer, lines_of_moves_stay_under_80_columns) {
    Random random(3);
    Game game;
    const Line line = test::random_game(random, 200);
    for (const Move move : line.moves()) {
        game.tree.add(game.tree.end_of_line(), move);
    }
    const std::string text = write_game(game);
    EXPECT_THAT(split(text, '\n'), testing::Each(testing::SizeIs(testing::Lt(80))));
}

TEST(TimeMarks, are_read_in_hours_minutes_or_seconds) {
    EXPECT_EQ(parse_time("1:02:03.5"), 1h + 2min + 3500ms);
    EXPECT_EQ(parse_time("2:03"), 123s);
    EXPECT_EQ(parse_time("7.0019"), 7001ms);
    for (const char* text :
         {"", ":", "1:", "1::2", "1:2:3:4", "-1", "1.5x", "99999999999999999999"}) {
        EXPECT_FALSE(parse_time(text)) << text;
    }
}

TEST(TimeMarks, a_clock_that_has_run_out_is_written_as_zero) {
    EXPECT_EQ(write_time(-1500ms), "0:00:00");
}

TEST(TimeMarks, one_that_makes_no_sense_stays_in_the_comment) {
    EXPECT_EQ(rewritten_moves("e4 {a [%clk 5:00] b [%emt soon]}"),
              "1. e4 {[%clk 0:05:00] a b [%emt soon]} *");
}

} // namespace
} // namespace champion::pgn
