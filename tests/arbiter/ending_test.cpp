#include "arbiter/ending.h"
#include "support/chess.h"
#include "support/folders.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace champion {
namespace {

std::string state_of(const Line& game) {
    constexpr Table<Ending::Reason, const char*, 5> names{
        "checkmate", "stalemate", "dead-position", "fivefold-repetition", "seventy-five-moves"};
    const auto ending = ending_of(game);
    return ending ? names[ending->reason] : "ongoing";
}

std::string state_at(std::string_view fen) {
    return state_of(Line(test::position(fen)));
}

TEST(Ending, every_case_that_needs_no_proof_beyond_material_is_judged_rightly) {
    int judged = 0;
    for (const auto& each :
         nlohmann::json::parse(test::contents_of(test::case_file("laws/status.json")))) {
        if (each["state"] == "dead-position" && each["kind"] != "dead-material") {
            continue;
        }
        Line game(test::position(each["fen"].get<std::string>()));
        for (const auto& move : each["moves"]) {
            game.play(test::move(game.position(), move.get<std::string>()));
        }
        EXPECT_EQ(state_of(game), each["state"].get<std::string>()) << each["id"];
        ++judged;
    }
    EXPECT_GE(judged, 35);
}

TEST(Ending, a_mate_names_the_winner_and_the_piece_that_gives_it) {
    const Line game = test::line("f3 e5 g4 Qh4");
    const Ending ending = ending_of(game).value();
    EXPECT_EQ(winner_of(ending.result), Color::black);
    EXPECT_THAT(explain(ending, game).text.english(),
                testing::HasSubstr("king on e1 is attacked by the queen on h4"));
}

TEST(Ending, one_minor_piece_or_bishops_on_one_colour_cannot_mate) {
    for (const std::string rank : {"8", "N7", "b7", "B1b1B3"}) {
        EXPECT_EQ(state_at("4k3/8/8/8/8/" + rank + "/8/4K3"), "dead-position") << rank;
    }
}

TEST(Ending, any_other_material_can_mate_with_help) {
    for (const std::string rank : {"NN6", "Nn6", "Nb6", "Bb6", "P7", "r7"}) {
        EXPECT_EQ(state_at("4k3/8/8/8/8/" + rank + "/8/4K3"), "ongoing") << rank;
    }
}

} // namespace
} // namespace champion
