#include "desktop/services/activity_host.h"

#include "core/base/overloaded.h"

namespace champion::services {

ActivityHost::ActivityHost(const Engines& engines)
    : searches_(engines.roster, engines.table_folder) {
    wake_.setSingleShot(true);
    wake_.setTimerType(Qt::PreciseTimer);
    connect(&wake_, &QTimer::timeout, this, [this] { deliver(input::Wake{}); });
    connect(&searches_, &SearchRouter::answered, this,
            [this](const uci::Answer& answer) { deliver(answer); });
    connect(&searches_, &SearchRouter::failed, this,
            [this](const uci::Fault& fault) { deliver(fault); });
    connect(&searches_, &SearchRouter::making_table, this, &ActivityHost::making_table);
}

void ActivityHost::wake_at(std::optional<Instant> time) {
    if (time) {
        wake_.start(std::max(*time - current_instant(), 1ms));
    } else {
        wake_.stop();
    }
}

void ActivityHost::carry_out(output::Effect effect) {
    std::visit(Overloaded{
                   [this](output::Search& search) { searches_.ask(std::move(search)); },
                   [this](output::CancelSearch) { searches_.cancel(); },
                   [this](output::ClearTyping) { emit typing_used(); },
                   [this](Sound sound) { emit sounded(sound); },
               },
               effect);
}

} // namespace champion::services
