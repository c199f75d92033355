#include "chess/catalogue/entry.h"
#include "chess/catalogue/header_matcher.h"
#include "chess/catalogue/line_matcher.h"
#include "chess/catalogue/notes_gain.h"
#include "random_games.h"

namespace champion::catalogue {
namespace {

bool meets(const std::string& pgn, const Filter& filter) {
    const Summary game = entry_of(test::game_from(pgn)).summary;
    NameTable names;
    Header header = game.header;
    for (const Color side : both_colors) {
        header.players[side] = names.intern(game.players[side]);
    }
    header.event = names.intern(game.event);
    header.opening = names.intern(game.opening);
    return HeaderMatcher(filter, names, {}).matches(header);
}

const std::string pelikan = "1. e4 c5 2. Nf3 Nc6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 e5 *";

TEST(Search, an_opening_is_found_by_its_other_names_and_spellings) {
    for (const auto& [moves, text] : std::initializer_list<std::pair<std::string, const char*>>{
             {pelikan, "Sveshnikov"},
             {pelikan, "svesh"},
             {pelikan, "Pelikan"},
             {pelikan, "Sicilian Defense"},
             {pelikan, "b33"},
             {"1. d4 Nf6 2. c4 g6 3. Nc3 d5 *", "Gruenfeld"},
             {"1. d4 Nf6 2. c4 g6 3. Nc3 d5 *", "GRÜNFELD"},
             {"1. d4 Nf6 2. c4 g6 3. Nc3 Bg7 4. e4 d6 *", "King’s Indian"},
             {"1. d4 Nf6 2. c4 g6 3. Nc3 Bg7 4. e4 d6 *", "KID"},
             {"1. d4 d5 2. c4 e6 *", "QGD"},
             {"1. d4 d5 2. c4 dxc4 *", "QGA"},
             {"1. d4 Nf6 2. c4 c5 3. d5 b5 *", "Volga"},
             {"1. e4 e5 2. Nf3 Nc6 3. Bb5 *", "Spanish"},
             {"1. e4 e5 2. Nf3 Nc6 3. Bb5 *", "Ruy López"},
             {"1. e4 e5 2. Nf3 Nf6 *", "Petroff"},
             {"1. e4 e5 2. Nf3 Nf6 *", "Russian Game"},
             {"1. e4 e5 2. Nf3 Nc6 3. Bb5 *", "Spanish Opening"},
             {"1. e4 c6 *", "caro kann"},
             {"1. e4 d5 *", "Center Counter"},
             {"1. e4 e5 2. d4 exd4 *", "Center Game"},
         }) {
        EXPECT_TRUE(meets(moves, {.text = text})) << text;
    }
    EXPECT_FALSE(meets(pelikan, {.text = "Najdorf"}));
    EXPECT_FALSE(meets(pelikan, {.text = "Sicilian Gambit"}));
    EXPECT_FALSE(meets("1. d4 d5 2. c4 dxc4 *", {.text = "QGD"}));
    EXPECT_FALSE(meets("1. e4 d5 *", {.text = "Center Game"}));
}

TEST(Search, another_name_of_an_opening_is_not_taken_for_a_player) {
    EXPECT_FALSE(meets(R"([White "Pelikan, J."] 1. d4 *)", {.text = "Sveshnikov"}));
}

TEST(Search, a_name_is_found_without_its_capitals_accents_or_apostrophes) {
    const std::string game = R"([White "Hübner, Søren"] [Black "O'Kelly, Łukasz"]
        [Event "Москва"] 1. e4 *)";
    for (const char* text :
         {"hubner", "HUEBNER", "soren", "okelly", "O’Kelly", "lukasz", "МОСКВА"}) {
        EXPECT_TRUE(meets(game, {.text = text})) << text;
    }
    EXPECT_FALSE(meets(game, {.text = "hubner tal"}));
}

TEST(Search, the_words_of_the_filters_can_be_typed) {
    const std::string game = R"([White "Ann"] [Black "Bo"] [TimeControl "180+2"] 1. e4 c5 0-1)";
    for (const char* text : {"lost", "Losses", "white", "blitz sicilian lost"}) {
        EXPECT_TRUE(meets(game, {.text = text, .player = "Ann"})) << text;
    }
    for (const char* text : {"won", "drawn", "black", "rapid lost"}) {
        EXPECT_FALSE(meets(game, {.text = text, .player = "Ann"})) << text;
    }
    EXPECT_TRUE(meets(game, {.text = "black wins", .player = "Bo"}));
    EXPECT_FALSE(meets(game, {.text = "lost"})); // The user did not play it.
    EXPECT_TRUE(meets(R"([Event "Lost Boys"] 1. e4 1/2-1/2)", {.text = "lost draw"}));
}

TEST(Search, a_player_is_matched_by_whole_words_of_one_name) {
    const std::string game = R"([White "Tal,Mikhail"] [Black "Vitaly Ørn"] 1. e4 *)";
    EXPECT_TRUE(meets(game, {.player = "mikhail TAL"}));
    EXPECT_TRUE(meets(game, {.player = "orn", .side = Color::black}));
    EXPECT_FALSE(meets(game, {.player = "tal", .side = Color::black}));
    EXPECT_FALSE(meets(game, {.player = "Mikh"}));
    EXPECT_FALSE(meets(game, {.player = "Tal Vitaly"}));
    EXPECT_FALSE(meets(game, {.player = "%"}));
}

bool reaches(const std::string& pgn, std::string_view fen) {
    const Entry entry = entry_of(test::game_from(pgn));
    return PositionMatcher(test::position(fen))
        .move_played(entry.summary.header, entry.moves)
        .has_value();
}

TEST(Search, a_position_differs_by_its_castling_rights) {
    const std::string game = "1. e4 e5 2. Ke2 Ke7 3. Ke1 Ke8 4. Nf3 *";
    const std::string men = "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b ";
    EXPECT_TRUE(reaches(game, men + "- - 0 1"));
    EXPECT_FALSE(reaches(game, men + "KQkq - 0 1"));
}

TEST(Search, en_passant_tells_positions_apart_only_if_it_is_legal) {
    const std::string men = "rnbqkbnr/1pp1pppp/p7/3pP3/8/8/PPPP1PPP/RNBQKBNR w KQkq ";
    EXPECT_TRUE(reaches("1. e4 a6 2. e5 d5 *", men + "d6 0 3"));
    EXPECT_FALSE(reaches("1. e4 a6 2. e5 d5 *", men + "- 0 3"));
    EXPECT_TRUE(reaches("1. e4 d5 2. e5 a6 *", men + "- 0 3"));
    EXPECT_FALSE(reaches("1. e4 d5 2. e5 a6 *", men + "d6 0 3"));
    EXPECT_TRUE(reaches(R"([FEN "7k/2p5/8/KP5r/8/8/8/8 b - - 0 1"] 1... c5 *)",
                        "7k/8/8/KPp4r/8/8/8/8 w - - 0 2"));
}

TEST(Search, a_position_in_a_variation_does_not_count) {
    EXPECT_FALSE(reaches("1. e4 (1. d4) *", to_fen(test::after("d4"))));
}

TEST(NotesGain, a_copy_includes_another_only_if_it_lacks_none_of_its_notes) {
    const GameTree whole =
        test::game_from("1. e4 $1 {Best by test.} (1. d4 d5 {Solid.}) 1... e5 {[%clk 0:01:00]} *")
            .tree;
    for (const char* part : {"1. e4 *", "1. e4 {Best test.} e5 *", "1. e4 $1 (1. d4) *"}) {
        EXPECT_TRUE(includes(whole, test::game_from(part).tree)) << part;
        EXPECT_FALSE(includes(test::game_from(part).tree, whole)) << part;
    }
    for (const char* other : {"1. e4 $2 *", "1. e4 {Worst} *", "1. e4 e5 (1... c5) *",
                              "1. e4 {[%clk 0:01:00]} *", "1. e4 e5 2. Nf3 *"}) {
        EXPECT_FALSE(includes(whole, test::game_from(other).tree)) << other;
    }
}

} // namespace
} // namespace champion::catalogue
