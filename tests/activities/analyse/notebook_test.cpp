#include "activities/analyse/navigation.h"
#include "activities/analyse/notebook.h"
#include "activities/analyse/typing.h"
#include "activities/common/outline.h"
#include "chess/game/glyphs.h"
#include "chess/pgn/reader.h"
#include "chess/pgn/writer.h"
#include "chess/rules/legal_moves.h"
#include "core/base/text.h"
#include "support/chess.h"
#include "support/folders.h"

#include <gmock/gmock.h>

namespace champion::analyse {
namespace {

using edit::Command;

Notebook notebook_of(std::string text) {
    const Game game = pgn::read_all(std::move(text)).at(0).game;
    return Notebook({game, game.tree.end_of_line()});
}

std::string moves_of(const Notebook& notebook) {
    std::string text;
    pgn::append_moves(text, notebook.fair_copy());
    std::ranges::replace(text, '\n', ' ');
    return text;
}

NodeId node_after(const Notebook& notebook, std::string_view moves) {
    NodeId node = NodeId::root;
    const Line line = test::line(moves);
    for (const Move move : line.moves()) {
        node = notebook.tree().find(node, move).value();
    }
    return node;
}

std::string after_command(Command command, std::string_view at) {
    Notebook notebook = notebook_of("1. e4 (1. d4 d5 (1... Nf6 2. c4)) (1. c4) e5 *");
    notebook.look_at(node_after(notebook, at));
    notebook.apply(command);
    return moves_of(notebook);
}

TEST(Notebook, a_variation_is_promoted_one_level_or_all_the_way) {
    EXPECT_EQ(after_command(Command::promote, "d4 Nf6 c4"),
              "1. e4 (1. d4 Nf6 (1... d5) 2. c4) (1. c4) 1... e5 *");
    EXPECT_EQ(after_command(Command::make_main_line, "d4 Nf6"),
              "1. d4 (1. e4 e5) (1. c4) 1... Nf6 (1... d5) 2. c4 *");
}

TEST(Notebook, a_variation_moves_among_its_neighbours_but_never_past_the_main_move) {
    const std::string swapped = "1. e4 (1. c4) (1. d4 d5 (1... Nf6 2. c4)) 1... e5 *";
    EXPECT_EQ(after_command(Command::move_up, "c4"), swapped);
    EXPECT_EQ(after_command(Command::move_down, "d4 d5"), swapped);
    EXPECT_EQ(after_command(Command::move_up, "d4"), after_command(Command::undo, ""));
}

TEST(Notebook, a_move_or_its_whole_variation_is_deleted) {
    EXPECT_EQ(after_command(Command::delete_from_here, "d4 d5"),
              "1. e4 (1. d4 Nf6 2. c4) (1. c4) 1... e5 *");
    EXPECT_EQ(after_command(Command::delete_variation, "d4 d5"), "1. e4 (1. c4) 1... e5 *");
}

TEST(Notebook, what_is_typed_into_one_comment_is_undone_at_once) {
    Notebook notebook = notebook_of("1. e4 *");
    notebook.apply(edit::ToggleGlyph{1});
    for (const char* words : {"B", "Be", "Best"}) {
        notebook.apply(edit::Comment{words});
    }
    notebook.apply(Command::undo);
    EXPECT_EQ(moves_of(notebook), "1. e4 $1 *");
    notebook.apply(Command::redo);
    EXPECT_EQ(moves_of(notebook), "1. e4 $1 {Best} *");
}

TEST(Notebook, mate_gives_the_result_and_no_clock_times_are_invented) {
    Notebook notebook;
    notebook.play(test::line("f3 e5 g4 Qh4").moves());
    EXPECT_EQ(moves_of(notebook), "1. f3 e5 2. g4 Qh4# 0-1");
    notebook.apply(Command::delete_from_here);
    EXPECT_EQ(moves_of(notebook), "1. f3 e5 2. g4 *");
}

TEST(Notebook, neither_a_note_nor_the_end_of_a_variation_changes_the_result) {
    Notebook study = notebook_of("1. f3 e5 2. g4 Qh4# *");
    study.apply(edit::Details{study.game().tags, Result::unfinished});
    study.apply(edit::ToggleGlyph{1});
    EXPECT_EQ(study.game().result, Result::unfinished);

    Notebook drawn = notebook_of("1. f3 e5 2. e4 1/2-1/2");
    drawn.look_at(node_after(drawn, "f3 e5"));
    const Typing typing =
        read_typing(test::after("f3 e5"), Variant::standard, "g4 Qh4# 0-1").value();
    drawn.add(typing.moves, typing.result);
    EXPECT_EQ(moves_of(drawn), "1. f3 e5 2. e4 (2. g4 Qh4#) 1/2-1/2");
}

void edit_at_random(Notebook& notebook, Random& random) {
    static const std::vector<std::string> words{"Good",
                                                "{",
                                                "}",
                                                "(",
                                                ")",
                                                "\n",
                                                "\n\n",
                                                "  ",
                                                "Réti ♞",
                                                "[%clk 0:01:00]",
                                                "[#]",
                                                "%",
                                                ";",
                                                "1-0",
                                                "[Event \"x\"]",
                                                "$1",
                                                "a rather longer run of words."};
    const auto square = [&] {
        return *Square::at(static_cast<int>(random.below(3)), static_cast<int>(random.below(2)));
    };
    const MoveList moves = legal_moves(notebook.tree().position_at(notebook.viewed()));
    std::string comment;
    switch (random.below(9)) {
    case 0:
    case 1:
        if (const NodeId node{static_cast<std::uint32_t>(random.below(notebook.tree().size()))};
            notebook.tree().contains(node)) {
            notebook.look_at(node);
        }
        break;
    case 2:
    case 3:
        notebook.play(moves.empty() ? std::vector<Move>() : std::vector{random.pick(moves)});
        break;
    case 4:
        for (std::size_t count = random.below(12); count > 0; --count) {
            comment += random.pick(words) + (random.chance(0.7) ? " " : "");
        }
        notebook.apply(edit::Comment{comment, random.chance(0.4)});
        break;
    case 5: notebook.apply(edit::ToggleGlyph{random.pick(known_glyphs()).number}); break;
    case 6:
        notebook.apply(
            edit::Draw{{square(), square(), static_cast<Arrow::Meaning>(random.below(4))}});
        break;
    default:
        notebook.apply(
            static_cast<Command>(random.below(static_cast<std::size_t>(Command::redo) + 1)));
    }
}

TEST(Notebook, random_edits_survive_saving_and_can_all_be_undone_and_redone) {
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        Random random(seed);
        Notebook notebook =
            notebook_of("{Start} 1. e4 {[%eval 0.2] King's pawn} (1. d4 d5) e5 2. Nf3 $1 Nc6 *");
        const Game first = notebook.game();
        for (int step = 0; step < 150; ++step) {
            edit_at_random(notebook, random);
            ASSERT_TRUE(notebook.tree().contains(notebook.viewed())) << seed;
            if (step % 10 == 9) {
                const std::string text = pgn::write_game(notebook.fair_copy());
                const std::vector<pgn::Reading> read = pgn::read_all(text);
                ASSERT_TRUE(read.size() == 1 && !read[0].fault &&
                            read[0].game.tree == notebook.tree())
                    << text << "came back as\n"
                    << pgn::write_game(read[0].game);
            }
        }
        const Game last = notebook.game();
        int steps = 0;
        for (; notebook.allows(Command::undo); ++steps) {
            notebook.apply(Command::undo);
        }
        ASSERT_TRUE(notebook.tree() == first.tree && notebook.game().result == first.result)
            << seed;
        for (; steps > 0; --steps) {
            notebook.apply(Command::redo);
        }
        ASSERT_TRUE(notebook.tree() == last.tree) << seed;
    }
}

TEST(Notebook, a_real_study_loses_nothing_when_it_is_saved) {
    SKIP_WITHOUT_PUBLIC_DATA();
    const auto chapters =
        pgn::read_all(test::contents_of(test::public_data("repertoires/stafford-study.pgn")));
    ASSERT_EQ(chapters.size(), 23);
    for (const pgn::Reading& chapter : chapters) {
        const Notebook notebook({chapter.game, chapter.game.tree.end_of_line()});
        EXPECT_TRUE(pgn::read_all(pgn::write_game(notebook.fair_copy())).at(0).game.tree ==
                    chapter.game.tree);
    }
}

TEST(Navigation, up_and_down_go_round_the_variations_that_are_nearest) {
    const Notebook notebook = notebook_of("1. e4 e5 (1... c5 2. Nf3) (1... e6) 2. Nf3 Nc6 *");
    const auto from = [&](std::string_view moves, int direction) {
        return other_variation(notebook.tree(), node_after(notebook, moves), direction);
    };
    EXPECT_EQ(from("e4 e5", 1), node_after(notebook, "e4 c5"));
    EXPECT_EQ(from("e4 e5", -1), node_after(notebook, "e4 e6"));
    EXPECT_EQ(from("e4", 1), node_after(notebook, "e4 c5"));
    EXPECT_EQ(from("e4 c5 Nf3", -1), node_after(notebook, "e4 e5"));
    EXPECT_EQ(from("e4 e5 Nf3 Nc6", 1), std::nullopt);
}

TEST(Navigation, a_folded_variation_shows_one_move_until_it_is_entered) {
    const Notebook notebook = notebook_of("1. e4 (1. d4 d5 (1... Nf6) 2. c4) e5 *");
    const GameTree& tree = notebook.tree();
    Folds folds;
    EXPECT_EQ(outline_of(tree).size(), 5);
    EXPECT_EQ(folds.apply(Fold::toggle, tree, node_after(notebook, "d4 d5 c4")),
              node_after(notebook, "d4"));
    EXPECT_EQ(outline_of(tree, folds.first_moves()).at(1),
              (MoveRun{node_after(notebook, "d4"), 1, 1, true, true}));
    EXPECT_EQ(outline_of(tree, folds.first_moves()).size(), 3);
    folds.reveal(tree, node_after(notebook, "d4 Nf6"));
    EXPECT_EQ(outline_of(tree, folds.first_moves()), outline_of(tree));
}

std::string after_typing(std::initializer_list<std::string_view> texts) {
    Notebook notebook;
    std::string rest;
    for (const std::string_view text : texts) {
        const Typing typing =
            read_typing(notebook.tree().position_at(notebook.viewed()), Variant::standard, text)
                .value();
        notebook.add(typing.moves, typing.result);
        for (const std::uint8_t glyph : typing.glyphs) {
            notebook.apply(edit::ToggleGlyph{glyph});
        }
        rest = typing.rest;
    }
    return moves_of(notebook) + (rest.empty() ? "" : " | " + rest);
}

TEST(Typing, a_move_takes_its_glyphs_with_it_or_after_it) {
    EXPECT_EQ(after_typing({"e4!", "e5", "?!", "+=", "2. Nf3!? +-", "--", "$146", "1-0"}),
              "1. e4 $1 e5 $6 $14 2. Nf3 $5 $18 -- $146 1-0");
}

TEST(Typing, a_whole_score_sheet_is_read_as_people_write_it) {
    EXPECT_EQ(after_typing({"1.e4 e5 2.Sf3 {Natural} (2.f4) Sc6 ½-½"}),
              "1. e4 e5 2. Nf3 {Natural} (2. f4) 2... Nc6 1/2-1/2");
    EXPECT_EQ(after_typing({"e4", "e5 Nf3", "2... Nc6 3. Bb5"}), "1. e4 e5 2. Nf3 Nc6 3. Bb5 *");
}

TEST(Typing, a_sheet_with_a_slip_is_played_up_to_it_and_the_rest_is_left_to_mend) {
    EXPECT_EQ(after_typing({"1. e4 {Réti?} e5 2. Nf4 Nc6 1-0"}),
              "1. e4 {Réti?} 1... e5 * | Nf4 Nc6 1-0");
    EXPECT_FALSE(read_typing(Position(), Variant::standard, "Nf4"));
}

} // namespace
} // namespace champion::analyse
