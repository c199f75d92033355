#include "platform/course_host.h"

#include "platform/progress_file.h"

namespace champion::platform {
namespace {

os::Path progress_file(const os::UserFolders& folders) {
    return folders.data / "progress.json";
}

play::event::Notify progress_warning(const Message& why) {
    return {play::notice(phrase("Progress", "Your progress"), why, play::Card::Tone::warning)};
}

} // namespace

CourseHost::CourseHost(const os::UserFolders& folders, Worker& writer, std::string own_engine)
    : CourseHost(folders, writer, std::move(own_engine), read_progress(progress_file(folders))) {}

CourseHost::CourseHost(const os::UserFolders& folders, Worker& writer, std::string own_engine,
                       const Expected<learn::Progress>& progress)
    : file_(progress_file(folders)),
      writer_(writer),
      course_(guide::the_guide(), progress.value_or(learn::Progress()), Random::unpredictable()),
      saved_(course_.progress()),
      advisers_(std::move(own_engine), folders.cache / "endgames") {
    wake_.setSingleShot(true);
    wake_.setTimerType(Qt::PreciseTimer);
    connect(&wake_, &QTimer::timeout, this, [this] { send(play::event::Wake{}); });
    connect(&advisers_, &Advisers::answered, this,
            [this](const uci::Answer& answer) { send(answer); });
    connect(&advisers_, &Advisers::failed, this, [this](const uci::Fault& fault) { send(fault); });
    connect(&advisers_, &Advisers::making_table, this, &CourseHost::making_table);
    if (!progress) {
        QTimer::singleShot(0, this,
                           [this, why = progress.error()] { send(progress_warning(why)); });
    }
}

void CourseHost::send(const learn::Event& event) {
    const Instant now = current_instant();
    play::Effects effects = course_.handle(event, now);
    if (const auto wake = course_.next_wake()) {
        wake_.start(std::max(*wake - now, 1ms));
    }
    save();
    emit changed();
    for (play::Effect& effect : effects) {
        if (auto* search = std::get_if<play::effect::Search>(&effect)) {
            advisers_.ask(std::move(*search));
        } else if (const auto* sound = std::get_if<sounds::Sound>(&effect)) {
            emit sounded(*sound);
        } else if (std::holds_alternative<play::effect::CancelSearch>(effect)) {
            advisers_.cancel();
        } else if (std::holds_alternative<play::effect::ClearTyping>(effect)) {
            emit typing_used();
        }
    }
}

void CourseHost::save() {
    if (saved_ == course_.progress()) {
        return;
    }
    saved_ = course_.progress();
    writer_.post([file = file_, progress = saved_] { return write_progress(file, progress); },
                 [this](const Expected<void>& written) {
                     if (!written) {
                         send(progress_warning(written.error()));
                     }
                 });
}

} // namespace champion::platform
