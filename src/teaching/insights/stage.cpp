#include "teaching/insights/stage.h"

namespace champion::insights {
namespace {

Stage ending_in(const Position& position) {
    const bool has_rooks = position.pieces(Role::rook).any();
    const bool has_minors = (position.pieces(Role::knight) | position.pieces(Role::bishop)).any();
    const bool has_queens = position.pieces(Role::queen).any();
    if (has_queens) {
        return has_rooks || has_minors ? Stage::mixed_ending : Stage::queen_ending;
    }
    if (has_rooks) {
        return has_minors ? Stage::mixed_ending : Stage::rook_ending;
    }
    return has_minors ? Stage::minor_ending : Stage::pawn_ending;
}

} // namespace

std::vector<Stage> stages_of(const Line& game) {
    const auto [opening, middlegame, endgame, plies] = coach::starts_of_phases(game);
    std::vector<Stage> stages;
    Position position = game.start();
    for (std::size_t ply = opening; ply < plies; position = position.after(game.moves()[ply++])) {
        if (ply >= endgame) {
            stages.push_back(ending_in(position));
        } else {
            stages.push_back(ply >= middlegame ? Stage::middlegame : Stage::opening);
        }
    }
    stages.push_back(stages.empty() ? Stage::opening : stages.back());
    return stages;
}

Message name_of(Stage stage) {
    return Table<Stage, Message, stage_count>{
        phrase("Insights", "An opening"),
        phrase("Insights", "A middlegame"),
        phrase("Insights", "A pawn ending"),
        phrase("Insights", "A rook ending"),
        phrase("Insights", "An ending with minor pieces"),
        phrase("Insights", "A queen ending"),
        phrase("Insights", "An ending"),
    }[stage];
}

} // namespace champion::insights
