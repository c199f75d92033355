#include "storage/profile/puzzle_library.h"

#include "core/base/text.h"
#include "core/os/file_lock.h"
#include "teaching/puzzles/puzzle_file.h"

#include <fmt/format.h>
#include <zstd.h>

#include <map>

namespace champion::profile {
namespace {

constexpr int band_width = 100;
constexpr std::size_t bundle_bytes = std::size_t{1} << 19;

/// Sorts rows into files by their ratings.
class Bundler {
public:
    explicit Bundler(os::Path folder) : folder_(std::move(folder)) {}

    Expected<void> add(const puzzles::Puzzle& puzzle) {
        const int band = puzzle.rating / band_width * band_width;
        rows_[band] += puzzles::row_of(puzzle);
        return rows_[band].size() < bundle_bytes ? Expected<void>() : write(band);
    }

    Expected<void> finish() {
        while (!rows_.empty()) {
            if (auto written = write(rows_.begin()->first); !written) {
                return written;
            }
        }
        return {};
    }

private:
    Expected<void> write(int band) {
        const std::string text = std::string(puzzles::puzzle_header) + rows_.extract(band).mapped();
        std::string packed(ZSTD_compressBound(text.size()), '\0');
        packed.resize(ZSTD_compress(packed.data(), packed.size(), text.data(), text.size(), 1));
        return os::replace_file(folder_ / fmt::format("{}-{}.csv.zst", band, ++files_), packed);
    }

    os::Path folder_;
    std::map<int, std::string> rows_;
    int files_ = 0;
};

Expected<Import> bundle(puzzles::PuzzleReader& reader, Bundler bundler,
                        const std::stop_token& stop) {
    constexpr std::int64_t patience = 1000; // So many faults with no puzzle: another kind of file.
    Import import;
    while (const auto puzzle = reader.next()) {
        if (stop.stop_requested()) {
            return failure(phrase("Puzzles", "The import was cancelled."));
        }
        if (*puzzle) {
            ++import.puzzles;
            if (const auto added = bundler.add(**puzzle); !added) {
                return failure(added.error());
            }
        } else if (reader.is_broken()) {
            return failure(puzzle->error());
        } else if (import.faults++ == 0) {
            import.first_fault = puzzle->error();
        } else if (import.faults > patience && import.puzzles == 0) {
            break;
        }
    }
    if (import.puzzles == 0) {
        return failure(phrase("Puzzles", "The file holds no puzzles.") + import.first_fault);
    }
    return bundler.finish().map([&] { return import; });
}

Expected<std::vector<puzzles::Puzzle>> read_bundle(const os::Path& file) {
    auto bytes = os::read_file(file, 2 * bundle_bytes);
    if (!bytes) {
        return failure(bytes.error());
    }
    std::vector<puzzles::Puzzle> puzzles;
    puzzles::PuzzleReader reader(source_of_text(std::move(*bytes)));
    while (auto puzzle = reader.next()) {
        if (!*puzzle) {
            return failure(puzzle->error());
        }
        puzzles.push_back(std::move(**puzzle));
    }
    if (puzzles.empty()) {
        return failure(phrase("Puzzles", "The file holds no puzzles."));
    }
    return puzzles;
}

/// Where the last import waits while a new one takes its place. It is served if that never
/// happened.
os::Path previous_of(const os::Path& folder) {
    return folder.string() + ".old";
}

} // namespace

Expected<Import> PuzzleLibrary::import(const os::Path& file,
                                       const std::function<void(double)>& report,
                                       const std::stop_token& stop) const {
    auto input = os::InputFile::open(file);
    if (!input) {
        return failure(input.error());
    }
    const auto lock = os::FileLock::try_take(folder_.string() + ".lock");
    if (!lock) {
        return failure(phrase("Puzzles", "Another window is importing puzzles."));
    }
    const auto size = static_cast<double>(std::max<std::uint64_t>(input->size(), 1));
    double read = 0;
    puzzles::PuzzleReader reader([&](std::span<char> buffer) {
        auto count = input->read(buffer);
        read += static_cast<double>(count.value_or(0));
        if (report) {
            report(read / size);
        }
        return count;
    });
    const os::Path unfinished = folder_.string() + ".part";
    std::error_code error;
    std::filesystem::remove_all(unfinished, error);
    auto import = bundle(reader, Bundler(unfinished), stop);
    if (!import) {
        std::filesystem::remove_all(unfinished, error);
        return import;
    }
    // A folder cannot be renamed over another, so the old one stands aside until the new is there.
    if (std::filesystem::exists(folder_, error)) {
        std::filesystem::remove_all(previous_of(folder_), error);
        std::filesystem::rename(folder_, previous_of(folder_), error);
    }
    std::filesystem::rename(unfinished, folder_, error);
    if (error) {
        return failure(
            phrase("Puzzles", "%1 cannot be written: %2.").with(folder_.string(), error.message()));
    }
    std::filesystem::remove_all(previous_of(folder_), error);
    return import;
}

std::vector<puzzles::Puzzle>
PuzzleLibrary::candidates(const puzzles::PuzzleRequest& wish, Random& random,
                          const std::function<void(const Message&)>& warn) const {
    constexpr std::size_t enough = 40;
    constexpr std::size_t most_files = 24;
    std::multimap<std::size_t, os::Path> files; // The nearest in rating first, roughly.
    std::error_code error;
    const os::Path folder =
        std::filesystem::exists(folder_, error) ? folder_ : previous_of(folder_);
    for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
        const std::string name = entry.path().filename().string();
        const auto band = parse_number<std::int16_t>(split(name, '-').front());
        if (band && name.find("damaged") == std::string::npos) {
            const auto distance =
                static_cast<std::size_t>(std::abs(*band + band_width / 2 - wish.rating));
            files.emplace(distance + random.below(band_width), entry.path());
        }
    }
    std::vector<puzzles::Puzzle> puzzles;
    const auto take_from = [&](const std::vector<puzzles::Puzzle>& some) {
        std::ranges::copy_if(some, std::back_inserter(puzzles), [&](const puzzles::Puzzle& puzzle) {
            return !wish.motif || std::ranges::count(puzzle.motifs, *wish.motif) > 0;
        });
    };
    for (std::size_t opened = 0; !files.empty() && opened < most_files && puzzles.size() < enough;
         ++opened) {
        const os::Path file = files.extract(files.begin()).mapped();
        if (const auto some = read_bundle(file)) {
            take_from(*some);
        } else {
            warn(phrase("Puzzles", "Some imported puzzles cannot be read. %1 Their file is kept as "
                                   "%2. Import the puzzles again to have them back.")
                     .with(some.error(), os::keep_aside(file).value_or(file).string()));
        }
    }
    take_from(puzzles::own_puzzles());
    return puzzles;
}

} // namespace champion::profile
