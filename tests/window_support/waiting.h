// Waiting in the event loop for something that another thread or process will do.
#pragma once

#include <functional>

namespace champion::test {

/// False if it has not come true within a time that only a real failure should need.
bool eventually(const std::function<bool()>& condition);

} // namespace champion::test
