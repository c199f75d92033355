// How a fault in a stored file reaches the user.
#pragma once

#include "core/base/message.h"

#include <functional>

namespace champion::profile {

/// Tells the user of a fault. It may be called on any thread.
using Warn = std::function<void(const Message&)>;

} // namespace champion::profile
