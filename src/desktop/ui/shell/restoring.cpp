#include "desktop/ui/shell/restoring.h"

#include "desktop/text/qt_strings.h"
#include "desktop/ui/dialogs/question.h"

#include <QEventLoop>
#include <QProgressDialog>

namespace champion::ui {
namespace {

Message heading() {
    return phrase("Backup", "Restore a Backup");
}

Card report_on(const Expected<profile::Restoration>& done) {
    if (!done) {
        return notice(phrase("Backup", "Not restored"), done.error(), Card::Tone::warning);
    }
    return notice(
        phrase("Backup", "Restored"),
        phrase("Backup", "Your games, progress and settings are as they were in the backup.") +
            (done->old_data.empty() ? Message()
                                    : phrase("Backup", "What was here before is kept in %1.")
                                          .with(done->old_data.string())),
        Card::Tone::advice);
}

} // namespace

void ask_to_restore(const CommandContext& context) {
    const auto confirm = [&context](const os::Path& archive) {
        services::ProfileKeeper& profiles = context.services.profiles;
        ask(context.window, translated(heading()),
            translated(
                phrase("Backup", "%1 will replace the games, progress and settings of %2. "
                                 "Those that are here now will be kept in a folder.")
                    .with(archive.filename().string(), profiles.name_of(profiles.current()))),
            {{translated(phrase("Backup", "Restore")),
              [&profiles, archive] { profiles.switch_to_backup(archive); }}});
    };
    context.files.ask_what_to_read(translated(heading()),
                                   translated(phrase("Backup", "Backups (*.zip)")), confirm);
}

Card restore_between_windows(profile::BackupJob job) {
    constexpr int steps = 100;
    QProgressDialog dialog(translated(phrase("Backup", "Restoring your backup…")),
                           translated(phrase("Backup", "Cancel")), 0, steps);
    dialog.setWindowTitle(translated(heading()));
    dialog.setAutoReset(false); // The library is still to be checked once all has been read.
    dialog.show();
    std::stop_source stopper;
    QObject::connect(&dialog, &QProgressDialog::canceled, [&stopper] { stopper.request_stop(); });

    QEventLoop waiting;
    Card report;
    services::Worker worker;
    job.stop = stopper.get_token();
    job.on_progress = [&, shown = 0](double part) mutable {
        if (const int step = static_cast<int>(steps * part); std::exchange(shown, step) != step) {
            worker.call_back([&dialog, step] { dialog.setValue(step); });
        }
    };
    worker.post([&job] { return profile::restore_backup(job); },
                [&](const Expected<profile::Restoration>& done) {
                    report = report_on(done);
                    waiting.quit();
                });
    waiting.exec();
    return report;
}

} // namespace champion::ui
