#include "chess/game/clock.h"
#include "chess/game/time_control.h"

#include <gmock/gmock.h>

namespace champion {
namespace {

TimeControl control(std::string_view text) {
    return parse_time_control(text).value();
}

TEST(TimeControl, is_read_as_it_is_written) {
    for (const char* text :
         {"-", "300", "180+2", "1500d5", "40/5400+30:1800+30", "40/7200:20/3600:900+1d2"}) {
        EXPECT_EQ(to_text(control(text)), text);
    }
}

TEST(TimeControl, nonsense_and_absurd_lengths_are_refused) {
    for (const char* text : {"", "?", "0", "-5", "300+", "300+-1", "0/60", "300:300", "99999999",
                             "60+9999", "1/1:1/1:1/1:1", "*180"}) {
        EXPECT_FALSE(parse_time_control(text)) << text;
    }
}

TEST(TimeControl, the_next_period_is_added_by_the_move_that_ends_the_last) {
    const TimeControl classical = control("40/5400+30:1800+30");
    EXPECT_EQ(classical.gain_by_move(39), 30s);
    EXPECT_EQ(classical.gain_by_move(40), 30min + 30s);
    EXPECT_EQ(classical.gain_by_move(80), 30s);
    EXPECT_EQ(control("40/600").gain_by_move(80), 10min);
    EXPECT_EQ(describe(classical).english(), "Classical · 90 min for 40 moves, then 30 min + 30 s");
}

TEST(TimeControl, the_speed_goes_by_the_time_for_sixty_moves) {
    EXPECT_EQ(speed_of(control("60+1")), Speed::bullet);
    EXPECT_EQ(speed_of(control("600")), Speed::blitz);
    EXPECT_EQ(speed_of(control("600+1")), Speed::rapid);
    EXPECT_EQ(speed_of(control("1800+30")), Speed::classical);
}

TEST(Clock, changes_its_digits_each_second_and_then_each_tenth) {
    const Instant start{1h};
    const Clock clock{{11'500ms, 1min}, Color::white, start, true, 2s};
    EXPECT_EQ(clock.next_change(start), start + 2'501ms);
    EXPECT_EQ(clock.next_change(start + 4'020ms), start + 4'101ms);
    EXPECT_EQ(clock.reading(Color::white, start + 1min), 0ms);
    EXPECT_FALSE(clock.next_change(start + 1min));
}

} // namespace
} // namespace champion
