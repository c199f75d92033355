// Runs the course in Qt's event loop, and saves each step of the user's progress.
#pragma once

#include "learn/course.h"
#include "os/places.h"
#include "platform/advisers.h"

namespace champion::platform {

class CourseHost : public QObject {
    Q_OBJECT

public:
    CourseHost(const os::UserFolders& folders, Worker& writer, std::string own_engine);

    const learn::Course& course() const { return course_; }
    void send(const learn::Event& event);

signals:
    void changed();
    void typing_used();
    void sounded(champion::sounds::Sound sound);
    void making_table(int done, int total);

private:
    CourseHost(const os::UserFolders& folders, Worker& writer, std::string own_engine,
               const Expected<learn::Progress>& progress);
    void save();

    os::Path file_;
    Worker& writer_;
    learn::Course course_;
    learn::Progress saved_;
    Advisers advisers_;
    QTimer wake_;
};

} // namespace champion::platform
