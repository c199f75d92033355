#include "cases.h"
#include "teaching/coach/briefing.h"

namespace champion::coach {
namespace {

using testing::HasSubstr;

std::optional<Briefing> briefing_on(const Line& game, Opinion now, std::optional<Opinion> passed) {
    const analysis::Info opinion = now.in(game.position());
    const auto after_pass =
        passed ? std::optional(passed->in(game.position().after_pass())) : std::nullopt;
    return brief(game, {game.position().turn()}, [&](const Query& query) {
        const analysis::Info* other = after_pass ? &*after_pass : nullptr;
        return query.game.position() == game.position() ? &opinion : other;
    });
}

TEST(Briefing, has_the_threat_and_a_plan_from_the_judges_line) {
    const Line game = test::line("e4 e5 Qh5 Nc6 Bc4");
    const Opinion now{pawns(0.2), "g6 Qf3 Nf6 Ne2 Bg7"};
    EXPECT_FALSE(briefing_on(game, now, std::nullopt));
    const Briefing briefing = briefing_on(game, now, Opinion{mate_in(1), "Qxf7#"}).value();
    EXPECT_THAT(briefing.threats[Color::white].english(), HasSubstr("checkmate on f7"));
    EXPECT_TRUE(briefing.threats[Color::black].empty());
    EXPECT_THAT(briefing.plan.english(), HasSubstr("develop the knight to f6"));
}

TEST(Briefing, names_what_one_side_has_and_the_other_lacks) {
    const Briefing briefing =
        briefing_on(from("6k1/pp3ppp/2n2n2/3P4/8/3B4/PP1B1PPP/6K1 b - - 0 30"),
                    {pawns(-0.3), "Nxd5 Kf1"}, Opinion{pawns(6), "dxc6 bxc6 Kf1"})
            .value();
    EXPECT_THAT(briefing.remark.text.english(),
                testing::AllOf(HasSubstr("White is up a pawn"), HasSubstr("a passed pawn on d5"),
                               HasSubstr("the pair of bishops"),
                               HasSubstr("can take your knight on c6"),
                               HasSubstr("Your knight can take the pawn on d5")));
}

TEST(Briefing, of_a_game_that_is_over_needs_no_search) {
    EXPECT_THAT(brief(test::line("f3 e5 g4 Qh4"), {}, {}).value().standing.english(),
                HasSubstr("Checkmate"));
}

} // namespace
} // namespace champion::coach
