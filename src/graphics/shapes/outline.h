// The signed distance to a closed profile, read from a table because sculpting asks it very often.
#pragma once

#include "graphics/shapes/profile.h"

namespace champion::shapes {

class Outline {
public:
    /// A straight line joins the profile's last knot to its first.
    explicit Outline(const Profile& profile);

    /// The cross-section of what a lathe makes of `profile`: the profile and its mirror image.
    static Outline turned(const Profile& profile);

    /// Negative inside.
    float distance(glm::vec2 point) const;

private:
    glm::vec2 origin_{};
    glm::ivec2 size_{};
    std::vector<float> distances_;
};

} // namespace champion::shapes
