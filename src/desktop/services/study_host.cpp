#include "desktop/services/study_host.h"

#include "core/base/overloaded.h"
#include "desktop/services/practice_file.h"
#include "engines/tablebases/analysis.h"

namespace champion::services {
namespace {

os::Path practice_file(const os::UserFolders& folders) {
    return folders.data / "practice.json";
}

play::Card import_card(const Expected<study::Import>& import) {
    if (!import) {
        return play::notice(phrase("Puzzles", "Not imported"), import.error(),
                            play::Card::Tone::warning);
    }
    Message text = phrase("Puzzles", "Puzzles now served beside ours: %1.").with(import->puzzles);
    if (import->faults > 0) {
        text = text + phrase("Puzzles", "Rows left out: %1. The first: %2")
                          .with(import->faults, import->first_fault);
    }
    return play::notice(phrase("Puzzles", "Imported"), text);
}

} // namespace

StudyHost::StudyHost(const os::UserFolders& folders, MatchHost& games, Worker& writer, Warn warn,
                     const std::string& own_engine)
    : StudyHost(folders, games, writer, std::move(warn), own_engine,
                read_practice(practice_file(folders))) {}

StudyHost::StudyHost(const os::UserFolders& folders, MatchHost& games, Worker& writer, Warn warn,
                     const std::string& own_engine, const Expected<study::Practice>& practice)
    : TaskHost(folders, writer, std::move(warn), own_engine),
      file_(practice_file(folders)),
      games_(games),
      own_engine_(own_engine),
      study_(practice.value_or(study::Practice()),
             static_cast<std::size_t>(std::clamp(QThread::idealThreadCount(), 1, 4)),
             Random::unpredictable()),
      library_(folders.data / "puzzles"),
      tables_(folders.cache / "endgames") {
    connect(&searches(), &SearchRouter::thought, this,
            [this](const uci::Thought& thought) { send(thought); });
    if (!practice) {
        warner()(practice.error());
    }
}

void StudyHost::send(const study::Event& event) {
    study::Effects effects = study_.handle(event, current_instant(), today());
    wake_at(study_.next_wake());
    emit changed();
    for (study::Effect& effect : effects) {
        carry_out(effect);
    }
}

void StudyHost::deliver(const News& news) {
    std::visit([this](const auto& each) { send(each); }, news);
}

void StudyHost::carry_out(study::Effect& effect) {
    using namespace study::effect;
    std::visit(Overloaded{
                   [this](play::Effect& common) {
                       if (const auto* notes = std::get_if<play::effect::Archive>(&common)) {
                           games_.archive(*notes, warner());
                       }
                       TaskHost::carry_out(common);
                   },
                   [this](Assign& assignment) { assign(std::move(assignment)); },
                   [this](Disband) {
                       crew_.clear();
                       ++crews_disbanded_;
                   },
                   [this](FetchPuzzles& wish) { fetch(wish); },
                   [this](SavePractice) { save(); },
               },
               effect);
}

void StudyHost::assign(study::effect::Assign assignment) {
    if (!tablebases::is_covered(assignment.request.game.position())) {
        give_to_engine(std::move(assignment));
        return;
    }
    fetcher_.post(
        [this, request = assignment.request] { return tablebases::answer_from(tables_, request); },
        [this, assignment, crew = crews_disbanded_](const std::optional<uci::Answer>& known) {
            if (crew == crews_disbanded_ && known) {
                send(study::event::Reviewed{assignment.engine, known});
            } else if (crew == crews_disbanded_) {
                give_to_engine(assignment);
            }
        });
}

void StudyHost::give_to_engine(study::effect::Assign assignment) {
    std::unique_ptr<EngineLink>& link = crew_[assignment.engine];
    if (!link) {
        link = std::make_unique<EngineLink>(assignment.program.empty() ? own_engine_
                                                                       : assignment.program);
        const auto report = [this, engine = assignment.engine,
                             crew = crews_disbanded_](std::optional<uci::Answer> answer) {
            if (crew == crews_disbanded_) {
                send(study::event::Reviewed{engine, std::move(answer)});
            }
        };
        connect(link.get(), &EngineLink::answered, this, report, Qt::QueuedConnection);
        connect(
            link.get(), &EngineLink::failed, this, [report] { report(std::nullopt); },
            Qt::QueuedConnection);
    }
    link->search(std::move(assignment.request));
}

void StudyHost::fetch(const study::effect::FetchPuzzles& fetch) {
    fetcher_.post(
        [this, wish = fetch.wish] {
            Random random = Random::unpredictable();
            return library_.candidates(wish, random, warner());
        },
        [this, ticket = fetch.ticket](std::vector<study::Puzzle> puzzles) {
            send(study::event::PuzzlesFetched{ticket, std::move(puzzles)});
        });
}

void StudyHost::save() {
    write([file = file_, practice = study_.practice(), warn = warner()] {
        return write_practice(file, practice, warn);
    });
}

void StudyHost::import_puzzles(const os::Path& file) {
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
        [this](const Expected<study::Import>& import) {
            import_progress_.reset();
            send(play::event::Notify{import_card(import)});
        });
    emit changed();
}

} // namespace champion::services
