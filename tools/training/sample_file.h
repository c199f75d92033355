// A file of samples: a 32-byte header with the format's version, then samples end to end. It is
// only ever appended to, so a writer that is killed leaves at worst a torn last sample, which is
// ignored.
#pragma once

#include "core/base/expected.h"
#include "training/sample.h"

#include <filesystem>
#include <fstream>
#include <span>
#include <vector>

namespace champion::training {

/// Appends the file's samples to `samples`.
Expected<void, std::string> read_samples(const std::filesystem::path& path,
                                         std::vector<Sample>& samples);

class SampleWriter {
public:
    /// Starts a new file, or goes on with one.
    static Expected<SampleWriter, std::string> open(const std::filesystem::path& path);

    /// False if the disk would not take them.
    bool append(std::span<const Sample> samples);

    /// In the whole file.
    std::uint64_t count() const { return count_; }

private:
    std::ofstream file_;
    std::uint64_t count_ = 0;
};

} // namespace champion::training
