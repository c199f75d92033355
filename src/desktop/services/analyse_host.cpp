#include "desktop/services/analyse_host.h"

#include "core/base/overloaded.h"
#include "desktop/text/qt_strings.h"
#include "engines/tablebases/analysis.h"

#include <QThread>

namespace champion::services {

AnalyseHost::AnalyseHost(const Engines& engines, Keepers keepers)
    : ActivityHost(engines),
      roster_(engines.roster),
      keepers_(std::move(keepers)),
      board_(static_cast<std::size_t>(std::clamp(QThread::idealThreadCount(), 1, 4))),
      tables_(engines.table_folder) {
    thoughts_.setSingleShot(true);
    connect(&thoughts_, &QTimer::timeout, this, &ActivityHost::changed);
    connect(&searches(), &SearchRouter::thought, this,
            [this](const uci::Thought& thought) { send(thought); });
}

void AnalyseHost::send(const analyse::Event& event) {
    using namespace analyse::effect;
    analyse::Effects effects = board_.handle(event, current_instant());
    wake_at(board_.next_wake());
    for (analyse::Effect& effect : effects) { // The window shows whether there is anything to save.
        if (auto* notes = std::get_if<KeepNotes>(&effect)) {
            keepers_.notes(std::move(notes->game));
        }
    }
    if (!std::holds_alternative<uci::Thought>(event)) {
        emit changed();
    } else if (!thoughts_.isActive()) {
        thoughts_.start(120ms);
    }
    for (analyse::Effect& effect : effects) {
        std::visit(Overloaded{
                       [this](output::Effect& common) { carry_out(std::move(common)); },
                       [](KeepNotes&) {},
                       [this](LeaveTyping& rest) { emit typing_left(to_qt(rest.text)); },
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
        link = roster_.link_to(assignment.program);
        const auto report = [this, engine = assignment.engine, pool = pools_ended_](
                                std::optional<uci::Answer> answer, bool was_cancelled = false) {
            if (pool == pools_ended_) {
                send(analyse::event::Reviewed{engine, std::move(answer), was_cancelled});
            }
        };
        connect(
            link.get(), &EngineLink::answered, this,
            [report](const uci::Answer& answer) { report(answer); }, Qt::QueuedConnection);
        connect(
            link.get(), &EngineLink::failed, this,
            [report](const uci::Fault& fault) {
                report(std::nullopt, fault.kind == uci::Fault::Kind::cancelled);
            },
            Qt::QueuedConnection);
    }
    link->search(std::move(assignment.request));
}

} // namespace champion::services
