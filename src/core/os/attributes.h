// What a file has besides its contents: owner, group, permissions and extended attributes, which
// hold its ACL.
#pragma once

#include "core/os/descriptor.h"

namespace champion::os {

/// False unless `to` now has exactly those of `from`.
bool copy_attributes(const Descriptor& from, const Descriptor& to);

} // namespace champion::os
