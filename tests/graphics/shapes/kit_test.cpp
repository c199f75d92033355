#include "graphics/shapes/kit.h"

#include <gtest/gtest.h>

namespace champion::shapes {
namespace {

Kit kit_of_cones() {
    const PieceDesign cone{{{0, 0}, {0.3f, 0, Joint::corner}, {0, 0.6f}}, {}, {10, 20}};
    SetDesign set;
    set.values.fill(cone);
    return bake(set);
}

TEST(Kit, what_is_packed_is_unpacked_whole_or_not_at_all) {
    const Kit kit = kit_of_cones();
    std::vector<std::byte> bytes = pack(kit);
    EXPECT_TRUE(unpack(bytes) == kit);
    EXPECT_FALSE(unpack({}));
    EXPECT_FALSE(unpack(std::span(bytes).first(bytes.size() - 1)));
    bytes.emplace_back();
    EXPECT_FALSE(unpack(bytes));
}

} // namespace
} // namespace champion::shapes
