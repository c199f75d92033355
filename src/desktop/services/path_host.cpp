#include "desktop/services/path_host.h"

#include "storage/profile/path_file.h"

namespace champion::services {

PathHost::PathHost(const profile::Profile& profile, const Engines& engines, Worker& writer,
                   profile::Warn warn)
    : ActivityHost(engines),
      file_(profile.path_progress()),
      writer_(writer),
      warn_(std::move(warn)),
      course_(path::the_path(),
              profile::read_path_progress(file_).or_else(warn_).value_or(path::Progress()),
              Random::unpredictable()) {}

void PathHost::send(const learn::PathEvent& event) {
    const path::Progress before = course_.progress();
    output::Effects effects = course_.handle(event, current_instant());
    wake_at(course_.next_wake());
    if (before != course_.progress()) {
        writer_.post([file = file_, progress = course_.progress(), warn = warn_] {
            profile::write_path_progress(file, progress, warn).or_else(warn);
        });
    }
    emit changed();
    for (output::Effect& effect : effects) {
        carry_out(std::move(effect));
    }
}

void PathHost::deliver(const News& news) {
    std::visit([this](const auto& each) { send(each); }, news);
}

} // namespace champion::services
