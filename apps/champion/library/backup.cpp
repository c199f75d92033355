// `backup` and `restore`.
#include "storage/profile/backup.h"

#include "library/interruption.h"
#include "library/subcommands.h"
#include "progress_line.h"
#include "storage/profile/profile_list.h"

#include <nlohmann/json.hpp>

namespace champion::cli {
namespace {

struct BackupCall {
    std::string file;
    bool json = false;
};

/// With progress on a terminal, and a stop at Ctrl+C.
template <typename Value>
Expected<Value> run_job(Expected<Value> (*work)(const profile::BackupJob&),
                        const BackupCall& call) {
    open_library();
    const Interruption interruption;
    ProgressLine progress;
    profile::BackupJob job = profile::backup_job(profile::last_used_folders(), call.file);
    job.on_progress = [&](double part) { progress.show(Message::verbatim(call.file), part); };
    job.stop = interruption.token();
    return work(job);
}

Status run_backup(const BackupCall& call) {
    std::error_code absent;
    const bool is_taken = std::filesystem::file_size(call.file, absent) > 0 && !absent;
    if (is_taken && !profile::is_backup(call.file)) {
        return complain(
            phrase("Command", "%1 is there already, and is not a backup. Choose another name.")
                .with(call.file));
    }
    return status_of(run_job(profile::make_backup, call).map([&](std::size_t games) {
        print_result(call.json, {{"games", games}},
                     phrase("Command", "Backed up %1, with your progress and settings, to %2.")
                         .with(games_counted(games), call.file));
    }));
}

Status run_restore(const BackupCall& call) {
    return status_of(
        run_job(profile::restore_backup, call).map([&](const profile::Restoration& done) {
            const std::string old = done.old_data.string();
            print_result(
                call.json, {{"games", done.games}, {"old_data", text_or_null(old)}},
                phrase("Command", "Restored %1, with your progress and settings.")
                        .with(games_counted(done.games)) +
                    (old.empty()
                         ? Message()
                         : phrase("Command", "What was here before is kept in %1.").with(old)));
        }));
}

Action add_backup_call(CLI::App& command, const char* about_file,
                       Status (*run)(const BackupCall&)) {
    auto call = std::make_shared<BackupCall>();
    command.add_option("FILE", call->file, about_file)->required();
    add_json_flag(command, call->json);
    return [call, run] { return run(*call); };
}

} // namespace

Action add_library_backup(CLI::App& command) {
    return add_backup_call(command, "The zip file to write", run_backup);
}

Action add_library_restore(CLI::App& command) {
    return add_backup_call(command, "A zip file that backup wrote", run_restore);
}

} // namespace champion::cli
