// Whatever a unit's file holds, each of its steps has legal moves to show, or a small game that can
// be played.

#include "chess/rules/legal_moves.h"
#include "teaching/path/path_reader.h"
#include "text_target.h"

void champion::fuzz::try_text(std::string_view text) {
    const path::Path course =
        path::read_path("=== 1-a/00-stage.md\n# A\n=== 1-a/01-unit.md\n" + std::string(text));
    for (const path::Unit& unit : course.units) {
        require(unit.stage < course.stages.size() && !unit.steps.empty());
        for (const path::Step& step : unit.steps) {
            if (const lessons::Exercise* exercise = step.exercise()) {
                require(is_legal(exercise->start, exercise->solution.front()));
            } else {
                path::SmallGame game = std::get<path::SmallGame>(step.problem);
                game.answer();
            }
        }
    }
}
