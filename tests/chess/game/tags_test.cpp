#include "chess/game/tags.h"

#include <gmock/gmock.h>

namespace champion {
namespace {

TEST(Tags, setting_one_again_keeps_its_place) {
    Tags tags;
    tags.set("White", "Menchik");
    tags.set("Black", "Euwe");
    tags.set("White", "Graf");
    EXPECT_THAT(std::vector(tags.begin(), tags.end()),
                testing::ElementsAre(Tag{"White", "Graf"}, Tag{"Black", "Euwe"}));
    tags.erase("White");
    EXPECT_FALSE(tags.has("White"));
}

TEST(Tags, question_marks_alone_are_not_knowledge) {
    Tags tags;
    tags.set("Date", "????.??.??");
    tags.set("EventDate", "1931.??.??");
    EXPECT_EQ(tags.known("Date"), "");
    EXPECT_EQ(tags.known("EventDate"), "1931.??.??");
}

} // namespace
} // namespace champion
