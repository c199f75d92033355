// Makes compressed files and archives in memory.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace champion::archive {

struct Member {
    std::string name;
    std::string contents;
};

/// `filter` and `format` are as libarchive names them. The format "raw" takes one member.
std::string pack(const char* format, const char* filter, const std::vector<Member>& members);

inline std::string compress(const char* filter, const std::string& text) {
    return pack("raw", filter, {{"data", text}});
}

/// As `zstd --long=31` writes from a pipe.
std::string compress_with_long_window(std::string_view text);

} // namespace champion::archive
