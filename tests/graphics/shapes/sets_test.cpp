#include "graphics/shapes/sets.h"
#include "graphics/shapes/shadow.h"

#include <gtest/gtest.h>

namespace champion::shapes {
namespace {

void expect_sound_vertices(const Mesh& mesh) {
    for (const Vertex& vertex : mesh.vertices) {
        ASSERT_NEAR(glm::length(vertex.normal), 1, 0.001);
        ASSERT_GE(vertex.openness, 0);
        ASSERT_LE(vertex.openness, 1);
    }
}

void expect_faces_to_wind_with_their_normals(const Mesh& mesh) {
    float area = 0;
    float backwards = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const Vertex& a = mesh.vertices.at(mesh.indices.at(i));
        const Vertex& b = mesh.vertices.at(mesh.indices.at(i + 1));
        const Vertex& c = mesh.vertices.at(mesh.indices.at(i + 2));
        const glm::vec3 face = glm::cross(b.position - a.position, c.position - a.position);
        area += glm::length(face);
        backwards += glm::dot(face, a.normal + b.normal + c.normal) < 0 ? glm::length(face) : 0;
    }
    EXPECT_LT(backwards / area, 0.01);
}

void expect_to_stand_within_its_square(const Mesh& mesh) {
    EXPECT_NEAR(mesh.bounds().low.z, 0, 0.0001);
    for (const Vertex& vertex : mesh.vertices) {
        ASSERT_LT(on_lathe(vertex.position).x, 0.45);
    }
}

class EverySet : public testing::TestWithParam<std::size_t> {};
INSTANTIATE_TEST_SUITE_P(, EverySet, testing::Range<std::size_t>(0, piece_sets.size()));

TEST_P(EverySet, is_well_formed_within_its_budget_and_rises_to_a_king_who_suits_the_camera) {
    const SetDesign set = piece_sets[GetParam()].design();
    float last = 0;
    for (const Role role :
         {Role::pawn, Role::rook, Role::knight, Role::bishop, Role::queen, Role::king}) {
        SCOPED_TRACE(static_cast<int>(role));
        const Model model = make_model(set[role]);
        for (const Mesh& mesh : {model.fine, model.coarse}) {
            expect_sound_vertices(mesh);
            expect_faces_to_wind_with_their_normals(mesh);
            expect_to_stand_within_its_square(mesh);
        }
        const float height = model.fine.bounds().high.z;
        EXPECT_LT(model.fine.triangle_count(), 11'000);
        EXPECT_LT(model.coarse.triangle_count(), 1'200);
        EXPECT_NEAR(model.coarse.bounds().high.z, height, 0.03);
        EXPECT_GT(height, std::exchange(last, height));
    }
    EXPECT_LT(last, 1.41);
}

TEST(Staunton, a_shadow_falls_away_from_the_lamp_and_fades_out_within_its_decal) {
    const Shadow shadow = piece_shadow(make_model(staunton_set()[Role::king]).coarse, 0);
    const Bitmap& darkness = shadow.darkness;
    const auto darkness_at = [&](glm::vec2 place) {
        const glm::ivec2 texel((place - shadow.corner) / shadow.span *
                               glm::vec2(glm::ivec2(darkness.side)));
        return darkness.at(texel.x, texel.y);
    };
    EXPECT_GT(darkness_at({0, 0}), 200);
    EXPECT_GT(darkness_at(0.8f * shadow_slant), 2 * darkness_at(-0.8f * shadow_slant));
    const int last = darkness.side - 1;
    for (int i = 0; i <= last; ++i) {
        EXPECT_EQ(darkness.at(i, 0) + darkness.at(i, last), 0);
        EXPECT_EQ(darkness.at(0, i) + darkness.at(last, i), 0);
    }
}

} // namespace
} // namespace champion::shapes
