#include "activities/play/obstacles.h"
#include "table.h"

namespace champion::play {
namespace {

class Obstacles : public AtTable {
protected:
    std::string why_not(const Event& event) const { return obstacle_to(event, match).english(); }
};

TEST_F(Obstacles, name_what_is_in_the_way_just_now) {
    EXPECT_EQ(why_not(event::Undo{}), "No move has been played.");
    EXPECT_EQ(why_not(event::Appeal::accept_draw), "Nobody has offered you a draw.");
    type("e4");
    EXPECT_EQ(why_not(event::Undo{}), "");
    EXPECT_EQ(why_not(event::Suggest{}), "Wait until it is your move.");
    send(event::Resign{});
    EXPECT_EQ(why_not(event::Appeal::offer_draw), "The game is over.");
    send(event::Pause{});
    EXPECT_THAT(why_not(event::Undo{}), testing::HasSubstr("Go to Play"));
    begin_timed("900", between_friends, Position(), {.tournament = true});
    EXPECT_THAT(why_not(event::Suggest{}), testing::HasSubstr("tournament"));
}

} // namespace
} // namespace champion::play
