// GoogleTest has a smaller language of regular expressions on Windows, with other spellings.
#pragma once

#include <gtest/gtest.h>

namespace champion::test {

#ifdef GTEST_OS_WINDOWS
inline const std::string digits = "\\d+";
#else
inline const std::string digits = "[0-9]+";
#endif

} // namespace champion::test
