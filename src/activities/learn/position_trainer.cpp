#include "activities/learn/position_trainer.h"

#include "chess/rules/names.h"

namespace champion::learn {
namespace {

Position disguised(const Position& position, Random& random) {
    const bool is_mirrored = random.chance(0.5);
    const Color colours = random.pick(both_colors);
    const auto changed = [colours](Color side) { return colours == Color::white ? side : ~side; };
    Setup setup{.turn = changed(position.turn())};
    for (const Square square : position.occupied()) {
        const Square image = Square(square.index() ^ (is_mirrored ? 7 : 0)).seen_by(colours);
        setup.placement.set(image,
                            {changed(position.at(square).color()), position.at(square).role()});
    }
    return Position::from(setup).value();
}

} // namespace

std::unique_ptr<PositionTrainer>
PositionTrainer::of(TaskContext& world, const lessons::Trainer& trainer, std::string key) {
    const lessons::Exercise opening{.start =
                                        disguised(world.random.pick(trainer.starts), world.random)};
    return std::make_unique<PositionTrainer>(
        world, std::make_unique<path::Step>(path::Step{path::PlayOut{trainer.aim, opening}}),
        std::move(key));
}

PositionTrainer::PositionTrainer(TaskContext& world, std::unique_ptr<path::Step> step,
                                 std::string key)
    : PlayOutStep(world, *step, {}), own_step_(std::move(step)), key_(std::move(key)) {
    say(card());
}

Card PositionTrainer::worded(Card card) const {
    const bool is_to_draw = std::get<path::PlayOut>(own_step_->problem).aim == lessons::Aim::draw;
    if (card.heading.empty()) {
        card.heading =
            is_to_draw ? phrase("Learn", "Hold the draw") : phrase("Learn", "Win the ending");
    }
    if (card.text.empty()) {
        card.text = phrase("Learn", "You have %1, and it is your move.").with(name_of(seen_by()));
    }
    std::ranges::replace_if(
        card.buttons,
        [](const Button& button) {
            return button == LearnButton::skip || button == LearnButton::go_on;
        },
        Button(LearnButton::another));
    return card;
}

void PositionTrainer::reach_aim(const Message& heading) {
    ++world().progress.endings_done[key_];
    succeed(heading, phrase("Learn", "Try another, on the other wing or with the other colour."));
}

} // namespace champion::learn
