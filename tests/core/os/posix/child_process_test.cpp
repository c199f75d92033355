#include "core/os/child_process.h"

#include <gmock/gmock.h>

#include <csignal>

namespace champion::os {
namespace {

std::unique_ptr<ChildProcess> shell(const std::string& script) {
    return ChildProcess::start({"/bin/sh", "-c", script}).value();
}

TEST(ChildProcess, writing_to_one_that_was_killed_fails_and_raises_no_signal) {
    const auto child = shell("kill -9 $$");
    EXPECT_EQ(child->wait_for_exit(current_instant() + 1min), 128 + SIGKILL);
    EXPECT_FALSE(child->write("hello\n"));
}

TEST(ChildProcess, it_does_not_outlive_its_owner) {
    const int id = shell("exec sleep 600")->id();
    EXPECT_EQ(kill(id, 0), -1);
}

} // namespace
} // namespace champion::os
