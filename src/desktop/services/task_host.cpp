#include "desktop/services/task_host.h"

namespace champion::services {

TaskHost::TaskHost(const os::UserFolders& folders, Worker& writer, Warn warn,
                   std::string own_engine)
    : writer_(writer),
      warn_(std::move(warn)),
      searches_(std::move(own_engine), folders.cache / "endgames") {
    wake_.setSingleShot(true);
    wake_.setTimerType(Qt::PreciseTimer);
    connect(&wake_, &QTimer::timeout, this, [this] { deliver(play::event::Wake{}); });
    connect(&searches_, &SearchRouter::answered, this,
            [this](const uci::Answer& answer) { deliver(answer); });
    connect(&searches_, &SearchRouter::failed, this,
            [this](const uci::Fault& fault) { deliver(fault); });
    connect(&searches_, &SearchRouter::making_table, this, &TaskHost::making_table);
}

void TaskHost::wake_at(std::optional<Instant> time) {
    if (time) {
        wake_.start(std::max(*time - current_instant(), 1ms));
    }
}

void TaskHost::carry_out(play::Effect& effect) {
    if (auto* search = std::get_if<play::effect::Search>(&effect)) {
        searches_.ask(std::move(*search));
    } else if (const auto* sound = std::get_if<sounds::Sound>(&effect)) {
        emit sounded(*sound);
    } else if (std::holds_alternative<play::effect::CancelSearch>(effect)) {
        searches_.cancel();
    } else if (std::holds_alternative<play::effect::ClearTyping>(effect)) {
        emit typing_used();
    }
}

void TaskHost::write(std::function<Expected<void>()> job) {
    writer_.post([job = std::move(job), warn = warn_] { job().or_else(warn); });
}

} // namespace champion::services
