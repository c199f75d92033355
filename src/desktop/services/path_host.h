// Runs the path in Qt's event loop, and saves each step of the user's progress.
#pragma once

#include "activities/learn/path/path_course.h"
#include "desktop/services/activity_host.h"
#include "storage/profile/profile.h"
#include "storage/profile/warn.h"

namespace champion::services {

class PathHost : public ActivityHost {
public:
    PathHost(const profile::Profile& profile, const Engines& engines, Worker& writer,
             profile::Warn warn);

    const learn::PathCourse& course() const { return course_; }
    void send(const learn::PathEvent& event);

private:
    void deliver(const News& news) override;

    os::Path file_;
    Worker& writer_;
    profile::Warn warn_;
    learn::PathCourse course_;
};

} // namespace champion::services
