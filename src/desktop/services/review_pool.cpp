#include "desktop/services/review_pool.h"

#include "engines/tablebases/analysis.h"

namespace champion::services {

std::size_t ReviewPool::usual_size() {
    return static_cast<std::size_t>(std::clamp(QThread::idealThreadCount(), 1, 4));
}

void ReviewPool::end_engines() {
    engines_.clear();
    ++pools_ended_;
}

void ReviewPool::assign(analyse::effect::Assign assignment) {
    if (!tablebases::is_covered(assignment.request.game.position())) {
        give_to_engine(std::move(assignment));
        return;
    }
    table_reader_.post(
        [this, request = assignment.request] { return tablebases::answer_from(tables_, request); },
        [this, assignment, pool = pools_ended_](const std::optional<uci::Answer>& known) {
            if (pool == pools_ended_ && known) {
                emit reviewed({assignment.engine, known});
            } else if (pool == pools_ended_) {
                give_to_engine(assignment);
            }
        });
}

void ReviewPool::give_to_engine(analyse::effect::Assign assignment) {
    std::unique_ptr<EngineLink>& link = engines_[assignment.engine];
    if (!link) {
        link = roster_.link_to(assignment.program);
        link->work_in_background();
        const auto report = [this, engine = assignment.engine, pool = pools_ended_](
                                std::optional<uci::Answer> answer, bool was_cancelled = false) {
            if (pool == pools_ended_) {
                emit reviewed({engine, std::move(answer), was_cancelled});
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
