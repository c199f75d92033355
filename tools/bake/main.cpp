// Makes one set of pieces or one grain, and writes it for the build to embed.

#include "graphics/shapes/grain.h"
#include "graphics/shapes/kit.h"
#include "graphics/shapes/sets.h"

#include <fstream>
#include <iostream>

namespace {

using namespace champion::shapes;

std::vector<std::byte> baked(std::string_view name) {
    if (const auto* set = std::ranges::find(piece_sets, name, &PieceSet::name);
        set != piece_sets.end()) {
        return pack(bake(set->design()));
    }
    if (const auto* grain = std::ranges::find(grain_names, name); grain != grain_names.end()) {
        const Bitmap tile =
            grain_tile(static_cast<Grain>(grain - grain_names.begin()), baked_grain_side);
        const auto bytes = std::as_bytes(std::span(tile.texels));
        return {bytes.begin(), bytes.end()};
    }
    return {};
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::byte> bytes = baked(argc == 3 ? argv[1] : "");
    if (bytes.empty()) {
        std::cerr << "Usage: champion-bake SET|GRAIN FILE\n";
        return 2;
    }
    std::ofstream file(argv[2], std::ios::binary);
    file.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
    file.close();
    if (!file) {
        std::cerr << "champion-bake: cannot write " << argv[2] << '\n';
        return 1;
    }
    return 0;
}
