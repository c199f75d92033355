#include "desktop/services/analyse_host.h"

#include "core/base/overloaded.h"
#include "desktop/text/qt_strings.h"

#include <QThread>

namespace champion::services {

AnalyseHost::AnalyseHost(const Engines& engines, Keepers keepers)
    : ActivityHost(engines),
      keepers_(std::move(keepers)),
      board_(ReviewPool::usual_size()),
      pool_(engines) {
    connect(&pool_, &ReviewPool::reviewed, this,
            [this](const analyse::event::Reviewed& outcome) { send(outcome); });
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
                       [this](StoreReview& review) { keepers_.record(review); },
                       [this](LeaveTyping& rest) { emit typing_left(to_qt(rest.text)); },
                       [this](KeepReview& review) { keepers_.review(review); },
                       [this](Assign& assignment) { pool_.assign(std::move(assignment)); },
                       [this](EndEngines) { pool_.end_engines(); },
                   },
                   effect);
    }
}

void AnalyseHost::deliver(const News& news) {
    std::visit([this](const auto& each) { send(each); }, news);
}

} // namespace champion::services
