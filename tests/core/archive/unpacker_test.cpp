#include "core/archive/growth_guard.h"
#include "core/archive/unpacker.h"
#include "core/base/random.h"
#include "packing.h"

#include <gmock/gmock.h>

namespace champion::archive {
namespace {

using testing::HasSubstr;

/// "NAME=CONTENTS;" for each file, and then any error.
std::string unpacked(std::string bytes) {
    Unpacker unpacker(source_of_text(std::move(bytes)), {".pgn", ".epd"});
    std::string text;
    std::vector<char> block(1 << 16);
    for (auto file = unpacker.next(); !file || *file; file = unpacker.next()) {
        if (!file) {
            return text + file.error().english();
        }
        text += (*file)->name + '=';
        for (auto count = (*file)->bytes(block); count != 0U; count = (*file)->bytes(block)) {
            if (!count) {
                return text + count.error().english();
            }
            text.append(block.data(), *count);
        }
        text += ';';
    }
    return text;
}

std::string random_letters(std::size_t count) {
    Random random(1);
    std::string text(count, ' ');
    std::ranges::generate(text, [&] { return static_cast<char>('a' + random.below(26)); });
    return text;
}

class Compressed : public testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(, Compressed, testing::Values("gzip", "bzip2", "xz", "zstd"),
                         [](const auto& each) { return each.param; });

TEST_P(Compressed, is_known_by_its_content) {
    EXPECT_EQ(unpacked(compress(GetParam(), "1. e4 *")), "=1. e4 *;");
}

TEST_P(Compressed, files_that_were_joined_are_read_to_the_end) {
    EXPECT_EQ(unpacked(compress(GetParam(), "one ") + compress(GetParam(), "two")), "=one two;");
}

TEST_P(Compressed, tar_gives_each_chess_file) {
    EXPECT_EQ(unpacked(pack("ustar", GetParam(), {{"a.pgn", "1"}, {"b.png", "2"}, {"c.epd", "3"}})),
              "a.pgn=1;c.epd=3;");
}

TEST_P(Compressed, cut_short_is_refused) {
    std::string bytes = compress(GetParam(), random_letters(5000));
    bytes.resize(bytes.size() / 2);
    EXPECT_THAT(unpacked(bytes), testing::AnyOf(HasSubstr("cut short"), HasSubstr("damaged")));
}

TEST(Unpacking, a_changed_byte_is_noticed_in_every_format_that_must_have_a_checksum) {
    const std::string text = random_letters(5000);
    for (std::string bytes : {compress("gzip", text), compress("bzip2", text), compress("xz", text),
                              pack("zip", "", {{"a.pgn", text}})}) {
        bytes[bytes.size() / 2] ^= 0x10;
        EXPECT_THAT(unpacked(bytes), testing::AnyOf(HasSubstr("cut short"), HasSubstr("damaged")));
    }
}

TEST(Unpacking, plain_input_is_one_file_as_it_is) {
    for (const std::string text : {"1", "PK is no archive", "BZh", "1. e4 e5 *\r\n"}) {
        EXPECT_EQ(unpacked(text), "=" + text + ";");
    }
}

TEST(Unpacking, zstandard_may_have_a_long_window_and_frames_to_skip) {
    const std::string frame_to_skip("\x50\x2a\x4d\x18\0\0\0\0", 8);
    EXPECT_EQ(unpacked(frame_to_skip + compress_with_long_window("1. e4 *")), "=1. e4 *;");
}

TEST(Unpacking, a_zip_gives_every_chess_file_whatever_its_folder_case_or_packing) {
    EXPECT_EQ(unpacked(pack("zip", "",
                            {{"readme.html", "0"},
                             {"round 1/A.PGN", "1"},
                             {"__MACOSX/round 1/._A.PGN", "2"},
                             {"b.pgn.gz", compress("gzip", "3")}})),
              "round 1/A.PGN=1;b.pgn.gz=3;");
}

TEST(Unpacking, archives_nested_too_deep_are_refused) {
    std::string bytes = "1. e4 *";
    for (std::size_t depth = 0; depth < 3 * limits::nesting; ++depth) {
        bytes = pack("zip", "", {{"inner.zip", bytes}});
    }
    EXPECT_THAT(unpacked(bytes), HasSubstr("deep"));
}

TEST(Unpacking, input_that_grows_beyond_all_reason_is_refused_before_much_is_handed_on) {
    const std::string piece = compress("zstd", std::string(std::size_t{8} << 20, ' '));
    std::string bytes;
    for (int copy = 0; copy < 10'000; ++copy) { // 80 GB.
        bytes += piece;
    }
    const std::string text = unpacked(bytes);
    EXPECT_LT(text.size(), limits::megabytes_of_excess << 20);
    EXPECT_THAT(text.substr(text.size() - std::min<std::size_t>(text.size(), 200)),
                HasSubstr("100 times"));
}

TEST(Unpacking, a_small_file_may_be_as_repetitive_as_it_likes) {
    const std::string text(1 << 20, 'x');
    EXPECT_TRUE(unpacked(compress("xz", text)) == "=" + text + ";");
}

} // namespace
} // namespace champion::archive
