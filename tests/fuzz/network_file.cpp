// A network file is refused, or else it can be evaluated and its weights are written back
// unchanged.

#include "engines/evaluation/accumulators.h"
#include "text_target.h"

namespace champion::fuzz {
namespace {

void try_file(const std::string& file) {
    if (const auto network = engine::Network::parse(std::as_bytes(std::span(file)))) {
        engine::Accumulators(*network, engine::available_kernels().front()).evaluate(Position());
        constexpr std::size_t header = 24; // That of an older format is brought up to date.
        require(file.ends_with(network->to_file().substr(header)));
    }
}

} // namespace

void try_text(std::string_view text) {
    const std::string input(text);
    try_file(input);

    // Chance would never find a file of the right length, so the input also patches a sound one.
    const std::string sound = engine::Network({engine::Shape::width_step}).to_file();
    const std::string patch = input.substr(0, sound.size());
    try_file(patch + sound.substr(patch.size()));
    try_file(sound.substr(0, sound.size() - patch.size()) + patch);
}

} // namespace champion::fuzz
