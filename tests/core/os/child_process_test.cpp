#include "core/os/child_process.h"

#include <gmock/gmock.h>

#include <csignal>

namespace champion::os {
namespace {

std::unique_ptr<ChildProcess> shell(const std::string& script) {
    return ChildProcess::start({"/bin/sh", "-c", script}).value();
}

Instant in_a_minute() {
    return current_instant() + 1min;
}

TEST(ChildProcess, it_answers_in_lines_and_ends_when_its_input_closes) {
    const auto child = shell("cat; exit 3");
    ASSERT_TRUE(child->write("one\ntwo\r\nthree"));
    child->close_input();
    for (const std::string line : {"one", "two", "three"}) {
        EXPECT_EQ(child->read_line(in_a_minute()).value(), line);
    }
    EXPECT_EQ(child->read_line(in_a_minute()), failure(ChildProcess::Silence::closed));
    EXPECT_EQ(child->wait_for_exit(in_a_minute()), 3);
}

TEST(ChildProcess, half_a_line_is_kept_over_a_deadline) {
    const auto child = shell("printf best; read line; echo move");
    EXPECT_EQ(child->read_line(current_instant() + 20ms),
              failure(ChildProcess::Silence::timed_out));
    EXPECT_FALSE(child->wait_for_exit(current_instant()));
    ASSERT_TRUE(child->write("\n"));
    EXPECT_EQ(child->read_line(in_a_minute()).value(), "bestmove");
}

TEST(ChildProcess, a_line_that_never_ends_is_given_in_parts) {
    const auto child = shell("exec cat /dev/zero 2>/dev/null");
    EXPECT_LT(child->read_line(in_a_minute()).value().size(), 2U << 20);
}

TEST(ChildProcess, writing_to_one_that_was_killed_fails_and_raises_no_signal) {
    const auto child = shell("kill -9 $$");
    EXPECT_EQ(child->wait_for_exit(in_a_minute()), 128 + SIGKILL);
    EXPECT_FALSE(child->write("hello\n"));
}

TEST(ChildProcess, it_does_not_outlive_its_owner) {
    const int id = shell("exec sleep 600")->id();
    EXPECT_EQ(kill(id, 0), -1);
}

TEST(ChildProcess, a_program_that_is_not_there_is_named) {
    const auto child = ChildProcess::start({"/no/such/engine"});
    ASSERT_FALSE(child);
    EXPECT_THAT(child.error().english(), testing::StartsWith("/no/such/engine cannot be started"));
    EXPECT_FALSE(ChildProcess::start({}));
}

} // namespace
} // namespace champion::os
