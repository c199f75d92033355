#include "training/trainer.h"

#include "training/foresight.h"
#include "training/optimiser.h"

#include <algorithm>
#include <barrier>
#include <cmath>
#include <numbers>
#include <numeric>
#include <thread>

namespace champion::training {
namespace {

/// The rest of the training lets the hidden weights make up for the rounding.
constexpr double outputs_fixed_from = 0.85;

/// A short warm-up, then half a cosine down to nothing.
float rate_at(double progress) {
    return static_cast<float>(std::min(progress * 50 + 0.02, 1.0) *
                              (1 + std::cos(progress * std::numbers::pi)) / 2);
}

double mean(double total, std::size_t count) {
    return total / static_cast<double>(std::max<std::size_t>(count, 1));
}

/// Returns the mean loss.
double run_epoch(int epoch, std::span<const Sample> samples, const Recipe& recipe,
                 Optimiser& optimiser) {
    const std::size_t batches = samples.size() / recipe.batch_size;
    const std::size_t share = recipe.batch_size / recipe.threads;
    std::vector<Rows> gradients(recipe.threads, Model(optimiser.model().shape).rows);
    std::vector<double> losses(recipe.threads);
    std::size_t batch = 0;
    std::barrier batch_done(recipe.threads, [&]() noexcept {
        for (Rows& gradient : std::span(gradients).subspan(1)) {
            add_to(gradients.front().all(), gradient.all());
            std::ranges::fill(gradient.all(), 0);
        }
        const double progress = (epoch + mean(static_cast<double>(batch), batches)) / recipe.epochs;
        if (progress >= outputs_fixed_from) {
            optimiser.fix_output_weights();
        }
        optimiser.step(gradients.front(), recipe.learning_rate * rate_at(progress));
        ++batch;
    });
    {
        std::vector<std::jthread> workers;
        workers.reserve(recipe.threads);
        for (unsigned worker = 0; worker < recipe.threads; ++worker) {
            workers.emplace_back([&, worker] {
                while (batch < batches) {
                    const auto mine =
                        samples.subspan(batch * recipe.batch_size + worker * share, share);
                    losses[worker] +=
                        squared_error(optimiser.model(), mine, recipe.aims, &gradients[worker]);
                    batch_done.arrive_and_wait();
                }
            });
        }
    }
    return mean(std::reduce(losses.begin(), losses.end()), batches * share * recipe.threads);
}

} // namespace

Model train(Model start, std::vector<Sample> samples, const Recipe& recipe,
            const std::function<void(const EpochReport&)>& on_epoch) {
    mix_in_later_scores(samples, recipe.foresight);
    const std::span<Sample> kept_aside = std::ranges::partition(samples, [](const Sample& each) {
        return each.game % Sample::games_to_one_kept_aside != 0;
    });
    std::span lessons = std::span(samples).first(samples.size() - kept_aside.size());

    const auto validation_loss = [&](const Model& model) {
        return mean(squared_error(model, kept_aside, recipe.aims), kept_aside.size());
    };
    on_epoch({0, 0, validation_loss(start)});

    Random random(recipe.seed);
    Optimiser optimiser(std::move(start), recipe.weight_decay, random);
    for (int epoch = 0; epoch < recipe.epochs; ++epoch) {
        random.shuffle(lessons);
        const double loss = run_epoch(epoch, lessons, recipe, optimiser);
        on_epoch({epoch + 1, loss, validation_loss(optimiser.model())});
    }
    return optimiser.model();
}

} // namespace champion::training
