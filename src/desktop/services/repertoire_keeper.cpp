#include "desktop/services/repertoire_keeper.h"

#include "chess/rules/names.h"
#include "storage/profile/training_material.h"

namespace champion::services {
namespace {

using repertoire::Repertoire;

Message repertoire_heading() {
    return phrase("Repertoire", "Your repertoire");
}

} // namespace

RepertoireKeeper::RepertoireKeeper(profile::Profile profile, LibraryHost& library, Notices& notices,
                                   Send send)
    : profile_(std::move(profile)),
      library_(library),
      notices_(notices),
      warn_(notices.warner(repertoire_heading())),
      send_(std::move(send)) {
    pause_.setSingleShot(true);
    QObject::connect(&pause_, &QTimer::timeout, &pause_, [this] { save_now(); });
    for (const Color side : both_colors) {
        worker_.post(
            [this, side] {
                return profile::read_repertoire(profile_, side, warn_)
                    .or_else(warn_)
                    .value_or(Repertoire(side));
            },
            [this](Repertoire read) { send_(train::event::RepertoireRead{std::move(read)}); });
    }
}

void RepertoireKeeper::save(const Repertoire& before, const Repertoire& after) {
    std::optional<Change>& change = unsaved_[after.side()];
    change = {change ? change->before : before, after};
    if (!pause_.isActive()) {
        pause_.start(300ms);
    }
}

void RepertoireKeeper::save_now() {
    for (std::optional<Change>& change : unsaved_) {
        if (change) {
            worker_.post([this, change = *std::exchange(change, std::nullopt)] {
                profile::change_repertoire(profile_, change.before, change.after, warn_)
                    .or_else(warn_);
            });
        }
    }
}

void RepertoireKeeper::survey(const Repertoire& repertoire, int rating) {
    constexpr std::size_t games_to_check = 40;
    library_.link().ask(
        [repertoire, rating](library::Library& library) -> Expected<schedule::FromRepertoire> {
            // A library that cannot be read has said so already, and drills can do without it.
            return schedule::FromRepertoire{
                repertoire::survey_of(repertoire, rating),
                profile::departures_from(library, repertoire, games_to_check)
                    .value_or(std::vector<schedule::GameDeparture>())};
        },
        [this, side = repertoire.side()](Expected<schedule::FromRepertoire> findings) {
            send_(train::event::RepertoireSurveyed{side, std::move(*findings)});
        },
        surveys_[repertoire.side()].begin());
}

void RepertoireKeeper::import(const os::Path& file, Color side) {
    worker_.post(
        [file, side] {
            auto import = profile::import_repertoire(file, side);
            return import && import->meant_for == ~side ? profile::import_repertoire(file, ~side)
                                                        : import;
        },
        [this](const Expected<repertoire::Import>& import) { offer(import); });
}

void RepertoireKeeper::offer(const Expected<repertoire::Import>& import) {
    constexpr std::size_t most_faults_shown = 3;
    if (!import) {
        warn_(import.error());
        return;
    }
    Message remark;
    if (import->games_left_out > 0) {
        remark = phrase("Repertoire", "Model games and exercises left out: %1.")
                     .with(import->games_left_out);
    }
    if (import->meant_for) {
        remark = remark + phrase("Repertoire", "The file says that it is for %1.")
                              .with(name_of(*import->meant_for));
    }
    send_(train::event::AddLines{import->repertoire, remark});
    if (!import->faults.empty()) {
        Message faults = phrase("Repertoire", "Lines that could not be read to their end: %1.")
                             .with(import->faults.size());
        for (const Message& fault :
             std::span(import->faults).first(std::min(import->faults.size(), most_faults_shown))) {
            faults = faults + fault;
        }
        warn_(faults);
    }
}

void RepertoireKeeper::take_from_games(Color side) {
    library_.link().ask(
        [side](library::Library& library) { return profile::usual_openings(library, side); },
        [this](const Expected<Repertoire>& usual) {
            if (usual) {
                send_(train::event::AddLines{
                    *usual,
                    usual->is_empty()
                        ? phrase("Repertoire",
                                 "No opening comes up twice in your games with this colour.")
                        : phrase("Repertoire",
                                 "They are what you usually play, as far as your first slip.")});
            }
        },
        questions_.begin());
}

void RepertoireKeeper::export_to(const os::Path& file, const Repertoire& repertoire) {
    worker_.post(
        [file, repertoire] {
            return os::replace_file(file, repertoire::write_repertoire(repertoire));
        },
        [this, file](const Expected<void>& written) {
            written ? notices_.tell(notice(repertoire_heading(),
                                           phrase("Repertoire", "It was exported to %1.")
                                               .with(file.filename().string())))
                    : warn_(written.error());
        });
}

} // namespace champion::services
