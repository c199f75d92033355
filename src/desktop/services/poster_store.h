// The few latest first frames, kept in the cache so that the next launch can show one at once.
#pragma once

#include "core/os/files.h"
#include "desktop/services/worker.h"

namespace champion::services {

class PosterStore {
public:
    explicit PosterStore(const os::Path& cache) : folder_(cache / "first-frames") {}

    /// Empty if there is none. `subject` says all that the picture depends on.
    std::string find(const QByteArray& subject) const;
    void keep(const QByteArray& subject, const QByteArray& poster);

private:
    os::Path file_for(const QByteArray& subject) const;

    os::Path folder_;
    Worker writer_; // Its own, so that no move waits to be saved behind a picture.
};

} // namespace champion::services
