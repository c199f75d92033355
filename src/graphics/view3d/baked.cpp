#include "graphics/view3d/baked.h"

#include "activities/common/board/choice.h"

// NOLINTBEGIN(misc-use-internal-linkage): generated.
namespace champion::embedded {

using Bytes = std::span<const std::byte>;
Bytes baked_staunton();
Bytes baked_regency();
Bytes baked_modern();
Bytes baked_club();
Bytes baked_wood();
Bytes baked_marble();
Bytes baked_slate();

} // namespace champion::embedded
// NOLINTEND(misc-use-internal-linkage)

namespace champion::view3d {

using namespace embedded;

shapes::Kit baked_kit(std::string_view set) {
    struct Baked {
        std::string_view name;
        Bytes (*bytes)();
    };
    static constexpr std::array kits{Baked{"staunton", baked_staunton},
                                     Baked{"regency", baked_regency}, Baked{"modern", baked_modern},
                                     Baked{"club", baked_club}};
    return shapes::unpack(board::named(kits, set).bytes()).value();
}

shapes::Bitmap baked_grain(shapes::Grain grain) {
    const Bytes bytes =
        Table<shapes::Grain, Bytes (*)(), 3>{baked_wood, baked_marble, baked_slate}[grain]();
    const auto* texels = reinterpret_cast<const std::uint8_t*>(bytes.data());
    return {shapes::baked_grain_side, {texels, texels + bytes.size()}};
}

} // namespace champion::view3d
