// What tests must spell differently on Windows, where GoogleTest also has a smaller language of
// regular expressions.
#pragma once

#include <gtest/gtest.h>

namespace champion::test {

#ifdef GTEST_OS_WINDOWS
inline const std::string digits = "\\d+";
inline const std::string no_such_file = "File not found";
inline const std::string not_a_file = "Access denied";
inline constexpr const char* chinese_encoding = "GBK"; // Wine has no GB18030.
#else
inline const std::string digits = "[0-9]+";
inline const std::string no_such_file = "No such file";
inline const std::string not_a_file = "Is a directory";
inline constexpr const char* chinese_encoding = "GB18030";
#endif

} // namespace champion::test
