#include "chess/arbiter/refusal.h"
#include "chess/arbiter/status.h"
#include "chess/notation/fen.h"
#include "support/chess.h"
#include "support/folders.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <set>

namespace champion {
namespace {

nlohmann::json cases(std::string_view file) {
    return nlohmann::json::parse(test::contents_of(test::case_file(file)));
}

TEST(Cases, every_illegal_move_gets_its_reason_a_sentence_and_a_drawing) {
    std::set<Refusal::Reason> reasons;
    for (const auto& each : cases("laws/illegal.json")) {
        const Line game(test::position(each["fen"].get<std::string>()));
        const auto sketch = sketch_move(each["move"].get<std::string>(), Language::english);
        const Refusal refusal = why_not(game, sketch.value()).value();
        EXPECT_EQ(key_of(refusal.reason), each["reason"].get<std::string>()) << each["id"];
        EXPECT_THAT(refusal.why.text.english(), testing::EndsWith("."));
        EXPECT_TRUE(refusal.why.evidence.noted.any()) << each["id"];
        reasons.insert(refusal.reason);
    }
    EXPECT_EQ(reasons.size(), 18);
}

TEST(Cases, every_game_gets_its_state_claims_and_mating_chances) {
    for (const auto& each : cases("laws/status.json")) {
        SCOPED_TRACE(each["id"].get<std::string>());
        Line game(test::position(each["fen"].get<std::string>()));
        for (const auto& move : each["moves"]) {
            game.play(test::move(game.position(), move.get<std::string>()));
        }
        const GameStatus status = status_of(game);
        EXPECT_EQ(status.ending ? key_of(status.ending->reason) : "ongoing",
                  each["state"].get<std::string>());
        EXPECT_EQ(ending_of(game), status.ending) << "The quick test is enough.";
        std::vector<std::string> claims;
        claims.reserve(status.claims.size());
        for (const Claim& claim : status.claims) {
            claims.push_back(key_of(claim, Variant::standard));
        }
        EXPECT_THAT(claims, testing::UnorderedElementsAreArray(
                                each["claims"].get<std::vector<std::string>>()));
        if (each.contains("can_mate")) {
            EXPECT_EQ(status.chances[Color::white].possible, each["can_mate"]["white"].get<bool>());
            EXPECT_EQ(status.chances[Color::black].possible, each["can_mate"]["black"].get<bool>());
        }
    }
}

} // namespace
} // namespace champion
