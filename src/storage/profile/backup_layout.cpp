#include "storage/profile/backup_layout.h"

#include "chess/catalogue/bytes.h"
#include "core/base/text.h"
#include "storage/library/schema.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace champion::profile {
namespace {

constexpr int backup_version = 1;

bool is_portable(std::string_view name) {
    return !name.empty() && name.size() <= 100 && !name.starts_with('.') && !name.ends_with('.') &&
           std::ranges::all_of(name, [](char c) {
               return is_letter(c) || is_digit(c) || c == '-' || c == '_' || c == '.';
           });
}

} // namespace

std::string manifest_of(const EntryNames& names) {
    return nlohmann::json{{"version", backup_version}, {"files", names}}.dump(2) + '\n';
}

Expected<EntryNames> parse_manifest(std::string_view text) try {
    const auto json = nlohmann::json::parse(text);
    if (json.at("version").get<int>() > backup_version) {
        return failure(phrase("Backup", "It was made by a newer version of Champion Chess."));
    }
    return json.at("files").get<EntryNames>();
} catch (const nlohmann::json::exception&) {
    return failure(phrase("Backup", "Its list of files, %1, is damaged.").with(manifest_name));
}

std::vector<BackupPart> parts_of(const BackupJob& job) {
    const Profile& profile = job.profile;
    // A game goes from the earlier of these to the later, so one that moves meanwhile is not
    // missed.
    return {
        {"current.pgn", profile.current_game()},       {"draft.pgn", profile.draft()},
        {"games", profile.past_games(), true},         {"games-moved", profile.moved_games(), true},
        {"progress.json", profile.progress()},         {"practice.json", profile.practice()},
        {"puzzles", profile.imported_puzzles(), true}, {"settings.json", job.settings},
        {"path.json", profile.path_progress()},        {"repertoires", profile.repertoires(), true},
        {library_part, profile.library(), true}};
}

std::string portable_name(const os::Path& file_name) {
    const std::string name = file_name.string();
    const std::string extension = file_name.extension().string();
    return is_portable(name) ? name
                             : fmt::format("file-{:x}{}", catalogue::stable_hash(name),
                                           is_portable("a" + extension) ? extension : "");
}

bool is_entry_name(std::string_view name) {
    const std::vector<std::string_view> steps = split(name, '/');
    if (steps.size() == 2 && steps.front() == library_part) {
        return std::ranges::any_of(catalogue::both_volumes, [&](catalogue::VolumeId volume) {
            return steps.back() == library::file_name_of(volume);
        });
    }
    return std::ranges::any_of(parts_of({}), [&](const BackupPart& part) {
        return steps.size() == (part.is_folder ? 2 : 1) && steps.front() == part.name &&
               is_portable(steps.back());
    });
}

StagingFolder::StagingFolder(const Profile& profile)
    : path_(profile.data / "backup-staging"),
      lock_(os::FileLock::try_take(profile.data / "backup.lock")) {
    if (lock_) {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored); // A process that was killed has left it.
        os::make_private_folders(path_);
    }
}

StagingFolder::~StagingFolder() {
    if (lock_) {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }
}

Expected<void> StagingFolder::ready() const {
    return lock_ ? Expected<void>()
                 : failure(phrase("Backup", "Another backup is being made or restored."));
}

Source MeteredReader::source_of(const os::Path& file) {
    auto input = std::make_shared<std::optional<Expected<os::InputFile>>>();
    return [this, file, input](std::span<char> buffer) {
        Expected<os::InputFile>& opened =
            *input ? **input : input->emplace(os::InputFile::open(file));
        auto count = check_not_stopped(job_).and_then([&] {
            return opened.and_then([&](os::InputFile& each) { return each.read(buffer); });
        });
        done_ += count.value_or(0);
        if (job_.on_progress && total_ > 0) {
            job_.on_progress(
                std::min(static_cast<double>(done_) / static_cast<double>(total_), 1.0));
        }
        return count;
    };
}

Expected<void> check_not_stopped(const BackupJob& job) {
    return job.stop.stop_requested() ? failure(phrase("Backup", "It was cancelled."))
                                     : Expected<void>();
}

} // namespace champion::profile
