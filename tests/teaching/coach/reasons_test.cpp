// The motifs that no finder sees in a single line, because they compare a move with the best one.

#include "cases.h"

namespace champion::coach {
namespace {

/// A bad move, with what an engine might say before and after it.
struct BadMove {
    Line game;
    std::string_view played;
    Opinion best;
    Opinion reply;
};

std::vector<std::string_view> reasons_for(const BadMove& move) {
    const Appraisal verdict = verdict_on(move.game, move.played, move.best, move.reply);
    EXPECT_GE(verdict.grade, Grade::inaccuracy) << move.played;
    return keys_of(verdict.remark.motifs);
}

void expect_only_of_the_first(Motif reason, const BadMove& example, const BadMove& near_miss) {
    EXPECT_THAT(reasons_for(example), testing::Contains(key_of(reason)));
    EXPECT_THAT(reasons_for(near_miss), testing::Not(testing::Contains(key_of(reason))));
}

TEST(Reasons, a_pawn_is_lost_by_counting_only_if_it_still_has_a_defender) {
    const Opinion best{pawns(-1), "Kf1 Kf8"};
    expect_only_of_the_first(Motif::lost_material,
                             {from("3r2k1/3r1pp1/7p/8/3P4/5N1P/5PP1/3R2K1 w - - 0 1"),
                              "Nh2",
                              best,
                              {pawns(3), "Rxd4 Rxd4 Rxd4 Nf3 Rd5"}},
                             {from("3r2k1/3r1pp1/7p/8/3P4/5N1P/5PP1/R5K1 w - - 0 1"),
                              "Nh2",
                              best,
                              {pawns(3), "Rxd4 Nf3 R4d5"}});
}

TEST(Reasons, a_king_with_no_move_is_not_stalemated_while_a_pawn_has_one) {
    const Opinion best{mate_in(1), "Qg7#"};
    expect_only_of_the_first(
        Motif::stalemate, {from("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1"), "Qg6", best, {pawns(0), ""}},
        {from("7k/p7/5K2/8/8/8/8/6Q1 w - - 0 1"), "Qg6", best, {pawns(-20), "a5"}});
}

TEST(Reasons, checks_are_not_perpetual_if_a_pawn_can_end_them) {
    const Opinion best{pawns(5), "Qf3 g6"};
    expect_only_of_the_first(Motif::perpetual_check,
                             {from("6k1/5pp1/7p/4q3/8/1Q6/R5P1/6K1 w - - 0 1"),
                              "Qb7",
                              best,
                              {pawns(0), "Qe1+ Kh2 Qh4+ Kg1 Qe1+"}},
                             {from("6k1/5pp1/7p/4q3/8/1Q5P/R5P1/6K1 w - - 0 1"),
                              "Qb7",
                              best,
                              {pawns(-3), "Qe1+ Kh2 Qe5+ g3 g6"}});
}

TEST(Reasons, an_ending_has_not_slipped_while_it_is_still_won) {
    const Line game = from("8/4k3/8/8/3K4/8/4P3/8 w - - 0 1");
    const Opinion best{pawns(9), "Ke5 Kd7 Kf6"};
    expect_only_of_the_first(Motif::ending_slipped, {game, "e4", best, {pawns(0), "Kd6 e5+ Ke6"}},
                             {game, "Kd5", {pawns(9), "Ke4 Kd7"}, {pawns(-4), "Kf7 e4 Ke7"}});
}

TEST(Reasons, the_queen_is_early_only_while_other_pieces_are_at_home) {
    const Opinion best{pawns(0.4), "Nf3 Nf6"};
    const Opinion reply{pawns(0.6), "Nf6 Qe2"};
    expect_only_of_the_first(
        Motif::early_queen, {test::line("e4 e5"), "Qg4", best, reply},
        {test::line("e4 e5 Nc3 Nc6 Bc4 Bc5 d3 d6 Bd2 Bd7"), "Qh5", best, reply});
}

TEST(Reasons, a_piece_that_leaves_home_has_not_moved_twice) {
    const Opinion best{pawns(0.4), "Nf3 d6"};
    const Opinion reply{pawns(0.4), "a6 Ba4"};
    expect_only_of_the_first(Motif::moved_twice, {test::line("e4 e5 Bc4 Nc6"), "Bb5", best, reply},
                             {test::line("e4 e5 Nc3 Nc6"), "Bb5", best, reply});
}

TEST(Reasons, the_king_is_not_left_in_the_centre_while_he_can_castle_on_one_side) {
    const Line game = test::line("e4 e5 Nf3 Nc6 Bc4 Bc5");
    const Opinion best{pawns(0.3), "c3 Nf6"};
    const Opinion reply{pawns(0.7), "Nf6 d3"};
    expect_only_of_the_first(Motif::king_in_centre, {game, "Ke2", best, reply},
                             {game, "Rf1", best, reply});
}

TEST(Reasons, a_step_by_the_rooks_pawn_does_not_spoil_the_kings_shelter) {
    const Line game = test::line("e4 e5 Nf3 Nc6 Bc4 Bc5 O-O d6");
    const Opinion best{pawns(0.3), "c3 Nf6"};
    const Opinion reply{pawns(0.5), "Nf6 d3"};
    expect_only_of_the_first(Motif::king_shelter, {game, "g3", best, reply},
                             {game, "h3", best, reply});
}

TEST(Reasons, pawns_are_not_doubled_if_a_piece_can_take_back) {
    const Line game = from("6k1/ppp2ppp/5n2/8/1b6/2N5/PPPB1PPP/6K1 w - - 0 1");
    const Opinion best{pawns(0.2), "a3 Bd6"};
    expect_only_of_the_first(Motif::weak_pawns, {game, "Be3", best, {pawns(0.6), "Bxc3 bxc3 b6"}},
                             {game, "Kf1", best, {pawns(0.6), "Bxc3 Bxc3 Nd5"}});
}

TEST(Reasons, a_pawn_is_passed_only_once_no_pawn_can_stop_it) {
    const Line game = from("6k1/5ppp/8/1pp5/8/8/1P3PPP/6K1 w - - 0 1");
    const Opinion best{pawns(-1), "Kf1 Kf8"};
    expect_only_of_the_first(Motif::passed_pawn, {game, "b4", best, {pawns(3), "c4 Kf1 Kf8"}},
                             {game, "h4", best, {pawns(3), "c4 Kf1 Kf8"}});
}

TEST(Reasons, a_trade_of_rooks_is_bad_for_the_side_that_is_behind) {
    expect_only_of_the_first(Motif::bad_trade,
                             {from("3r4/ppp1kppp/5n2/8/8/8/PPP2PPP/3R1K2 w - - 0 1"),
                              "Rxd8",
                              {pawns(-3), "Re1+ Kf8"},
                              {pawns(5), "Kxd8 Ke2"}},
                             {from("3r4/ppp1kppp/8/8/8/5N2/PPP2PPP/3R1K2 w - - 0 1"),
                              "Rxd8",
                              {pawns(5), "Re1+ Kf8"},
                              {pawns(-3), "Kxd8 Ke2"}});
}

TEST(Reasons, a_reply_gains_the_initiative_only_if_it_threatens_something) {
    const Opinion best{pawns(-2), "g3 Kf8"};
    expect_only_of_the_first(
        Motif::initiative,
        {from("2r3k1/5ppp/8/8/8/7P/1N3PP1/6K1 w - - 0 1"), "Kh2", best, {pawns(3), "Rc2 Nd3 Kf8"}},
        {from("2r3k1/5ppp/8/8/8/3N3P/5PP1/6K1 w - - 0 1"), "Kh2", best, {pawns(3), "Rc2 Kg3 Kf8"}});
}

} // namespace
} // namespace champion::coach
