#include "support/folders.h"

#include <fstream>
#include <random>
#include <sstream>

namespace champion::test {

std::filesystem::path case_file(std::string_view name) {
    return std::filesystem::path(CHAMPION_CASES) / name;
}

std::filesystem::path program(std::string_view name) {
    return std::filesystem::path(CHAMPION_PROGRAMS) / name += CHAMPION_PROGRAM_SUFFIX;
}

std::filesystem::path public_data(std::string_view name) {
    const std::filesystem::path folder = variable("CHAMPION_DATA").value_or("");
    return folder.empty() ? folder : folder / name;
}

std::string contents_of(const std::filesystem::path& file) {
    std::ostringstream contents;
    contents << std::ifstream(file, std::ios::binary).rdbuf();
    return contents.str();
}

void write_file(const std::filesystem::path& file, std::string_view contents) {
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << contents;
}

ScratchFolder::ScratchFolder() {
    for (std::random_device dice; path_.empty() || !std::filesystem::create_directory(path_);) {
        path_ =
            std::filesystem::temp_directory_path() / ("champion-test-" + std::to_string(dice()));
    }
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

} // namespace champion::test
