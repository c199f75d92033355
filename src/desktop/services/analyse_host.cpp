#include "desktop/services/analyse_host.h"

#include "core/base/overloaded.h"
#include "engines/tablebases/analysis.h"

#include <QThread>

namespace champion::services {

AnalyseHost::AnalyseHost(const Engines& engines, Keepers keepers)
    : ActivityHost(engines),
      own_engine_(engines.own),
      keepers_(std::move(keepers)),
      board_(static_cast<std::size_t>(std::clamp(QThread::idealThreadCount(), 1, 4))),
      tables_(engines.table_folder) {
    connect(&searches(), &SearchRouter::thought, this,
            [this](const uci::Thought& thought) { send(thought); });
}

void AnalyseHost::send(const analyse::Event& event) {
    using namespace analyse::effect;
    analyse::Effects effects = board_.handle(event, current_instant());
    wake_at(board_.next_wake());
    emit changed();
    for (analyse::Effect& effect : effects) {
        std::visit(Overloaded{
                       [this](output::Effect& common) { carry_out(std::move(common)); },
                       [this](output::Archive& notes) { keepers_.notes(notes); },
                       [this](KeepReview& review) { keepers_.review(review); },
                       [this](Assign& assignment) { assign(std::move(assignment)); },
                       [this](EndEngines) {
                           pool_.clear();
                           ++pools_ended_;
                       },
                   },
                   effect);
    }
}

void AnalyseHost::deliver(const News& news) {
    std::visit([this](const auto& each) { send(each); }, news);
}

void AnalyseHost::assign(analyse::effect::Assign assignment) {
    if (!tablebases::is_covered(assignment.request.game.position())) {
        give_to_engine(std::move(assignment));
        return;
    }
    table_reader_.post(
        [this, request = assignment.request] { return tablebases::answer_from(tables_, request); },
        [this, assignment, pool = pools_ended_](const std::optional<uci::Answer>& known) {
            if (pool == pools_ended_ && known) {
                send(analyse::event::Reviewed{assignment.engine, known});
            } else if (pool == pools_ended_) {
                give_to_engine(assignment);
            }
        });
}

void AnalyseHost::give_to_engine(analyse::effect::Assign assignment) {
    std::unique_ptr<EngineLink>& link = pool_[assignment.engine];
    if (!link) {
        link = std::make_unique<EngineLink>(assignment.program.empty() ? own_engine_
                                                                       : assignment.program);
        const auto report = [this, engine = assignment.engine,
                             pool = pools_ended_](std::optional<uci::Answer> answer) {
            if (pool == pools_ended_) {
                send(analyse::event::Reviewed{engine, std::move(answer)});
            }
        };
        connect(link.get(), &EngineLink::answered, this, report, Qt::QueuedConnection);
        connect(
            link.get(), &EngineLink::failed, this, [report] { report(std::nullopt); },
            Qt::QueuedConnection);
    }
    link->search(std::move(assignment.request));
}

} // namespace champion::services
