#include "desktop/services/course_host.h"

#include "storage/profile/progress_file.h"

namespace champion::services {

CourseHost::CourseHost(const profile::Profile& profile, const Engines& engines, Worker& writer,
                       profile::Warn warn)
    : ActivityHost(engines),
      file_(profile.progress()),
      writer_(writer),
      warn_(std::move(warn)),
      course_(lessons::the_guide(),
              profile::read_progress(file_).or_else(warn_).value_or(lessons::Progress()),
              Random::unpredictable()),
      saved_(course_.progress()) {}

void CourseHost::send(const learn::Event& event) {
    output::Effects effects = course_.handle(event, current_instant());
    wake_at(course_.next_wake());
    save();
    emit changed();
    for (output::Effect& effect : effects) {
        carry_out(std::move(effect));
    }
}

void CourseHost::deliver(const News& news) {
    std::visit([this](const auto& each) { send(each); }, news);
}

void CourseHost::save() {
    if (saved_ == course_.progress()) {
        return;
    }
    saved_ = course_.progress();
    writer_.post([file = file_, progress = saved_, warn = warn_] {
        profile::write_progress(file, progress, warn).or_else(warn);
    });
}

} // namespace champion::services
