#include "summary.h"

#include <gmock/gmock.h>
#include <zstd.h>

namespace champion::pgn {
namespace {

std::string packed(std::string_view text) {
    std::string bytes(ZSTD_compressBound(text.size()), '\0');
    bytes.resize(ZSTD_compress(bytes.data(), bytes.size(), text.data(), text.size(), 1));
    return bytes;
}

TEST(Zstandard, is_unpacked_frame_after_frame) {
    const std::string frame_to_skip("\x50\x2a\x4d\x18\0\0\0\0", 8);
    EXPECT_EQ(summary_of(frame_to_skip + packed("1. e4 *\n") + packed("1. d4 *\n")), "e4 * | d4 *");
}

TEST(Zstandard, a_file_cut_short_keeps_its_whole_games_and_says_so) {
    EXPECT_THAT(summary_of(packed("1. e4 *\n1. d4 d5\n") + packed("2. c4 *").substr(0, 8)),
                testing::AllOf(testing::StartsWith("e4 * | "), testing::EndsWith("cut short.")));
}

TEST(Source, may_give_one_byte_at_a_time) {
    Reader reader([whole = source_of_text("[White \"Réti\"]\r\n1. ♘f3 *")](std::span<char> buffer) {
        return whole(buffer.first(1));
    });
    const Reading reading = reader.next().value();
    EXPECT_EQ(reading.game.tags.get("White"), "Réti");
    EXPECT_EQ(reading.game.tree.size(), 2U);
    EXPECT_FALSE(reader.next());
}

} // namespace
} // namespace champion::pgn
