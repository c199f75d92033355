// The functions of backup.h that make a backup.
#include "storage/profile/backup.h"

#include "core/archive/container.h"
#include "core/archive/zip_writer.h"
#include "storage/library/check.h"
#include "storage/library/schema.h"
#include "storage/profile/backup_layout.h"
#include "storage/profile/settings_file.h"

#include <fmt/format.h>

namespace champion::profile {
namespace {

/// Each with its name in the backup.
std::map<std::string, os::Path> files_of_part(const BackupPart& part) {
    if (!std::filesystem::exists(part.path)) {
        return {};
    }
    if (!part.is_folder) {
        return {{std::string(part.name), part.path}};
    }
    std::map<std::string, os::Path> files;
    for (const auto& file : std::filesystem::directory_iterator(part.path)) {
        const os::Path extension = file.path().extension();
        if (file.is_regular_file() && extension != ".lock" && extension != ".tmp") {
            files[fmt::format("{}/{}", part.name, portable_name(file.path().filename()))] = file;
        }
    }
    return files;
}

/// Our files are replaced and never changed in place, so each copy is of one whole version.
void stage_files(const BackupPart& part, const StagingFolder& staging, EntryNames& names) {
    for (const auto& [name, file] : files_of_part(part)) {
        os::make_private_folders((staging / name).parent_path());
        std::error_code error;
        std::filesystem::copy_file(file, staging / name, error);
        if (!error) {
            names.insert(name);
        } else if (std::filesystem::exists(file)) { // A window may have moved it on meanwhile.
            throw std::filesystem::filesystem_error("copy", file, error);
        }
    }
}

/// Gives the number of games.
Expected<std::size_t> stage_library(const os::Path& folder, const StagingFolder& staging,
                                    EntryNames& names) {
    os::make_private_folders(staging / library_part);
    // Holding the bulk file keeps the two copies in step, and a window can still save its games.
    const auto copied = library::Library(folder).transact(
        library::Access::none, library::Access::write, [&](const library::Transaction& /*files*/) {
            for (const catalogue::VolumeId volume : catalogue::both_volumes) {
                const char* file = library::file_name_of(volume);
                const std::string name = fmt::format("{}/{}", library_part, file);
                const std::u8string copy = (staging / name).u8string();
                sqlite::Database(folder / file, library::schema_of(volume),
                                 sqlite::Durability::synced)
                    .run("VACUUM INTO ?", std::string(copy.begin(), copy.end()));
                names.insert(name);
            }
        });
    if (!copied) {
        return failure(copied.error());
    }
    // A backup that could not be restored must not take the place of one that could.
    library::Library copy(staging / library_part);
    return library::check(copy).map_error([&](const Message& why) {
        return copy.damaged_file().empty()
                   ? why
                   : phrase("Backup", "%1 is damaged. Repair the library first.")
                         .with((folder / copy.damaged_file().filename()).string());
    });
}

Expected<void> write_archive(const BackupJob& job, const StagingFolder& staging,
                             const EntryNames& names) {
    std::uint64_t total = 0;
    for (const std::string& name : names) {
        total += std::filesystem::file_size(staging / name);
    }
    MeteredReader reader(job, total);
    const std::string manifest = manifest_of(names);
    std::vector<archive::ZipEntry> entries{
        {std::string(manifest_name), manifest.size(), source_of_text(manifest)}};
    for (const std::string& name : names) {
        entries.push_back(
            {name, std::filesystem::file_size(staging / name), reader.source_of(staging / name)});
    }
    return os::replace_file(job.archive, archive::zipped(std::move(entries)));
}

Expected<std::size_t> stage_and_write(const BackupJob& job, const StagingFolder& staging) try {
    EntryNames names;
    for (const BackupPart& part : parts_of(job)) {
        if (part.name != library_part) {
            stage_files(part, staging, names);
        }
    }
    return stage_library(job.profile.library(), staging, names).and_then([&](std::size_t games) {
        return write_archive(job, staging, names).map([games] { return games; });
    });
} catch (const std::filesystem::filesystem_error& error) {
    return failure(phrase("Backup", "%1 could not be copied: %2.")
                       .with(error.path1().string(), error.code().message()));
}

} // namespace

BackupJob backup_job(const os::UserFolders& folders, const os::Path& archive) {
    return {profile_in(folders), settings_file(folders.config), archive};
}

Expected<std::size_t> make_backup(const BackupJob& job) {
    const StagingFolder staging(job.profile);
    return staging.ready()
        .and_then([&] { return stage_and_write(job, staging); })
        .map_error(
            [](const Message& why) { return phrase("Backup", "No backup was made.") + why; });
}

bool is_backup(const os::Path& file) {
    const BackupJob unwatched;
    MeteredReader reader(unwatched, 0);
    return archive::Container(reader.source_of(file)).next_entry().value_or(std::nullopt) ==
           manifest_name;
}

} // namespace champion::profile
