// The packed shapes::Kit that the build bakes and embeds.
#pragma once

#include <cstddef>
#include <span>

namespace champion::embedded {

std::span<const std::byte> baked_kit();

} // namespace champion::embedded
