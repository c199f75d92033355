#include "graphics/shapes/study_room.h"

#include "core/base/random.h"

#include <glm/gtx/rotate_vector.hpp>

namespace champion::shapes {
namespace {

using Triangles = std::vector<BoardVertex>;

constexpr Timber desk_oak{rgb(0x9a6840), rgb(0x5a3620)};
constexpr Timber leather{rgb(0x48705c), rgb(0x436956)};
constexpr Timber gilt{rgb(0xd8b468), rgb(0xb08c44)};
constexpr Timber paper{rgb(0xf6ecd2), rgb(0xcdbd98)};
constexpr std::array bindings{rgb(0x8c2c24), rgb(0x2c4468), rgb(0x9a6c34),
                              rgb(0x2c5a40), rgb(0x54301e), rgb(0xb8a070)};

Timber cloth(glm::vec3 colour) {
    return {colour, 0.88f * colour};
}

/// A parallelogram that faces the way of `along` × `across`, with its grain `along`. The light is
/// worked out at vertices, so a large one is cut into cells.
void add_panel(Triangles& triangles, glm::vec3 corner, glm::vec3 along, glm::vec3 across,
               Timber timber) {
    constexpr float cell = 3;
    const glm::vec2 size(glm::length(along), glm::length(across));
    const glm::ivec2 cells(glm::ceil(size / cell));
    const glm::vec3 normal = glm::normalize(glm::cross(along, across));
    for (int index = 0; index < cells.x * cells.y; ++index) {
        for (const glm::ivec2 step : {glm::ivec2(0, 0), {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}) {
            const glm::vec2 part =
                glm::vec2(glm::ivec2(index % cells.x, index / cells.x) + step) / glm::vec2(cells);
            triangles.push_back({corner + part.x * along + part.y * across, normal,
                                 (part * size * glm::vec2(0.25f, 0.6f) + corner.y) / grain_span,
                                 timber});
        }
    }
}

/// The top and the four sides of a block that lies on `place`.
void add_block(Triangles& triangles, Footprint place, float bottom, float top, Timber face,
               Timber sides) {
    const glm::vec3 centre(place.centre, 0);
    const glm::vec3 x =
        glm::rotateZ(glm::vec3(place.half_size.x, 0, 0), glm::radians(place.degrees));
    const glm::vec3 y =
        glm::rotateZ(glm::vec3(0, place.half_size.y, 0), glm::radians(place.degrees));
    add_panel(triangles, centre - x - y + glm::vec3(0, 0, top), 2.0f * x, 2.0f * y, face);
    for (const auto& [out, along] : {std::pair(x, y), {y, -x}, {-x, -y}, {-y, x}}) {
        add_panel(triangles, centre + out - along + glm::vec3(0, 0, bottom), 2.0f * along,
                  {0, 0, top - bottom}, sides);
    }
}

Footprint inset(Footprint place, float by) {
    return {place.centre, place.half_size - by, place.degrees};
}

void add_book(Triangles& triangles, Footprint place, float bottom, float top, glm::vec3 colour) {
    const Timber cover = cloth(colour);
    add_block(triangles, inset(place, 0.24f), top, top + 0.02f, cover, cover);
    add_block(triangles, inset(place, 0.19f), top, top + 0.01f, gilt, gilt);
    add_block(triangles, place, top - 0.06f, top, cover, cover);
    add_block(triangles, inset(place, 0.08f), bottom, top - 0.06f, paper, paper);
    add_block(triangles, place, bottom, bottom + 0.06f, cover, cover);
}

/// Calls `add` with the way to each of the four sides, and the way along it.
void on_each_side(const auto& add) {
    for (const glm::vec3 out : {glm::vec3(1, 0, 0), {0, 1, 0}, {-1, 0, 0}, {0, -1, 0}}) {
        add(out, glm::vec3(-out.y, out.x, 0));
    }
}

/// Leather with two gilt lines, let into oak planks.
void add_desk(Triangles& triangles) {
    constexpr float leather_reach = 5.65f;
    constexpr float reach = 12;
    const auto add_square = [&](float half, float height, Timber timber) {
        add_panel(triangles, {-half, -half, height}, {2 * half, 0, 0}, {0, 2 * half, 0}, timber);
    };
    on_each_side([&](glm::vec3 out, glm::vec3 along) {
        for (const auto& [from, width] :
             {std::pair(leather_reach - 0.2f, 0.035f), {leather_reach - 0.11f, 0.015f}}) {
            add_panel(triangles, (from + width) * (out - along) + glm::vec3(0, 0, 0.012f),
                      2 * (from + width) * along, -width * out, gilt);
        }
    });
    add_square(leather_reach, 0.006f, leather);
    Random random(7);
    for (int plank = 0; plank < 10; ++plank) {
        const auto tone = static_cast<float>(0.92 + 0.16 * random.fraction());
        add_panel(triangles, {-reach, reach * (static_cast<float>(plank) / 5 - 1), 0},
                  {2 * reach, 0, 0}, {0, reach / 5, 0},
                  {tone * desk_oak.early, tone * desk_oak.late});
    }
    add_block(triangles, {{}, {reach, reach}, 0}, -0.8f, -0.01f, desk_oak, desk_oak);
}

void add_bookcases(Triangles& triangles) {
    constexpr float reach = 27;
    constexpr float floor = -15;
    constexpr float shelf_height = 4.6f;
    Random random(11);
    const auto between = [&](float least, float most) {
        return glm::mix(least, most, static_cast<float>(random.fraction()));
    };
    on_each_side([&](glm::vec3 out, glm::vec3 along) {
        const auto add_upright = [&](float distance, float from, float width, float bottom,
                                     float height, Timber timber) {
            add_panel(triangles, distance * out + (from + width) * along + glm::vec3(0, 0, bottom),
                      -width * along, {0, 0, height}, timber);
        };
        for (int shelf = 0; shelf < 4; ++shelf) {
            const float bottom = floor + shelf_height * static_cast<float>(shelf);
            add_upright(reach - 0.4f, -reach, 2 * reach, bottom, 0.5f, desk_oak);
            for (float from = -reach; from < reach;) {
                const float width = between(0.6f, 1.2f);
                const float height = between(2.6f, 3);
                add_upright(reach - 0.2f, from, width - 0.07f, bottom + height - 0.4f, 0.12f, gilt);
                add_upright(reach, from, width - 0.07f, bottom + 0.5f, height + between(0, 0.7f),
                            cloth(between(0.75f, 1.2f) * random.pick(bindings)));
                from += width;
            }
        }
    });
}

} // namespace

StudyRoom make_study() {
    StudyRoom study;
    const Footprint lower{{-7.3f, 5.2f}, {1.45f, 2.05f}, -12};
    const Footprint upper{{-7.15f, 5.3f}, {1.2f, 1.75f}, 5};
    const Footprint single{{7.25f, 5.6f}, {1.3f, 1.85f}, 17};
    add_book(study.things, upper, 0.6f, 1.05f, bindings[0]);
    add_book(study.things, lower, 0, 0.6f, bindings[1]);
    add_book(study.things, single, 0, 0.45f, bindings[2]);
    study.footprints = {lower, single};
    add_desk(study.room);
    add_bookcases(study.room);
    return study;
}

} // namespace champion::shapes
