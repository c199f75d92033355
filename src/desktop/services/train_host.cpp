#include "desktop/services/train_host.h"

#include "core/base/overloaded.h"
#include "desktop/text/qt_strings.h"
#include "storage/profile/practice_file.h"
#include "storage/profile/training_material.h"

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
                     LibraryHost& library, Notices& notices)
    : ActivityHost(engines),
      file_(profile.practice()),
      writer_(writer),
      warn_(notices.warner(phrase("Store", "Your progress"))),
      trainer_(profile::read_practice(file_).or_else(warn_).value_or(schedule::Practice()),
               Random::unpredictable()),
      library_(library),
      repertoires_(profile, library, notices, std::bind_front(&TrainHost::send, this)),
      puzzles_(profile.imported_puzzles()) {
    library_rest_.setSingleShot(true);
    connect(&library_rest_, &QTimer::timeout, this, &TrainHost::follow_library);
    connect(&library, &LibraryHost::changed, this, [this] {
        if (is_in_view_ && !library_rest_.isActive()) {
            library_rest_.start(5s);
        }
    });
}

void TrainHost::set_in_view(bool is_in_view) {
    is_in_view_ = is_in_view;
    follow_library();
}

void TrainHost::follow_library() {
    if (is_in_view_) {
        fetch_material();
        std::ranges::for_each(both_colors, std::bind_front(&TrainHost::survey, this));
    }
}

void TrainHost::survey(Color side) {
    repertoires_.survey(trainer_.context().repertoires[side], trainer_.context().rating);
}

void TrainHost::fetch_material() {
    profile::MaterialWish wish{
        .rating = trainer_.context().rating,
        .seed = static_cast<std::uint64_t>(profile::today().time_since_epoch().count())};
    for (const auto& [id, mistake] : trainer_.practice().mistakes) {
        wish.known_mistakes.insert(id);
    }
    library_.link().ask(
        [wish](library::Library& library) { return profile::material_in(library, wish); },
        [this](const Expected<schedule::FromGames>& material) {
            has_material_ = true;
            send(material.value_or(schedule::FromGames()));
        },
        materials_.begin());
}

void TrainHost::send(const train::Event& event) {
    train::Effects effects = trainer_.handle(event, current_instant(), profile::today());
    wake_at(trainer_.next_wake());
    emit changed();
    if (const auto* read = std::get_if<train::event::RepertoireRead>(&event);
        read != nullptr && is_in_view_) {
        survey(read->repertoire.side());
    }
    using namespace train::effect;
    for (train::Effect& effect : effects) {
        std::visit(Overloaded{
                       [this](output::Effect& common) { carry_out(std::move(common)); },
                       [this](FetchPuzzles& wanted) { fetch(wanted); },
                       [this](FetchMaterial) { fetch_material(); },
                       [this](SavePractice) { save(); },
                       [this](SaveRepertoire& change) {
                           const Color side = change.before.side();
                           repertoires_.save(change.before, trainer_.context().repertoires[side]);
                           survey(side);
                       },
                       [this](OpenLesson& lesson) { emit lesson_wanted(to_qt(lesson.id)); },
                       [this](OpenInAnalyse& wanted) { emit analysis_wanted(wanted.game); },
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
            return puzzles_.candidates(request, random, warn_);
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
            return puzzles_.import(file, report, stop);
        },
        [this](const Expected<profile::Import>& import) {
            import_progress_.reset();
            send(input::Notify{import_card(import)});
        });
    emit changed();
}

} // namespace champion::services
