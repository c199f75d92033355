#include "fitting.h"

#include "choices.h"
#include "core/base/random.h"

#include <fmt/format.h>

#include <cmath>

namespace champion::imitation {
namespace {

using human::Instinct;

constexpr int cost_of_bullet = 250; // In rating points.

struct Example {
    std::vector<human::Traits> moves; ///< The first is the one that was played.
    int rating;
};

struct Guess {
    std::vector<Instinct::Row> hidden;
    std::vector<float> chances;
};

Guess guess_at(const Instinct& instinct, const Example& example) {
    Guess guess;
    for (const human::Traits& traits : example.moves) {
        guess.hidden.push_back(instinct.hidden(traits, example.rating));
        guess.chances.push_back(instinct.appeal(guess.hidden.back()));
    }
    const float most = std::ranges::max(guess.chances);
    float total = 0;
    for (float& chance : guess.chances) {
        chance = std::exp(chance - most);
        total += chance;
    }
    for (float& chance : guess.chances) {
        chance /= total;
    }
    return guess;
}

void add_scaled(Instinct::Row& row, const Instinct::Row& change, float factor) {
    for (std::size_t i = 0; i < Instinct::width; ++i) {
        row[i] += factor * change[i];
    }
}

void learn_from(Instinct& instinct, const Example& example, float rate) {
    const Guess guess = guess_at(instinct, example);
    const Instinct::Row output = instinct.rows[Instinct::output_row];
    for (std::size_t index = 0; index < example.moves.size(); ++index) {
        const float step = rate * ((index == 0 ? 1.0F : 0.0F) - guess.chances[index]);
        Instinct::Row slope{};
        std::ranges::transform(guess.hidden[index], output, slope.begin(),
                               [](float unit, float weight) { return unit > 0 ? weight : 0; });
        for (const std::uint16_t trait : example.moves[index]) {
            add_scaled(instinct.rows[trait], slope, step);
        }
        add_scaled(instinct.rows[Instinct::rating_row], slope,
                   step * Instinct::scaled(example.rating));
        add_scaled(instinct.rows[Instinct::output_row], guess.hidden[index], step / 10);
    }
}

void print_fit(const Instinct& instinct, const std::vector<Example>& examples) {
    double loss = 0;
    double hits = 0;
    for (const Example& example : examples) {
        const std::vector<float> chances = guess_at(instinct, example).chances;
        loss -= std::log(chances.front());
        hits += std::ranges::max_element(chances) == chances.begin() ? 1 : 0;
    }
    const auto count = static_cast<double>(examples.size());
    fmt::print("loss {:.4f}, favourite played {:.1f}%\n", loss / count, 100 * hits / count);
}

} // namespace

Instinct fit(const std::string& games, int epochs) {
    std::vector<Example> lessons;
    std::vector<Example> tests;
    for_each_choice(games, [&](const Choice& choice) {
        Example example{.rating = choice.rating - (choice.is_bullet ? cost_of_bullet : 0)};
        for (const human::SeenMove& seen : human::look_over(choice.game)) {
            example.moves.insert(seen.move == choice.move ? example.moves.begin()
                                                          : example.moves.end(),
                                 seen.traits);
        }
        (choice.is_kept_aside ? tests : lessons).push_back(std::move(example));
    });
    fmt::print("{} moves to learn from, and {} kept aside\n", lessons.size(), tests.size());

    Random random(1);
    Instinct instinct;
    for (Instinct::Row& row : instinct.rows) {
        std::ranges::generate(row, [&] { return static_cast<float>(random.fraction() - 0.5) / 8; });
    }
    for (std::size_t unit = 0; unit < Instinct::width; ++unit) {
        instinct.rows[Instinct::output_row][unit] = unit % 2 == 0 ? 0.4F : -0.4F;
    }
    const double steps = static_cast<double>(lessons.size()) * epochs;
    double done = 0;
    for (int epoch = 0; epoch < epochs; ++epoch) {
        random.shuffle(lessons);
        for (const Example& example : lessons) {
            learn_from(instinct, example, static_cast<float>(0.008 * (1 - done++ / steps)));
        }
        print_fit(instinct, tests);
    }
    return instinct;
}

} // namespace champion::imitation
