#include "training/sample_file.h"

#include <fmt/format.h>

namespace champion::training {
namespace {

using SampleHeader = std::array<char, sizeof(Sample)>;
constexpr SampleHeader sample_header{"Champion Chess samples 1\n"};

/// Checks the header, and leaves `file` just after it.
Expected<std::uint64_t, std::string> count_samples(const std::filesystem::path& path,
                                                   std::ifstream& file) {
    file.open(path, std::ios::binary);
    if (!file) {
        return failure(fmt::format("{}: cannot be read", path.string()));
    }
    SampleHeader header{};
    if (!file.read(header.data(), header.size()) || header != sample_header) {
        return failure(fmt::format("{}: not a file of samples in format 1", path.string()));
    }
    return std::filesystem::file_size(path) / sizeof(Sample) - 1;
}

} // namespace

Expected<void, std::string> read_samples(const std::filesystem::path& path,
                                         std::vector<Sample>& samples) {
    std::ifstream file;
    const auto count = count_samples(path, file);
    if (!count) {
        return failure(count.error());
    }
    samples.resize(samples.size() + *count);
    const auto fresh = std::span(samples).last(*count);
    if (!file.read(reinterpret_cast<char*>(fresh.data()),
                   static_cast<std::streamsize>(fresh.size_bytes()))) {
        return failure(fmt::format("{}: cannot be read to its end", path.string()));
    }
    return {};
}

Expected<SampleWriter, std::string> SampleWriter::open(const std::filesystem::path& path) {
    std::error_code missing;
    if (std::filesystem::file_size(path, missing) == 0 || missing) {
        std::ofstream(path, std::ios::binary).write(sample_header.data(), sample_header.size());
    }
    std::ifstream existing;
    return count_samples(path, existing).map([&](std::uint64_t count) {
        std::filesystem::resize_file(path, (count + 1) * sizeof(Sample));
        SampleWriter writer;
        writer.file_.open(path, std::ios::binary | std::ios::app);
        writer.count_ = count;
        return writer;
    });
}

bool SampleWriter::append(std::span<const Sample> samples) {
    file_.write(reinterpret_cast<const char*>(samples.data()),
                static_cast<std::streamsize>(samples.size_bytes()));
    count_ += samples.size();
    return file_.flush().good();
}

} // namespace champion::training
