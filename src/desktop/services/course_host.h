// Runs the course in Qt's event loop, and saves each step of the user's progress.
#pragma once

#include "activities/learn/course.h"
#include "desktop/services/task_host.h"

namespace champion::services {

class CourseHost : public TaskHost {
public:
    CourseHost(const os::UserFolders& folders, Worker& writer, Warn warn, std::string own_engine);

    const learn::Course& course() const { return course_; }
    void send(const learn::Event& event);

private:
    CourseHost(const os::UserFolders& folders, Worker& writer, Warn warn, std::string own_engine,
               const Expected<learn::Progress>& progress);
    void deliver(const News& news) override;
    void save();

    os::Path file_;
    learn::Course course_;
    learn::Progress saved_;
};

} // namespace champion::services
