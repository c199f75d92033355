#include "chess/rules/legal_moves.h"
#include "core/base/text.h"
#include "support/chess.h"
#include "support/environment.h"
#include "support/folders.h"

#include <gmock/gmock.h>

#include <cstdlib>

namespace champion {
namespace {

int deepest_perft() {
    return parse_number<int>(test::variable("CHAMPION_PERFT_DEPTH").value_or("")).value_or(4);
}

/// Checks a record such as "D3 8902" if it is shallow enough, and counts it if so.
int check_count(const Position& position, std::string_view depth, std::string_view leaves) {
    const int plies = parse_number<int>(depth).value();
    if (plies > deepest_perft()) {
        return 0;
    }
    EXPECT_EQ(perft(position, plies), parse_number<std::uint64_t>(leaves)) << position;
    return 1;
}

int check_epd_file(std::string_view name) {
    const std::string text = test::contents_of(test::public_data(name));
    int checked = 0;
    for (const std::string_view line : split(trimmed(text), '\n')) {
        const auto fields = split(line, ';');
        for (const std::string_view field : std::span(fields).subspan(1)) {
            const auto words = words_of(field);
            checked += check_count(test::position(fields[0]), words.at(0).substr(1), words.at(1));
        }
    }
    return checked;
}

TEST(Perft, the_start_and_kiwipete_have_their_known_counts) {
    EXPECT_EQ(perft(Position(), 0), 1U);
    EXPECT_EQ(perft(Position(), 4), 197'281U);
    EXPECT_EQ(
        perft(test::position("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"),
              3),
        97'862U);
}

TEST(Perft, is_right_on_the_standard_suite) {
    SKIP_WITHOUT_PUBLIC_DATA();
    EXPECT_GE(check_epd_file("engine/perft_standard.epd"), 120);
}

TEST(Perft, is_right_on_the_chess960_suite) {
    SKIP_WITHOUT_PUBLIC_DATA();
    EXPECT_GE(check_epd_file("engine/perft_chess960.epd"), 960);
}

TEST(Perft, is_right_on_the_tricky_suite_impossible_checks_and_all) {
    SKIP_WITHOUT_PUBLIC_DATA();
    const std::string text = test::contents_of(test::public_data("engine/perft_tricky.perft"));
    Position position;
    int checked = 0;
    for (const std::string_view line : split(text, '\n')) {
        if (line.starts_with("epd ")) {
            position = test::position(line.substr(4));
        } else if (line.starts_with("perft ")) {
            checked += check_count(position, words_of(line).at(1), words_of(line).at(2));
        }
    }
    EXPECT_GE(checked, 19);
}

} // namespace
} // namespace champion
