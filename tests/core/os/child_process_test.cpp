#include "core/os/child_process.h"
#include "core/os/windows/command_line.h"
#include "support/folders.h"

#include <gmock/gmock.h>

namespace champion::os {
namespace {

std::unique_ptr<ChildProcess> scripted(std::vector<std::string> words,
                                       const std::filesystem::path& folder = {}) {
    words.insert(words.begin(), test::program("scripted-child").string());
    return ChildProcess::start(words, folder).value();
}

Instant in_a_minute() {
    return current_instant() + 1min;
}

TEST(ChildProcess, it_answers_in_lines_and_ends_when_its_input_closes) {
    const auto child = scripted({"echo"});
    ASSERT_TRUE(child->write("one\ntwo\r\nthree"));
    child->close_input();
    for (const std::string line : {"one", "two", "three"}) {
        EXPECT_EQ(child->read_line(in_a_minute()).value(), line);
    }
    EXPECT_EQ(child->read_line(in_a_minute()), failure(ChildProcess::Silence::closed));
    EXPECT_EQ(child->wait_for_exit(in_a_minute()), 3);
}

TEST(ChildProcess, half_a_line_is_kept_over_a_deadline) {
    const auto child = scripted({"pause-in-a-line"});
    EXPECT_EQ(child->read_line(current_instant() + 20ms),
              failure(ChildProcess::Silence::timed_out));
    EXPECT_FALSE(child->wait_for_exit(current_instant()));
    ASSERT_TRUE(child->write("\n"));
    EXPECT_EQ(child->read_line(in_a_minute()).value(), "bestmove");
}

TEST(ChildProcess, a_line_that_never_ends_is_given_in_parts) {
    const auto child = scripted({"endless-line"});
    EXPECT_LT(child->read_line(in_a_minute()).value().size(), 2U << 20);
}

TEST(ChildProcess, its_arguments_arrive_as_they_are) {
    const std::vector<std::string> words{"arguments",    "two words",       "", R"(C:\a b\)",
                                         R"(say \"hi")", "%PATH% & $(x) ^", "*"};
    const auto child = scripted(words);
    for (const std::string& word : words) {
        EXPECT_EQ(child->read_line(in_a_minute()).value(), word);
    }
}

TEST(ChildProcess, it_starts_in_the_folder_that_is_named) {
    const test::ScratchFolder folder;
    std::filesystem::create_directory(folder / "Zoë's шахматы");
    EXPECT_EQ(scripted({"folder"}, folder / "Zoë's шахматы")->read_line(in_a_minute()).value(),
              "Zoë's шахматы");
}

TEST(ChildProcess, writing_to_one_that_has_ended_fails) {
    const auto child = scripted({"nothing"});
    EXPECT_EQ(child->wait_for_exit(in_a_minute()), 3);
    EXPECT_FALSE(child->write("hello\n"));
}

TEST(WindowsCommandLine, doubles_only_the_backslashes_before_a_quote) {
    EXPECT_EQ(command_line_of({R"(C:\a b\)", "", R"(x\"y)"}), R"("C:\a b\\" "" "x\\\"y")");
}

TEST(ChildProcess, a_program_that_is_not_there_is_named) {
    const auto child = ChildProcess::start({"/no/such/engine"});
    ASSERT_FALSE(child);
    EXPECT_THAT(child.error().english(), testing::StartsWith("/no/such/engine cannot be started"));
    EXPECT_FALSE(ChildProcess::start({}));
}

} // namespace
} // namespace champion::os
