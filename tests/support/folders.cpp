#include "support/folders.h"

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace champion::test {

std::filesystem::path case_file(std::string_view name) {
    return std::filesystem::path(CHAMPION_CASES) / name;
}

std::filesystem::path program(std::string_view name) {
    return std::filesystem::path(CHAMPION_PROGRAMS) / name;
}

std::filesystem::path public_data(std::string_view name) {
    const char* folder = secure_getenv("CHAMPION_DATA");
    return folder != nullptr && *folder != '\0' ? std::filesystem::path(folder) / name : "";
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
    std::string name = std::filesystem::temp_directory_path() / "champion-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        throw std::runtime_error("Cannot make " + name);
    }
    path_ = name;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

ScratchCache::ScratchCache() {
    setenv("XDG_CACHE_HOME", folder_.path().c_str(), 1); // NOLINT(concurrency-mt-unsafe)
}

ScratchCache::~ScratchCache() {
    unsetenv("XDG_CACHE_HOME"); // NOLINT(concurrency-mt-unsafe)
}

} // namespace champion::test
