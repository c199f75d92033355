#include "run.h"
#include "support/folders.h"

#include <gmock/gmock.h>

namespace champion::cli {
namespace {

using testing::HasSubstr;

TEST(Completion, an_apostrophe_in_the_help_does_not_end_a_word) {
    for (const char* shell : {"zsh", "fish"}) {
        EXPECT_THAT(run_champion({"--generate", shell}).output, HasSubstr("arbiter'\\''s ruling"));
    }
}

TEST(ManualPage, has_each_command_with_its_arguments_and_options) {
    const std::string page = run_champion({"--generate", "man"}).output;
    EXPECT_THAT(page, HasSubstr(R"(\fBchampion status\fR [\fIOPTIONS\fR] [\fIMOVE\fR...])"));
    EXPECT_THAT(page, HasSubstr(R"(\fB\-\-pgn\fR \fIFILE\fR)"));
    EXPECT_THAT(page, HasSubstr(R"(\fBchampion library import\fR [\fIOPTIONS\fR] \fIFILE\fR...)"));
    EXPECT_THAT(page, HasSubstr(".SS library collections rename\n"));
    EXPECT_THAT(run(test::program("champion-engine"), {"--generate", "man"}, "").output,
                HasSubstr(".SS bench\n"));
}

} // namespace
} // namespace champion::cli
