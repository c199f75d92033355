#include "core/base/random.h"
#include "core/base/text_decoder.h"

#include <gmock/gmock.h>

namespace champion {
namespace {

std::string as_utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8);
    }
    return bytes;
}

TEST(Decoder, utf8_and_windows_1252_may_share_a_file) {
    EXPECT_EQ(decode_text("Réti R\xe9ti \x93x\x94 \xe9"), "Réti Réti “x” é");
}

TEST(Decoder, utf16_is_known_with_or_without_its_mark_in_either_order) {
    for (const bool big_endian : {false, true}) {
        EXPECT_EQ(decode_text(as_utf16(u"\ufeff王 🨀", big_endian)), "王 🨀");
        EXPECT_EQ(decode_text(as_utf16(u"1. e4 ♞f6\r\n", big_endian)), "1. e4 ♞f6\n");
    }
}

TEST(Decoder, half_a_surrogate_pair_is_replaced) {
    const std::u16string text{0xfeff, 0xd83e, u'a'};
    EXPECT_EQ(decode_text(as_utf16(text, false)), "\ufffda");
}

TEST(Decoder, byte_order_marks_vanish_wherever_they_are) {
    EXPECT_EQ(decode_text("\ufeffone\n\ufefftwo"), "one\ntwo");
}

TEST(Decoder, every_line_ending_becomes_a_line_feed) {
    EXPECT_EQ(decode_text("a\nb\r\nc\rd\r\r\ne\r\rf\r"), "a\nb\nc\nd\ne\n\nf\n");
}

TEST(Decoder, where_the_pieces_are_cut_makes_no_difference) {
    constexpr std::array parts{"a", "plain text", "\r", "\n", "é", "\xe9", "♞", "\xff\xfe", "🨀"};
    Random random(1);
    for (int trial = 0; trial < 300; ++trial) {
        std::string bytes;
        while (bytes.size() < 60) {
            bytes += random.pick(parts);
        }
        TextDecoder decoder;
        std::string text;
        for (std::size_t at = 0, size = 0; at < bytes.size(); at += size) {
            size = 1 + random.below(5);
            decoder.decode(std::string_view(bytes).substr(at, size), text);
        }
        decoder.decode({}, text);
        ASSERT_EQ(text, decode_text(bytes));
    }
}

} // namespace
} // namespace champion
