#include "training/rescoring.h"

#include "training/self_play.h"

namespace champion::training {

void rescore(std::span<Sample> samples, engine::ThreadPool& player, std::uint64_t nodes) {
    for (Sample& sample : samples) {
        const auto position = sample.position();
        if (!position) {
            continue;
        }
        const auto found = player.search(short_search(Line(*position), nodes)).variations;
        if (!found.empty() && !engine::is_decided(found.front().score)) {
            sample.score = static_cast<std::int16_t>(found.front().score);
        }
    }
}

} // namespace champion::training
