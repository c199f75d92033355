#include "desktop/services/course_host.h"

#include "desktop/services/progress_file.h"

namespace champion::services {
namespace {

os::Path progress_file(const os::UserFolders& folders) {
    return folders.data / "progress.json";
}

} // namespace

CourseHost::CourseHost(const os::UserFolders& folders, Worker& writer, Warn warn,
                       std::string own_engine)
    : CourseHost(folders, writer, std::move(warn), std::move(own_engine),
                 read_progress(progress_file(folders))) {}

CourseHost::CourseHost(const os::UserFolders& folders, Worker& writer, Warn warn,
                       std::string own_engine, const Expected<learn::Progress>& progress)
    : TaskHost(folders, writer, std::move(warn), std::move(own_engine)),
      file_(progress_file(folders)),
      course_(lessons::the_guide(), progress.value_or(learn::Progress()), Random::unpredictable()),
      saved_(course_.progress()) {
    if (!progress) {
        warner()(progress.error());
    }
}

void CourseHost::send(const learn::Event& event) {
    play::Effects effects = course_.handle(event, current_instant());
    wake_at(course_.next_wake());
    save();
    emit changed();
    for (play::Effect& effect : effects) {
        carry_out(effect);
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
    write([file = file_, progress = saved_, warn = warner()] {
        return write_progress(file, progress, warn);
    });
}

} // namespace champion::services
