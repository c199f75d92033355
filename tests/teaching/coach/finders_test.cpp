#include "cases.h"
#include "teaching/coach/finding.h"
#include "teaching/lessons/guide.h"

namespace champion::coach {
namespace {

/// Moves from a position. One that stands before a bar is the opponent's, and leads to the line.
struct Play {
    std::string_view fen;
    std::string_view moves;

    Sequence line() const {
        const std::size_t bar = moves.find(" | ");
        const bool has_bar = bar != std::string_view::npos;
        const Line game = test::line(has_bar ? moves.substr(0, bar) : "", test::position(fen));
        return {game, test::line(has_bar ? moves.substr(bar + 3) : moves, game.position()).moves()};
    }
};

struct Contrast {
    const char* claim;
    Motif motif;
    Play example;
    Play near_miss;
};

constexpr auto contrasts = std::to_array<Contrast>({
    {"a_knight_forks_only_from_a_square_where_it_cannot_be_taken",
     Motif::fork,
     {"2q3k1/5ppp/8/3N4/8/8/5PPP/5RK1 w - - 0 1", "Ne7+ Kh8 Nxc8"},
     {"2q2bk1/5ppp/8/3N4/8/8/5PPP/5RK1 w - - 0 1", "Ne7+ Kh8 Nxc8"}},
    {"a_fork_fails_if_one_target_escapes_with_check",
     Motif::fork,
     {"r3r1k1/5ppp/8/3N4/8/6BP/5PPK/8 w - - 0 1", "Nc7"},
     {"r3r1k1/5ppp/8/3N4/8/6BP/5PP1/6K1 w - - 0 1", "Nc7"}},
    {"a_block_meets_a_skewer_only_if_the_blocker_is_safe",
     Motif::skewer,
     {"5k1r/6p1/1R5p/8/3r4/7P/5PP1/4B1K1 w - - 0 1", "Rb8+ Kf7 Rxh8"},
     {"5k1r/6p1/1R2n2p/8/3r4/7P/5PP1/4B1K1 w - - 0 1", "Rb8+ Kf7 Rxh8"}},
    {"a_threat_of_mate_and_a_loose_piece_make_a_double_attack",
     Motif::double_attack,
     {"5rk1/5ppp/8/8/n7/3B3P/4QPP1/6K1 w - - 0 1", "Qe4 g6 Qxa4"},
     {"r5k1/5ppp/8/8/n7/3B3P/4QPP1/6K1 w - - 0 1", "Qe4 g6 Qxa4"}},
    {"a_skewer_fails_if_the_king_can_stay_to_guard",
     Motif::skewer,
     {"8/1n6/8/3k4/8/8/4B1P1/6K1 w - - 0 1", "Bf3+ Kd6 Bxb7"},
     {"8/8/2n5/3k4/8/8/4B1P1/6K1 w - - 0 1", "Bf3+ Kd6 Bxc6"}},
    {"a_pinned_piece_cannot_run_from_a_pawn",
     Motif::pin,
     {"3k4/8/2p5/3n4/8/8/4P3/3R2K1 w - - 0 1", "e4 Kc7 exd5"},
     {"2k5/8/2p5/3n4/8/8/4P3/3R2K1 w - - 0 1", "e4 Kc7 exd5"}},
    {"a_piece_that_is_pinned_to_the_king_defends_nothing",
     Motif::pin,
     {"4k3/3n3p/5b2/1B6/8/8/6PP/5RK1 w - - 0 1", "Rxf6"},
     {"2k5/3n3p/5b2/1B6/8/8/6PP/5RK1 w - - 0 1", "Rxf6"}},
    {"a_piece_that_is_pinned_to_the_queen_cannot_afford_to_take",
     Motif::pin,
     {"3q2k1/5pp1/5n1p/8/4b2B/7P/Q4PP1/4R1K1 w - - 0 1", "Rxe4 Nxe4 Bxd8"},
     {"2q3k1/5pp1/5n1p/8/4b2B/7P/Q4PP1/4R1K1 w - - 0 1", "Rxe4 Nxe4"}},
    {"a_discovered_attack_needs_a_second_threat",
     Motif::discovered_attack,
     {"6k1/4qpp1/7p/8/4B3/8/5PPP/4RK2 w - - 0 1", "Bh7+ Kxh7 Rxe7"},
     {"6k1/4qpp1/7p/8/4B3/8/5PPP/4RK2 w - - 0 1", "Bc2 Kh8 Rxe7"}},
    {"a_discovered_check_comes_from_the_piece_that_stood_still",
     Motif::discovered_check,
     {"4k3/1q6/8/8/4N3/8/6PP/4R1K1 w - - 0 1", "Nc5+ Kf8 Nxb7"},
     {"4k3/1q6/8/8/4N3/8/6PP/3R2K1 w - - 0 1", "Nd6+ Kf8 Nxb7"}},
    {"a_double_check_comes_from_both_pieces",
     Motif::double_check,
     {"4k3/1q6/8/8/4N3/8/6PP/4R1K1 w - - 0 1", "Nd6+ Kf8 Nxb7"},
     {"4k3/1q6/8/8/4N3/8/6PP/4R1K1 w - - 0 1", "Nc5+ Kf8 Nxb7"}},
    {"a_bishop_is_trapped_once_its_way_home_is_shut",
     Motif::trapped_piece,
     {"6k1/5pp1/7p/8/8/6P1/5P1b/R4K2 w - - 0 1", "Kg2 Bxg3 fxg3"},
     {"6k1/5pp1/7p/8/6P1/8/5P1b/R4K2 w - - 0 1", "Kg2 g6 Kxh2"}},
    {"a_piece_hangs_only_if_it_is_not_defended",
     Motif::hanging_piece,
     {"6k1/1p3ppp/8/2n5/8/8/5PPP/2R3K1 w - - 0 1", "Rxc5"},
     {"6k1/5ppp/1p6/2n5/8/8/5PPP/2R3K1 w - - 0 1", "Rxc5"}},
    {"to_take_back_is_not_to_win_a_hanging_piece",
     Motif::hanging_piece,
     {"6k1/5ppp/8/8/4n3/8/1P3PPP/6K1 b - - 0 1", "Nc3 | bxc3"},
     {"6k1/5ppp/8/8/4n3/2N5/1P3PPP/6K1 b - - 0 1", "Nxc3 | bxc3"}},
    {"capturing_a_defender_works_only_if_it_is_the_last",
     Motif::capturing_defender,
     {"6k1/1p3ppp/2n5/1B2b3/8/8/5PPP/4R1K1 w - - 0 1", "Bxc6 bxc6 Rxe5"},
     {"6k1/1p4pp/2n2p2/1B2b3/8/8/5PPP/4R1K1 w - - 0 1", "Bxc6 bxc6 Rxe5"}},
    {"a_rook_is_deflected_only_if_the_queen_needed_it",
     Motif::deflection,
     {"2r3k1/1p3pp1/7p/2q5/8/2Q4P/5PP1/3R2K1 w - - 0 1", "Rd8+ Rxd8 Qxc5"},
     {"2r3k1/5pp1/1p5p/2q5/8/2Q4P/5PP1/3R2K1 w - - 0 1", "Rd8+ Rxd8 Qxc5"}},
    {"interference_cuts_off_the_only_defender",
     Motif::interference,
     {"8/4kppp/8/r6n/4P3/2N4P/5PP1/3Q2K1 w - - 0 1", "Nd5+ Kf8 Qxh5"},
     {"8/4kp1p/6p1/r6n/4P3/2N4P/5PP1/3Q2K1 w - - 0 1", "Nd5+ Kf8 Qxh5"}},
    {"a_king_is_attracted_only_if_something_waits_for_him",
     Motif::attraction,
     {"6k1/5pp1/8/4q1N1/8/8/5PP1/6KR w - - 0 1", "Rh8+ Kxh8 Nxf7+ Kg8 Nxe5"},
     {"6k1/4qpp1/8/6N1/8/8/5PP1/6KR w - - 0 1", "Rh8+ Kxh8 Nxf7+ Qxf7"}},
    {"a_king_is_not_attracted_to_a_mate_that_he_faced_where_he_stood",
     Motif::attraction,
     {"8/8/7k/5K1p/8/8/8/6RR w - - 0 1", "Rxh5+ Kxh5 Rh1#"},
     {"kr6/1R3ppp/1P6/2N5/8/8/5PPP/4R1K1 w - - 0 1", "Rxb8+ Kxb8 Re8#"}},
    {"an_in_between_move_puts_off_a_recapture",
     Motif::intermezzo,
     {"6k1/5pp1/7p/1p6/2B1n3/2N5/1P3PPP/6K1 b - - 0 1", "Nxc3 | Bxf7+ Kxf7 bxc3"},
     {"6k1/5pp1/7p/1p6/2B1n3/8/1P3PPP/6K1 b - - 0 1", "Nc3 | Bxf7+ Kxf7 bxc3"}},
    {"an_x_ray_goes_through_an_enemy_piece",
     Motif::x_ray,
     {"2r3k1/5ppp/8/2q5/8/7Q/5PPP/2R3K1 w - - 0 1", "Qxc8+ Qxc8 Rxc8#"},
     {"2r3k1/5ppp/q7/8/8/7Q/5PPP/2R3K1 w - - 0 1", "Qxc8+ Qxc8 Rxc8#"}},
    {"a_clearance_gains_time",
     Motif::clearance,
     {"R7/P7/6k1/8/8/8/6K1/r7 w - - 0 1", "Rg8+ Kf7 a8=Q"},
     {"R7/P7/6k1/8/8/8/6K1/r7 w - - 0 1", "Rb8 Kf7 a8=Q"}},
    {"a_sacrifice_gives_more_than_it_takes",
     Motif::sacrifice,
     {"r5k1/5ppp/8/8/8/8/4QPPP/4R1K1 w - - 0 1", "Qe8+ Rxe8 Rxe8#"},
     {"r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1", "Re8+ Rxe8 Rxe8#"}},
    {"a_sacrifice_with_no_sequel_is_a_blunder",
     Motif::sacrifice,
     {"2r3k1/5ppp/8/8/8/8/4QPPP/4R1K1 w - - 0 1", "Qe8+ Rxe8 Rxe8#"},
     {"2r3k1/5ppp/8/8/8/8/4QPPP/3R2K1 w - - 0 1", "Qe8+ Rxe8 h3"}},
    {"a_pawn_promotes_on_the_last_rank",
     Motif::promotion,
     {"8/3P2k1/8/8/8/8/8/4K3 w - - 0 1", "d8=Q"},
     {"8/6k1/3P4/8/8/8/8/4K3 w - - 0 1", "d7"}},
    {"an_underpromotion_to_a_knight_attacks_what_a_queen_would_not",
     Motif::under_promotion,
     {"8/1q1P1k2/8/8/8/8/6P1/6K1 w - - 0 1", "d8=N+ Ke7 Nxb7"},
     {"8/q2P2k1/8/8/8/8/6P1/7K w - - 0 1", "d8=N"}},
    {"an_underpromotion_to_a_rook_avoids_stalemate",
     Motif::under_promotion,
     {"8/6P1/8/8/8/8/2K5/k7 w - - 0 1", "g8=R"},
     {"8/5P2/8/8/8/8/2K5/k7 w - - 0 1", "f8=R"}},
    {"a_passed_pawn_is_advanced_from_the_sixth_rank",
     Motif::advanced_pawn,
     {"8/6k1/8/1P6/8/8/8/4K3 w - - 0 1", "b6"},
     {"8/6k1/8/8/1P6/8/8/4K3 w - - 0 1", "b5"}},
    {"en_passant_takes_a_pawn_that_has_gone_past",
     Motif::en_passant,
     {"4k3/3p4/8/4P3/8/8/8/4K3 b - - 0 1", "d5 | exd6"},
     {"4k3/3p4/8/4P3/8/8/8/4K3 b - - 0 1", "d6 | exd6"}},
    {"castling_is_a_tactic_if_it_makes_a_threat",
     Motif::castling,
     {"5k2/8/8/8/8/8/6PP/4K2R w K - 0 1", "O-O+"},
     {"6k1/8/8/8/8/8/6PP/4K2R w K - 0 1", "O-O"}},
    {"f7_is_weak_while_only_the_king_defends_it",
     Motif::attacking_f7,
     {"r1bqkbnr/pppp1ppp/2n5/4p3/2B1P3/8/PPPP1PPP/RNBQK1NR w KQkq - 0 1", "Qf3"},
     {"rnb1kbnr/ppppqppp/8/4p3/2B1P3/8/PPPP1PPP/RNBQK1NR w KQkq - 0 1", "Qf3"}},
    {"a_king_is_exposed_without_the_pawn_in_front_of_him",
     Motif::exposed_king,
     {"2r3k1/q4p2/7p/8/8/7P/4QPP1/4R1K1 w - - 0 1", "Qg4+ Kh8 Qxc8+"},
     {"2r3k1/q5p1/7p/8/8/7P/4QPP1/4R1K1 w - - 0 1", "Qe6+ Kh8 Qxc8+"}},
    {"a_kingside_attack_must_break_through",
     Motif::kingside_attack,
     {"r4rk1/q4ppp/8/6N1/8/3Q4/5PPP/4R1K1 w - - 0 1", "Qxh7#"},
     {"r4rk1/q4ppp/5n2/6N1/8/3Q4/5PPP/4R1K1 w - - 0 1", "Qxh7+ Nxh7"}},
    {"a_queenside_attack_must_break_through",
     Motif::queenside_attack,
     {"1kr4r/ppp4q/8/2N5/8/1Q6/5PPP/4R1K1 w - - 0 1", "Qxb7#"},
     {"1kr4r/ppp4q/3n4/2N5/8/1Q6/5PPP/4R1K1 w - - 0 1", "Qxb7+ Nxb7"}},
    {"a_quiet_move_shuts_the_door_before_the_check",
     Motif::quiet_move,
     {"k7/7p/8/1K6/8/8/8/6R1 w - - 0 1", "Kb6 h5 Rg8#"},
     {"k7/7p/8/1K6/8/8/8/6R1 w - - 0 1", "Kc5 h5 Rg8+"}},
    {"a_defensive_move_needs_a_threat_to_meet",
     Motif::defensive_move,
     {"4r1k1/5ppp/8/8/8/1N6/5PPP/6K1 w - - 0 1", "g3"},
     {"4r1k1/5ppp/8/8/8/1N5P/5PP1/6K1 w - - 0 1", "g3"}},
    {"a_spare_pawn_move_ends_a_zugzwang",
     Motif::zugzwang,
     {"1k6/8/1K6/8/8/8/8/2R5 w - - 0 1", "Rc2 Ka8 Rc8#"},
     {"1k6/7p/1K6/8/8/8/8/2R5 w - - 0 1", "Rc2 Ka8 Rc8#"}},
});

std::vector<std::string_view> keys_in(const Sequence& line) {
    return keys_of(motifs_of(find_motifs(line)));
}

/// The same line with the board turned over and the colours exchanged.
Sequence with_colours_exchanged(const Sequence& line) {
    const auto flipped = [](Square square) { return square.seen_by(Color::black); };
    Setup setup = line.start().setup();
    setup.placement = {};
    setup.castling_rooks = {};
    setup.turn = ~setup.turn;
    for (const Square square : line.start().occupied()) {
        const Piece man = line.start().at(square);
        setup.placement.add(flipped(square), Piece(~man.color(), man.role()));
    }
    for (const Square rook : line.start().castling_rooks()) {
        setup.castling_rooks |= flipped(rook);
    }
    if (setup.en_passant) {
        setup.en_passant = flipped(*setup.en_passant);
    }
    std::vector<Move> moves;
    for (const Move move : line.moves()) {
        const Square from = flipped(move.from());
        const Square to = flipped(move.to());
        moves.push_back(move.is_promotion() ? Move::promotion(from, to, move.promoted_to())
                                            : Move(from, to, move.kind()));
    }
    return {*Position::from(setup), moves};
}

class Finder : public testing::TestWithParam<Contrast> {};

TEST_P(Finder, finds_the_example_and_not_the_near_miss) {
    const auto& [claim, motif, example, near_miss] = GetParam();
    EXPECT_THAT(keys_in(example.line()), testing::Contains(key_of(motif)));
    EXPECT_THAT(keys_in(near_miss.line()), testing::Not(testing::Contains(key_of(motif))));
    EXPECT_TRUE(harmless_flaws(example.line().start().setup()).empty());
    EXPECT_TRUE(harmless_flaws(near_miss.line().start().setup()).empty());
}

INSTANTIATE_TEST_SUITE_P(, Finder, testing::ValuesIn(contrasts),
                         [](const auto& each) { return each.param.claim; });

TEST(Finders, every_tactic_has_an_example_and_a_near_miss) {
    for (const Motif motif : all_motifs()) {
        const bool is_tactic = motif > Motif::mate && motif <= Motif::double_attack;
        EXPECT_EQ(std::ranges::count(contrasts, motif, &Contrast::motif) > 0, is_tactic)
            << key_of(motif);
    }
}

TEST(Finders, treat_white_and_black_alike) {
    for (const Contrast& contrast : contrasts) {
        const Sequence played = contrast.example.line();
        const Sequence line(played.start(), played.moves());
        EXPECT_EQ(keys_in(with_colours_exchanged(line)), keys_in(line)) << contrast.claim;
    }
}

TEST(Finders, a_mate_is_as_long_as_the_winner_has_moves_in_it) {
    const Sequence ladder =
        Play{"8/8/8/8/7k/R7/1R6/K7 w - - 0 1", "Rb4+ Kg5 Ra5+ Kf6 Rb6+ Ke7 Ra7+ Kd8 Rb8#"}.line();
    std::size_t ply = 0;
    for (const char* length : {"mateIn5", "mateIn4", "mateIn3", "mateIn2", "mateIn1"}) {
        const Sequence rest(ladder.before(ply), ladder.moves().subspan(ply));
        EXPECT_THAT(keys_in(rest), testing::ElementsAre(length, "mate"));
        EXPECT_THAT(keys_in(rest.first(rest.size() - 1)), testing::IsEmpty());
        ply += 2;
    }
}

TEST(Finders, find_each_motif_in_an_exercise_of_its_own_lesson) {
    for (const Motif motif : all_motifs()) {
        // The exercises on interference stop after one move, before the blow that would show it.
        if (motif > Motif::double_attack || motif == Motif::interference) {
            continue;
        }
        const auto shows_it = [&](const lessons::Exercise& exercise) {
            return std::ranges::count(keys_in({exercise.start, exercise.solution}), key_of(motif)) >
                   0;
        };
        EXPECT_TRUE(
            std::ranges::any_of(lessons::the_guide().lesson(lesson_on(motif))->exercises, shows_it))
            << key_of(motif);
    }
}

} // namespace
} // namespace champion::coach
