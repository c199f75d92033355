#include "training/trainer.h"

#include "training/optimiser.h"

#include <algorithm>
#include <barrier>
#include <cmath>
#include <numbers>
#include <numeric>
#include <thread>

namespace champion::training {
namespace {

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
    std::vector<Rows> gradients(recipe.threads, Rows(model_rows, recipe.width));
    std::vector<double> losses(recipe.threads);
    std::size_t batch = 0;
    std::barrier batch_done(recipe.threads, [&]() noexcept {
        for (Rows& gradient : std::span(gradients).subspan(1)) {
            add_to(gradients.front().all(), gradient.all());
            std::ranges::fill(gradient.all(), 0);
        }
        const double progress = (epoch + mean(static_cast<double>(batch), batches)) / recipe.epochs;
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
                    losses[worker] += squared_error(optimiser.model(), mine, recipe.result_weight,
                                                    &gradients[worker]);
                    batch_done.arrive_and_wait();
                }
            });
        }
    }
    return mean(std::reduce(losses.begin(), losses.end()), batches * share * recipe.threads);
}

} // namespace

Rows train(std::vector<Sample> samples, const Recipe& recipe,
           const std::function<void(const EpochReport&)>& on_epoch) {
    const std::span<Sample> kept_aside =
        std::ranges::partition(samples, [](const Sample& each) { return each.game % 32 != 0; });
    std::span lessons = std::span(samples).first(samples.size() - kept_aside.size());

    Random random(recipe.seed);
    Optimiser optimiser(recipe.width, recipe.weight_decay, random);
    for (int epoch = 0; epoch < recipe.epochs; ++epoch) {
        random.shuffle(lessons);
        const double loss = run_epoch(epoch, lessons, recipe, optimiser);
        const double error = squared_error(optimiser.model(), kept_aside, recipe.result_weight);
        on_epoch({epoch + 1, loss, mean(error, kept_aside.size())});
    }
    return optimiser.model();
}

} // namespace champion::training
