// Pieces must stand out on the squares, in every combination that the user can choose.

#include "graphics/view2d/flat_view.h"
#include "graphics/view2d/looks.h"
#include "graphics/view3d/looks.h"
#include "graphics/view3d/solid_view.h"

#include <gtest/gtest.h>

#include <cmath>

namespace champion::view {
namespace {

constexpr QSize contrast_view(480, 390);

/// As WCAG defines it.
double luminance(QRgb pixel) {
    const auto linear = [](int channel) {
        return channel <= 10 ? channel / 3294.6 : std::pow((channel / 255.0 + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(qRed(pixel)) + 0.7152 * linear(qGreen(pixel)) +
           0.0722 * linear(qBlue(pixel));
}

/// The contrast ratio with the bare board that the most striking quarter of a pawn reaches. The
/// pawn is the smallest piece. Its pixels are those of a white one that a black one does not share,
/// and those of any dark outline.
double contrast_of(Color side, const QImage& bare, const ByColor<QImage>& with_pawn,
                   const QRect& area) {
    std::vector<double> ratios;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const int white = qGray(with_pawn[Color::white].pixel(x, y));
            if (white < 60 || white > qGray(with_pawn[Color::black].pixel(x, y)) + 50) {
                const double ratio = (luminance(with_pawn[side].pixel(x, y)) + 0.05) /
                                     (luminance(bare.pixel(x, y)) + 0.05);
                ratios.push_back(std::max(ratio, 1 / ratio));
            }
        }
    }
    std::ranges::sort(ratios);
    return ratios.at(ratios.size() * 3 / 4);
}

/// Keeps the least contrast that each side has had, on either colour of square.
class Contrast : public testing::Test {
protected:
    void measure(BoardView& view, const board::Look& look) {
        view.set_look({look});
        view.resize(contrast_view, 1);
        const Bitboard squares = "c4"_sq | "f4"_sq; // Light and dark.
        const auto with = [&](Piece piece) {
            board::Scene scene;
            for (const Square square : squares) {
                scene.resting.set(square, piece);
            }
            view.show(scene);
            return picture_of(view, contrast_view, 1);
        };
        const QImage bare = with({});
        const ByColor<QImage> with_pawn{with({Color::white, Role::pawn}),
                                        with({Color::black, Role::pawn})};
        for (const Square square : squares) {
            const QRect area(view.view_point(board::centre_of(square)).toPoint() - QPoint(18, 22),
                             QSize(36, 42));
            for (const Color side : both_colors) {
                const double ratio = contrast_of(side, bare, with_pawn, area);
                least[side] = std::min(least[side], ratio);
                EXPECT_GE(ratio, side == Color::white ? 1.4 : 2.2)
                    << look.set << ' ' << look.material << ' ' << look.board << ' '
                    << square.name();
            }
        }
    }

    void TearDown() override {
        std::cout << "Least contrast: white " << least[Color::white] << ", black "
                  << least[Color::black] << '\n';
    }

    ByColor<double> least{21, 21};
};

TEST_F(Contrast, is_enough_for_every_solid_set_material_and_board) {
    const auto view = view3d::SolidView::create();
    ASSERT_TRUE(view);
    for (const auto& set : view3d::sets()) {
        for (const auto& material : view3d::materials()) {
            for (const auto& board : view3d::boards()) {
                measure(*view, {set.name, material.name, board.name});
            }
        }
    }
    measure(*view, {.plain = true});
}

TEST_F(Contrast, is_enough_for_every_flat_set_and_board) {
    view2d::FlatView view;
    for (const auto& set : view2d::sets()) {
        for (const auto& board : view2d::boards()) {
            measure(view, {.set = set.name,
                           .board = board.name,
                           .flat_set = set.name,
                           .flat_board = board.name});
        }
    }
    measure(view, {.plain = true});
}

TEST(Squares, are_clearly_lighter_and_darker_on_every_solid_board) {
    const auto view = view3d::SolidView::create();
    ASSERT_TRUE(view);
    view->resize(contrast_view, 1);
    for (const auto& board : view3d::boards()) {
        view->set_look({{.board = board.name}});
        view->show({});
        const QImage picture = picture_of(*view, contrast_view, 1);
        std::array<double, 2> light{};
        for (const Square square : all_squares) {
            light[square.is_light() ? 1 : 0] +=
                luminance(picture.pixel(view->view_point(board::centre_of(square)).toPoint())) / 32;
        }
        EXPECT_GE((light[1] + 0.05) / (light[0] + 0.05), 1.9) << board.name;
    }
}

TEST(Looks, every_choice_of_set_material_and_board_gives_another_picture) {
    const auto view = view3d::SolidView::create();
    ASSERT_TRUE(view);
    view->resize({160, 130}, 1);
    using Part = std::string board::Look::*;
    for (const auto& [part, choices] :
         {std::pair<Part, std::vector<board::Choice>>(&board::Look::set, view3d::sets()),
          {&board::Look::material, view3d::materials()},
          {&board::Look::board, view3d::boards()}}) {
        std::vector<QImage> seen;
        for (const board::Choice& choice : choices) {
            Look look{{.material = "ebony"}};
            look.*part = choice.name;
            view->set_look(look);
            view->show({.resting = Placement::starting()});
            const QImage picture = picture_of(*view, {160, 130}, 1);
            EXPECT_EQ(std::ranges::count(seen, picture), 0) << choice.name;
            seen.push_back(picture);
        }
    }
}

} // namespace
} // namespace champion::view
