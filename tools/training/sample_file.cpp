#include "training/sample_file.h"

#include <fmt/format.h>

namespace champion::training {
namespace {

using SampleHeader = std::array<char, sizeof(Sample)>;
constexpr SampleHeader sample_header{"Champion Chess samples 2\n"};
constexpr SampleHeader header_without_plies{"Champion Chess samples 1\n"};

struct Contents {
    std::uint64_t count;
    bool has_plies;
};

/// Checks the header, and leaves `file` just after it.
Expected<Contents, std::string> open_samples(const std::filesystem::path& path,
                                             std::ifstream& file) {
    file.open(path, std::ios::binary);
    if (!file) {
        return failure(fmt::format("{}: cannot be read", path.string()));
    }
    SampleHeader header{};
    if (!file.read(header.data(), header.size()) ||
        (header != sample_header && header != header_without_plies)) {
        return failure(fmt::format("{}: not a file of samples in format 1 or 2", path.string()));
    }
    return Contents{std::filesystem::file_size(path) / sizeof(Sample) - 1, header == sample_header};
}

} // namespace

Expected<void, std::string> read_samples(const std::filesystem::path& path,
                                         std::vector<Sample>& samples) {
    std::ifstream file;
    const auto contents = open_samples(path, file);
    if (!contents) {
        return failure(contents.error());
    }
    samples.resize(samples.size() + contents->count);
    const auto fresh = std::span(samples).last(contents->count);
    if (!file.read(reinterpret_cast<char*>(fresh.data()),
                   static_cast<std::streamsize>(fresh.size_bytes()))) {
        return failure(fmt::format("{}: cannot be read to its end", path.string()));
    }
    for (Sample& sample : fresh) {
        sample.ply = contents->has_plies ? sample.ply : 0;
        if (!sample.is_sound()) {
            return failure(
                fmt::format("{}: sample {} is damaged", path.string(), &sample - fresh.data() + 1));
        }
    }
    return {};
}

Expected<SampleWriter, std::string> SampleWriter::open(const std::filesystem::path& path) {
    std::error_code missing;
    if (std::filesystem::file_size(path, missing) == 0 || missing) {
        std::ofstream(path, std::ios::binary).write(sample_header.data(), sample_header.size());
    }
    std::ifstream existing;
    return open_samples(path, existing).map([&](const Contents& contents) {
        std::filesystem::resize_file(path, (contents.count + 1) * sizeof(Sample));
        SampleWriter writer;
        writer.file_.open(path, std::ios::binary | std::ios::app);
        writer.count_ = contents.count;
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
