// The engine's settings, and their names and ranges in UCI.
#pragma once

#include "core/base/expected.h"

#include <string>
#include <string_view>
#include <vector>

namespace champion::engine {

struct Options {
    int hash_megabytes = 16;
    int threads = 1;
    int variations = 1;
    int move_overhead_ms = 40;
    int level = 8;
    int rating = 1300;
    bool own_book = false;
    bool own_tables = false;
    bool careful = false;
    int seed = 0;
    bool ponder = false;
    bool chess960 = false;
    bool show_chances = false;
    bool limit_strength = false;
    std::string syzygy_path;
    std::string network_path;

    bool operator==(const Options&) const = default;
};

/// The `option` lines that answer `uci`.
std::vector<std::string> option_lines();

/// Names are matched in any case. A number out of range is refused.
Expected<void, std::string> set_option(Options& options, std::string_view name,
                                       std::string_view value);

} // namespace champion::engine
