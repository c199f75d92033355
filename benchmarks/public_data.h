// Where the benchmarks find their games and positions.
#pragma once

#include <cstdlib>
#include <filesystem>

namespace champion {

inline std::filesystem::path data_folder() {
    const char* folder = std::getenv("CHAMPION_DATA"); // NOLINT(concurrency-mt-unsafe)
    return folder != nullptr ? folder : "";
}

} // namespace champion
