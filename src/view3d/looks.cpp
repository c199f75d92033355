#include "view3d/looks.h"

namespace champion::view3d {

std::vector<board::Choice> sets() {
    return {{"staunton", phrase("Look", "Staunton")}};
}

std::vector<board::Choice> materials() {
    return {{"boxwood", phrase("Look", "Boxwood and ebony")}};
}

std::vector<board::Choice> boards() {
    return {{"walnut", phrase("Look", "Walnut and maple")}};
}

std::vector<board::Choice> backgrounds() {
    return {{"felt", phrase("Look", "Green felt")}};
}

} // namespace champion::view3d
