#include "teaching/path/path.h"

#include "teaching/path/path_reader.h"

#include <span>

// NOLINTBEGIN(misc-use-internal-linkage): generated.
namespace champion::embedded {

std::span<const std::byte> bound_path();

} // namespace champion::embedded
// NOLINTEND(misc-use-internal-linkage)

namespace champion::path {

const lessons::Exercise* Step::exercise() const {
    const auto* play_out = std::get_if<PlayOut>(&problem);
    return play_out != nullptr ? &play_out->opening : std::get_if<lessons::Exercise>(&problem);
}

const Unit* Path::unit(std::string_view id) const {
    const auto found = std::ranges::find(units, id, &Unit::id);
    return found != units.end() ? &*found : nullptr;
}

std::vector<const Unit*> Path::units_of(std::size_t stage) const {
    std::vector<const Unit*> found;
    for (const Unit& each : units) {
        if (each.stage == stage) {
            found.push_back(&each);
        }
    }
    return found;
}

const Path& the_path() {
    static const Path path =
        read_path({reinterpret_cast<const char*>(embedded::bound_path().data()),
                   embedded::bound_path().size()});
    return path;
}

} // namespace champion::path
