#include "desktop/services/games/library_jobs.h"

#include "core/base/text.h"
#include "desktop/services/games/library_buttons.h"
#include "storage/library/collections.h"
#include "storage/library/deletions.h"
#include "storage/library/export.h"
#include "storage/library/fetch.h"
#include "storage/library/user.h"

namespace champion::services {
namespace {

constexpr const char* job_topic = "library job";
constexpr const char* report_topic = "library report";

Message games_so_far(const library::ImportReport& report) {
    return plural_phrase("Library", "Games so far: %Ln.")
        .of(report.games.added + report.games.duplicates);
}

} // namespace

void LibraryJobs::run(const Message& heading, std::function<Expected<Message>(Bench&)> job) {
    const auto show = [this, heading, stop = stop_.get_token()](const Message& text,
                                                                std::optional<double> share) {
        worker_->call_back([=, this] {
            if (!stop.stop_requested()) {
                notices_.post(
                    {Card{.heading = heading, .text = text, .buttons = {CardButton::cancel}},
                     job_topic, [this] { std::exchange(stop_, {}).request_stop(); }, share});
            }
        });
    };
    ++under_way_;
    notices_.withdraw(report_topic);
    worker().post([this, heading, job = std::move(job), show, stop = stop_.get_token()] {
        Bench bench{library::Library(library_.folder()), stop, show};
        const Expected<Message> outcome = stop.stop_requested() ? Message() : job(bench);
        worker_->call_back([this, heading, outcome, damaged = bench.library.damaged_file()] {
            --under_way_;
            notices_.withdraw(job_topic);
            if (!damaged.empty() && !outcome) {
                library_.report(outcome.error(), damaged);
            } else if (!outcome) {
                notices_.warn(heading, outcome.error());
            } else if (!outcome->empty()) {
                notices_.post({notice(heading, *outcome), report_topic});
            }
            library_.look_for_changes();
        });
    });
}

library::ImportListener
LibraryJobs::listener_for(Intake& intake, std::function<void(const library::ImportReport&)> show) {
    const auto on_fault = [&intake](const Message& fault) {
        if (intake.faults.size() < most_faults_listed) {
            intake.faults.push_back(fault);
        }
    };
    const auto on_progress = [this, &intake, show = std::move(show),
                              due = Instant()](const library::ImportReport& report) mutable {
        show(report);
        const bool is_new =
            std::exchange(intake.collection, report.collection) != report.collection;
        if (is_new || current_instant() >= due) { // Listing them again takes time from the import.
            due = current_instant() + 2s;
            worker_->call_back([this, is_new, collection = report.collection] {
                library_.look_for_changes();
                if (is_new && collection) {
                    emit filling(*collection);
                }
            });
        }
    };
    return {on_fault, on_progress};
}

void LibraryJobs::import_games(std::vector<GameSource> sources) {
    run(phrase("Library", "Import"), [this, sources = std::move(sources)](Bench& bench) {
        Intake intake;
        std::size_t done = 0;
        const auto show = [&](const library::ImportReport& report) {
            bench.show_progress(phrase("Library", "Reading %1.").with(name_of(sources[done])) +
                                    games_so_far(report),
                                (static_cast<double>(done) + *intake.share_of_file) /
                                    static_cast<double>(sources.size()));
        };
        library::Importer importer(bench.library, listener_for(intake, show), bench.stop);
        Expected<void> outcome;
        for (; done < sources.size() && outcome && !bench.stop.stop_requested(); ++done) {
            const GameSource& source = sources[done];
            auto reader = read_games(source, intake.share_of_file, bench.stop);
            show(importer.report());
            if (!reader) {
                intake.faults.push_back(reader.error());
                continue;
            }
            const std::string name = translated_name_of(source);
            outcome = importer.read(
                *reader, name, source.is_file() ? library::collection_name_for(source.path) : name);
            if (const Message doubt = pgn::doubt_about_encoding(reader->format());
                !doubt.empty() && source.is_file()) {
                intake.doubt = doubt;
            }
        }
        return conclude(bench, intake, importer.report(), outcome);
    });
}

void LibraryJobs::download(std::vector<catalogue::Account> accounts) {
    run(phrase("Library", "Download"),
        [this, accounts = std::move(accounts), server = server_](Bench& bench) {
            Intake intake;
            Message doing;
            const auto show = [&](const library::ImportReport& report) {
                bench.show_progress(doing + games_so_far(report), std::nullopt);
            };
            const auto explain_wait = [&](const Message& why) {
                bench.show_progress(why, std::nullopt);
            };
            library::Importer importer(bench.library, listener_for(intake, show));
            Message failures;
            for (const catalogue::Account& account : accounts) {
                doing = phrase("Library", "Asking %1 for the games of %2.")
                            .with(library::site_name(account.platform), account.name);
                show(importer.report());
                const auto fetched = library::fetch_games(
                    bench.library, importer, {account, server, explain_wait}, bench.stop);
                if (bench.stop.stop_requested()) {
                    break;
                }
                failures = failures + (fetched ? Message() : fetched.error());
            }
            return conclude(bench, intake, importer.report(),
                            failures.empty() ? Expected<void>() : failure(failures));
        });
}

/// The notice of the faults lies under the report. If there is a name to propose, the report comes
/// with that question.
Expected<Message> LibraryJobs::conclude(Bench& bench, const Intake& intake,
                                        const library::ImportReport& report,
                                        const Expected<void>& outcome) {
    Message text =
        (bench.stop.stop_requested() ? phrase("Library", "It was cancelled.") : Message()) +
        library::describe(report) + intake.doubt;
    if (!intake.faults.empty()) {
        worker_->call_back([this, faults = intake.faults] { tell_of_faults(faults); });
    }
    if (!outcome) {
        return failure(report.games.added > 0 ? outcome.error() + text : outcome.error());
    }
    if (!report.collection) {
        return intake.faults.empty() ? text : Message();
    }
    const auto proposal =
        library::likely_user(bench.library, *report.collection).value_or(std::nullopt);
    if (!proposal) {
        return text;
    }
    worker_->call_back([this, text, proposal = *proposal] {
        const Card card = notice(
            phrase("Library", "Do you play as “%1”?").with(excerpt(proposal.name.name)),
            text + plural_phrase("Library", "That name is in %Ln of the games.").of(proposal.games),
            Card::Tone::advice);
        notices_.post({offering(LibraryButton::this_is_me, card), "name " + proposal.name.name,
                       [this, name = proposal.name] { claim_name(name); }});
    });
    return Message();
}

void LibraryJobs::tell_of_faults(const std::vector<Message>& faults) {
    const Card card =
        notice(phrase("Library", "Not imported"), faults.front(), Card::Tone::warning);
    notices_.post({faults.size() > 1 ? offering(LibraryButton::show_faults, card) : card,
                   faults.front().english(), [this, faults] { emit faults_wanted(faults); }});
}

std::function<void(double)> LibraryJobs::progress_of_writing(const Bench& bench,
                                                             const std::string& file) {
    return [&bench, file, due = Instant()](double share) mutable {
        if (current_instant() >= due) {
            due = current_instant() + 200ms;
            bench.show_progress(phrase("Library", "Writing %1.").with(file), share);
        }
    };
}

void LibraryJobs::export_games(os::Path folder, LibraryHost::Games games, os::Path file) {
    run(phrase("Library", "Export"), [folder = std::move(folder), games = std::move(games),
                                      file = std::move(file)](Bench& bench) {
        const std::string name = file.filename().string();
        const auto report = [&, show = progress_of_writing(bench, name)](std::size_t written) {
            show(static_cast<double>(written) / static_cast<double>(games.size()));
        };
        library::Library from(folder);
        return library::export_games(from, games, file, report, bench.stop).map([&] {
            return plural_phrase("Library", "Games written to %1: %Ln.")
                .of(games.size())
                .with(name);
        });
    });
}

void LibraryJobs::back_up(profile::BackupJob job) {
    run(phrase("Library", "Backup"), [job = std::move(job)](Bench& bench) mutable {
        const std::string name = job.archive.filename().string();
        job.stop = bench.stop;
        job.on_progress = progress_of_writing(bench, name);
        return profile::make_backup(job).map([&](std::size_t /*games*/) {
            return phrase("Library",
                          "Your games, progress and settings are in %1. To get them back, choose "
                          "Restore a Backup in the same menu.")
                .with(name);
        });
    });
}

void LibraryJobs::claim_name(catalogue::UsersName name) {
    run(phrase("Library", "Your name"), [this, name = std::move(name)](Bench& bench) {
        return library::claim_name(bench.library, name).map([this] {
            worker_->call_back([this] { emit name_claimed(); });
            return Message();
        });
    });
}

void LibraryJobs::purge() {
    worker().post([folder = library_.folder()] {
        library::Library library(folder);
        std::ignore = library::purge(library); // It is tried again at the next launch.
    });
}

} // namespace champion::services
