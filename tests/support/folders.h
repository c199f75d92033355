// Where tests find their input, and where they may write.
#pragma once

#include "support/environment.h"

#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <string_view>

namespace champion::test {

/// A file of the project's own cases, under tests/cases.
std::filesystem::path case_file(std::string_view name);

/// A built program, such as "champion-engine".
std::filesystem::path program(std::string_view name);

/// A file under $CHAMPION_DATA, the folder of public data. Empty when that is not set.
std::filesystem::path public_data(std::string_view name);

std::string contents_of(const std::filesystem::path& file);
void write_file(const std::filesystem::path& file, std::string_view contents);

/// An empty folder that goes away with this object.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

private:
    std::filesystem::path path_;
};

/// While it lives, this process and its children have an empty cache of their own.
class ScratchCache {
public:
    ScratchCache() : variable_("XDG_CACHE_HOME", folder_.path().string()) {}

private:
    ScratchFolder folder_;
    ScopedVariable variable_;
};

} // namespace champion::test

#define SKIP_WITHOUT_PUBLIC_DATA()                                                                 \
    if (champion::test::public_data("").empty())                                                   \
    GTEST_SKIP() << "Set CHAMPION_DATA to the folder of public data."
