#include "core/base/text.h"
#include "core/base/utf8.h"

#include <gmock/gmock.h>

#include <cstdint>

namespace champion {
namespace {

using testing::ElementsAre;

TEST(Text, words_are_parted_by_any_white_space) {
    EXPECT_THAT(words_of(" e4\te5\r\n Nf3 "), ElementsAre("e4", "e5", "Nf3"));
    EXPECT_TRUE(words_of(" \n").empty());
    EXPECT_EQ(trimmed("\t a b \n"), "a b");
}

TEST(Text, splitting_keeps_empty_parts) {
    EXPECT_THAT(split("/a//", '/'), ElementsAre("", "a", "", ""));
}

TEST(Text, only_ascii_letters_change_case) {
    EXPECT_EQ(lower_case("ÉMILE 1"), "Émile 1");
}

TEST(Text, a_number_must_fill_its_text_and_fit_its_type) {
    EXPECT_EQ(parse_number<int>("-12"), -12);
    for (const char* text : {"", "12x", " 12", "256", "-1"}) {
        EXPECT_FALSE(parse_number<std::uint8_t>(text)) << text;
    }
}

TEST(Excerpt, is_one_line_with_no_control_characters) {
    EXPECT_EQ(excerpt("a\nb\x1b[0m"), "a b [0m");
}

TEST(Excerpt, is_never_cut_inside_a_character) {
    EXPECT_EQ(excerpt(std::string(39, 'a') + "♞♞"), std::string(39, 'a') + "...");
}

TEST(Utf8, characters_of_each_length_come_back_as_they_went) {
    const std::vector<std::pair<std::string, char32_t>> characters{
        {"\x7f", 0x7f},     {"\u0080", 0x80},        {"\u07ff", 0x7ff},       {"\u0800", 0x800},
        {"\uffff", 0xffff}, {"\U00010000", 0x10000}, {"\U0010ffff", 0x10ffff}};
    for (const auto& [text, code] : characters) {
        EXPECT_EQ(first_character_of(text).code, code);
        EXPECT_EQ(first_character_of(text).length, text.size());
        EXPECT_EQ(count_characters(text), 1U);
    }
}

TEST(Utf8, overlong_cut_and_surrogate_sequences_are_not_characters) {
    for (const char* bytes : {"\xc0\x80", "\xe2\x99", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\x80"}) {
        EXPECT_EQ(first_character_of(bytes).length, 0U);
    }
}

} // namespace
} // namespace champion
