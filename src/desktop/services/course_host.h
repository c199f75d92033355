// Runs the course in Qt's event loop, and saves each step of the user's progress.
#pragma once

#include "activities/learn/course.h"
#include "desktop/services/activity_host.h"
#include "storage/profile/profile.h"
#include "storage/profile/warn.h"

namespace champion::services {

class CourseHost : public ActivityHost {
public:
    CourseHost(const profile::Profile& profile, const Engines& engines, Worker& writer,
               profile::Warn warn);

    const learn::Course& course() const { return course_; }
    void send(const learn::Event& event);

private:
    void deliver(const News& news) override;
    void save();

    os::Path file_;
    Worker& writer_;
    profile::Warn warn_;
    learn::Course course_;
    lessons::Progress saved_;
};

} // namespace champion::services
