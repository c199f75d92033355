#include "graphics/shapes/board_design.h"
#include "graphics/shapes/study_room.h"

#include <gtest/gtest.h>

namespace champion::shapes {
namespace {

TEST(Board, the_squares_and_the_frame_cover_the_top_exactly_and_face_up) {
    for (const BoardDesign& design : board_designs()) {
        const std::vector<BoardVertex> triangles = board_triangles(design);
        float area = 0;
        for (std::size_t i = 0; i < triangles.size(); i += 3) {
            const glm::vec3 first = triangles[i].position;
            const glm::vec3 face =
                glm::cross(triangles[i + 1].position - first, triangles[i + 2].position - first);
            EXPECT_GT(glm::dot(glm::normalize(face), triangles[i].normal), 0.99);
            area += face.z / 2;
        }
        EXPECT_NEAR(area, 4 * design.half_side() * design.half_side(), 0.01) << design.name;
    }
}

TEST(Board, the_square_a1_is_dark) {
    const BoardDesign design = board_designs().front();
    const BoardVertex corner = board_triangles(design).front();
    ASSERT_EQ(corner.position, glm::vec3(-4, -4, 0));
    EXPECT_LT(glm::distance(corner.timber.early, design.dark.early), 0.05);
}

TEST(StudyRoom, its_books_leave_room_for_the_board_and_the_captured_pieces) {
    for (const BoardVertex& vertex : make_study().things) {
        ASSERT_GT(std::abs(vertex.position.x), 5.4);
    }
}

TEST(Wood, the_grain_runs_along_x_and_has_no_seam_where_it_repeats) {
    const Bitmap grain = grain_tile(Grain::wood, 256);
    int along = 0;
    int across = 0;
    int seam = 0;
    for (int i = 0; i < grain.side; ++i) {
        along += std::abs(grain.at(100, i) - grain.at(101, i));
        across += std::abs(grain.at(i, 100) - grain.at(i, 101));
        seam += std::abs(grain.at(grain.side - 1, i) - grain.at(0, i));
    }
    EXPECT_LT(2 * along, across);
    EXPECT_LT(seam, 2 * along);
}

} // namespace
} // namespace champion::shapes
