#include "core/base/message.h"

#include <gmock/gmock.h>

namespace champion {
namespace {

TEST(Message, takes_text_numbers_and_other_messages) {
    const Message side = phrase("Test", "White");
    EXPECT_EQ(phrase("Test", "%2 %1 %3%").with("has", side, 60).english(), "White has 60%");
}

TEST(Message, a_placeholder_inside_an_argument_stays_text) {
    EXPECT_EQ(phrase("Test", "%1 and %2").with("%2", "b").english(), "%2 and b");
}

TEST(Message, templates_are_translated_but_quotations_are_not) {
    const auto german = [](const char* /*context*/, std::string_view text, int /*count*/) {
        return text == "White" ? "Weiß" : "%2 spielt %1";
    };
    EXPECT_EQ(
        phrase("Test", "%1 plays %2").with(phrase("Test", "White"), "White").translated(german),
        "White spielt Weiß");
}

TEST(Message, a_translation_chooses_its_plural_by_the_count) {
    const auto polish = [](const char* /*context*/, const char* /*text*/, int count) {
        return count < 5 ? "%n piony" : "%n pionów";
    };
    EXPECT_EQ(plural_phrase("Test", "%n pawns").of(3).english(), "3 pawns");
    EXPECT_EQ(plural_phrase("Test", "%n pawns").of(3).translated(polish), "3 piony");
    EXPECT_EQ(plural_phrase("Test", "%n pawns").of(5).translated(polish), "5 pionów");
}

} // namespace
} // namespace champion
