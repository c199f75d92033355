// The release number, which the top CMakeLists.txt sets.
#pragma once

#include <string_view>

namespace champion {

std::string_view version();

} // namespace champion
