// The user's choices, with the picture that they name.
#pragma once

#include "activities/common/board/look.h"

#include <QImage>

namespace champion::view {

struct Look : board::Look {
    QImage own_picture; ///< Null while it is being read, or if it cannot be.

    bool operator==(const Look& other) const {
        return board::Look::operator==(other) &&
               own_picture.cacheKey() == other.own_picture.cacheKey();
    }
};

} // namespace champion::view
