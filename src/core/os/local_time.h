// The date and the time of day, in the user's time zone.
#pragma once

#include <ctime>

namespace champion::os {

std::tm local_time();

} // namespace champion::os
