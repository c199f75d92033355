#include "desktop/services/train_host.h"

#include "core/base/overloaded.h"
#include "storage/profile/practice_file.h"

namespace champion::services {
namespace {

Card import_card(const Expected<profile::Import>& import) {
    if (!import) {
        return notice(phrase("Puzzles", "Not imported"), import.error(), Card::Tone::warning);
    }
    Message text = phrase("Puzzles", "Puzzles now served beside ours: %1.").with(import->puzzles);
    if (import->faults > 0) {
        text = text + phrase("Puzzles", "Rows left out: %1. The first: %2")
                          .with(import->faults, import->first_fault);
    }
    return notice(phrase("Puzzles", "Imported"), text);
}

} // namespace

TrainHost::TrainHost(const profile::Profile& profile, const Engines& engines, Worker& writer,
                     profile::Warn warn)
    : ActivityHost(engines),
      file_(profile.practice()),
      writer_(writer),
      warn_(std::move(warn)),
      trainer_(profile::read_practice(file_).or_else(warn_).value_or(schedule::Practice()),
               Random::unpredictable()),
      library_(profile.imported_puzzles()) {}

void TrainHost::send(const train::Event& event) {
    train::Effects effects = trainer_.handle(event, current_instant(), profile::today());
    wake_at(trainer_.next_wake());
    emit changed();
    for (train::Effect& effect : effects) {
        std::visit(Overloaded{
                       [this](output::Effect& common) { carry_out(std::move(common)); },
                       [this](train::effect::FetchPuzzles& wanted) { fetch(wanted); },
                       [this](train::effect::SavePractice) { save(); },
                   },
                   effect);
    }
}

void TrainHost::deliver(const News& news) {
    std::visit([this](const auto& each) { send(each); }, news);
}

void TrainHost::save() {
    writer_.post([file = file_, practice = trainer_.practice(), warn = warn_] {
        profile::write_practice(file, practice, warn).or_else(warn);
    });
}

void TrainHost::fetch(const train::effect::FetchPuzzles& fetch) {
    fetcher_.post(
        [this, request = fetch.request] {
            Random random = Random::unpredictable();
            return library_.candidates(request, random, warn_);
        },
        [this, ticket = fetch.ticket](std::vector<puzzles::Puzzle> puzzles) {
            send(train::event::PuzzlesFetched{ticket, std::move(puzzles)});
        });
}

void TrainHost::import_puzzles(const os::Path& file) {
    if (import_progress_) {
        return;
    }
    import_progress_ = 0;
    stop_import_ = {};
    const auto report = [this, told = 0](double share) mutable {
        if (const int percent = static_cast<int>(100 * share);
            std::exchange(told, percent) != percent) {
            importer_.call_back([this, percent] {
                import_progress_ = percent;
                emit changed();
            });
        }
    };
    importer_.post(
        [this, file, report, stop = stop_import_.get_token()] {
            return library_.import(file, report, stop);
        },
        [this](const Expected<profile::Import>& import) {
            import_progress_.reset();
            send(input::Notify{import_card(import)});
        });
    emit changed();
}

} // namespace champion::services
