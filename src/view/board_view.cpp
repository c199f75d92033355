#include "view/board_view.h"

namespace champion::view {

BoardView::~BoardView() = default;

} // namespace champion::view
