// A square picture with one byte a texel, such as a shadow or the grain of wood.
#pragma once

#include <glm/glm.hpp>

#include <cstdint>
#include <vector>

namespace champion::shapes {

struct Bitmap {
    int side = 0;
    std::vector<std::uint8_t> texels;

    /// Asks `shade` for a value from 0 to 1 at the centre of each texel of the unit square.
    static Bitmap painted(int side, const auto& shade) {
        Bitmap bitmap{side};
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const float value = shade((glm::vec2(x, y) + 0.5f) / static_cast<float>(side));
                const float level = glm::round(glm::clamp(value, 0.0f, 1.0f) * 255);
                bitmap.texels.push_back(static_cast<std::uint8_t>(level));
            }
        }
        return bitmap;
    }

    std::uint8_t at(int x, int y) const { return texels[y * side + x]; }

    bool operator==(const Bitmap&) const = default;
};

} // namespace champion::shapes
