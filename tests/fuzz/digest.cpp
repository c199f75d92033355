// Any digest that is read can be written again, and reported on.

#include "teaching/insights/digest_format.h"
#include "teaching/insights/report.h"
#include "text_target.h"

void champion::fuzz::try_text(std::string_view text) {
    // Chance would seldom find bytes that are all within their ranges.
    std::string bytes("\1\0\0\0\0", 5);
    for (const char byte : text) {
        constexpr std::array<unsigned, 8> sizes{128, 128, 101, 101, 7, 4, 24, 6};
        bytes +=
            static_cast<char>(static_cast<unsigned char>(byte) % sizes[(bytes.size() - 5) % 8]);
    }
    for (const std::string_view each : {text, std::string_view(bytes)}) {
        if (const auto digest = insights::read_digest(each)) {
            require(insights::read_digest(write_digest(*digest)) == digest);
            const insights::PlayedGame game{.result = Result::black_wins,
                                            .digest = std::make_shared<insights::Digest>(*digest)};
            require(insights::report_on({std::vector(10, game)}).advice.size() <= 3);
        }
    }
}
