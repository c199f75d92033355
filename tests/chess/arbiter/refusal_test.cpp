#include "chess/arbiter/questions.h"
#include "chess/arbiter/refusal.h"
#include "chess/rules/legal_moves.h"
#include "support/chess.h"

#include <gmock/gmock.h>

namespace champion {
namespace {

using testing::HasSubstr;

Refusal refusal_of(const Line& game, std::string_view move) {
    return why_not(game, sketch_move(move, Language::english).value()).value();
}

std::string answer_to(Question question, const Line& game, Color asker = Color::white) {
    return answer(question, game, asker).text.english();
}

TEST(Refusal, every_attempt_is_either_legal_or_has_a_reason) {
    for (const Position& position : test::random_positions(6, 60)) {
        const Line game(position);
        for (const Square from : position.pieces(position.turn())) {
            for (const Square to : all_squares) {
                ASSERT_NE(why_not(game, Attempt{from, to}).has_value(),
                          move_between(position, from, to).has_value())
                    << position << ' ' << from << to;
            }
        }
    }
}

TEST(Refusal, a_pin_is_drawn_from_the_pinner_to_the_king) {
    const Explanation why = refusal_of(test::line("d4 e6 c4 Nf6 Nc3 Bb4"), "Nd5").why;
    EXPECT_EQ(why.text.english(),
              "Your knight is pinned: moving it would expose your king to the bishop on b4.");
    EXPECT_THAT(why.evidence.attacks, testing::ElementsAre(Stroke{"b4"_sq, "e1"_sq}));
}

TEST(Refusal, in_check_it_names_only_the_ways_out_that_exist) {
    for (const auto& [fen, ways] : {
             std::pair("4r1k1/8/8/8/8/8/P7/4K3 w - - 0 1", "The only way out is to move the king."),
             {"6k1/8/8/8/8/8/P4nPP/5RRK w - - 0 1", "The only way out is to take the attacker."},
             {"6k1/8/8/8/8/2N5/P5PP/r6K w - - 0 1",
              "The only way out is to block the attacker's line."},
             {"6k1/8/8/8/8/5n2/P5P1/4K3 w - - 0 1",
              "cannot be blocked: move the king or take the attacker."},
             {"4r1k1/8/8/8/8/2N5/P7/4K3 w - - 0 1", "Move the king, or block the attacker's line."},
             {"6k1/8/8/8/8/2Q5/P5PP/r6K w - - 0 1", "Take the attacker, or block its line."},
             {"4r1k1/8/8/1B6/8/8/P7/4K3 w - - 0 1",
              "Move the king, take the attacker or block its line."},
         }) {
        EXPECT_THAT(refusal_of(Line(test::position(fen)), "a4").why.text.english(),
                    HasSubstr(ways));
    }
}

TEST(Refusal, a_lost_castling_right_names_the_move_that_lost_it) {
    EXPECT_THAT(refusal_of(test::line("e4 e5 Ke2 d6 Ke1 a6"), "O-O").why.text.english(),
                HasSubstr("2. Ke2"));
    EXPECT_THAT(refusal_of(test::line("a4 e5 Ra3 d6 Ra1 a6"), "O-O-O").why.text.english(),
                HasSubstr("2. Ra3"));
    EXPECT_THAT(refusal_of(test::line("g4 b6 a3 Bb7 a4 Bxh1"), "O-O").why.text.english(),
                HasSubstr("taken by 3... Bxh1"));
}

TEST(Refusal, en_passant_that_bares_the_king_is_a_pin_and_not_too_late) {
    const Line game = test::line("c5", test::position("6k1/2p5/8/KP5r/8/8/8/8 b - -"));
    EXPECT_EQ(refusal_of(game, "bxc6").reason, Refusal::Reason::pinned);
    EXPECT_THAT(answer_to(Question::en_passant, game), HasSubstr("lift both pawns"));
}

TEST(Refusal, a_move_in_short_notation_is_taken_for_the_likeliest_piece) {
    const Line start;
    EXPECT_EQ(refusal_of(start, "Bc4").reason, Refusal::Reason::path_blocked);
    EXPECT_EQ(refusal_of(start, "Ne2").reason, Refusal::Reason::own_piece_on_target);
    EXPECT_EQ(refusal_of(start, "exd3").reason, Refusal::Reason::pawn_needs_capture);
    EXPECT_THAT(refusal_of(start, "e5").why.text.english(), HasSubstr("from e2 to e5"));
    EXPECT_EQ(refusal_of(Line(test::position("4k3/8/8/8/8/8/P7/4K3")), "Qd4").reason,
              Refusal::Reason::no_piece);
}

TEST(Questions, castling_is_answered_for_each_wing_even_out_of_turn) {
    const Line game = test::line("e4 e5 Nf3 Nc6 Bc4");
    EXPECT_THAT(answer_to(Question::castling, game),
                testing::StartsWith("Kingside: yes. Queenside: no."));
    EXPECT_THAT(answer_to(Question::castling, game, Color::black),
                testing::StartsWith("Kingside: no."));
}

TEST(Questions, en_passant_names_the_pawn_and_the_square) {
    EXPECT_THAT(answer_to(Question::en_passant, test::line("e4 a6 e5 d5")),
                HasSubstr("pawn on d5 by going to d6"));
    EXPECT_THAT(answer_to(Question::en_passant, test::line("e4 a6 e5 d5 a3 h6")),
                testing::StartsWith("No."));
}

TEST(Questions, a_position_that_only_looks_the_same_is_pointed_out) {
    EXPECT_THAT(answer_to(Question::repetition, test::line("e4 e5 Ke2 Ke7 Ke1 Ke8")),
                testing::AllOf(testing::StartsWith("Once."), HasSubstr("right to castle")));
}

TEST(Questions, the_count_and_the_claims_are_told_as_they_stand) {
    const Line game = test::line("e4 e5 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    EXPECT_THAT(answer_to(Question::fifty_moves, game),
                HasSubstr("at 3½. The last capture or pawn move was 1... e5"));
    EXPECT_THAT(answer_to(Question::claims, game, Color::black),
                HasSubstr("5... Ng8, written down"));
    EXPECT_THAT(answer_to(Question::claims, game, Color::white),
                HasSubstr("only the player to move"));
}

} // namespace
} // namespace champion
