#include "core/base/version.h"

namespace champion {

std::string_view version() {
    return CHAMPION_VERSION;
}

} // namespace champion
