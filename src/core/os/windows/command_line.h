// A Windows program gets its arguments as one line, which its C library takes apart again.
#pragma once

#include <string>
#include <vector>

namespace champion::os {

/// The word in quotes. Backslashes are special only before a quote, where each is doubled.
inline std::string quoted_argument(std::string_view word) {
    std::string quoted = "\"";
    std::size_t backslashes = 0;
    for (const char each : word) {
        quoted.append(each == '"' ? backslashes + 1 : 0, '\\');
        quoted += each;
        backslashes = each == '\\' ? backslashes + 1 : 0;
    }
    return quoted.append(backslashes, '\\') + '"';
}

inline std::string command_line_of(const std::vector<std::string>& words) {
    std::string line;
    for (const std::string& word : words) {
        line += (line.empty() ? "" : " ") + quoted_argument(word);
    }
    return line;
}

} // namespace champion::os
