// The few latest first frames, kept in the cache so that the next launch can show one at once.
#pragma once

#include "os/files.h"
#include "platform/worker.h"

namespace champion::platform {

class PosterStore {
public:
    PosterStore(const os::Path& cache, Worker& writer)
        : folder_(cache / "first-frames"), writer_(writer) {}

    /// Empty if there is none. `subject` says all that the picture depends on.
    std::string find(const QByteArray& subject) const;
    void keep(const QByteArray& subject, const QByteArray& poster);

private:
    os::Path file_for(const QByteArray& subject) const;

    os::Path folder_;
    Worker& writer_;
};

} // namespace champion::platform
