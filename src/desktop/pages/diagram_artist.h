// The small boards that stand in a page.
#pragma once

#include "graphics/view2d/flat_view.h"

namespace champion::pages {

struct DiagramStyle {
    int pixels = 0; ///< Across the squares, whatever room the page gives them.
    /// For paper, where no large board stands beside the text.
    bool has_coordinates = false;
};

/// Keeps the empty board from one diagram to the next.
class DiagramArtist {
public:
    void set_style(DiagramStyle style);
    QImage draw(const board::Scene& scene);

private:
    view2d::FlatView view_;
    QSize size_;
    bool has_coordinates_ = false;
};

} // namespace champion::pages
