// Reads the user's own background picture, without making the window wait.
#pragma once

#include "core/base/expected.h"
#include "desktop/services/worker.h"

#include <QImage>
#include <optional>

namespace champion::services {

/// Upright, and no larger than a screen needs. One that would take over 256 MB to decode is
/// refused.
Expected<QImage> read_picture(const std::string& path);

class PictureStore : public QObject {
    Q_OBJECT

public:
    /// Null until it has been read, or if it cannot be. An empty path lets go of the last one.
    QImage get(const std::string& path);

signals:
    void arrived();
    void failed(const champion::Message& why);

private:
    std::string path_;
    QImage picture_;
    std::optional<Worker> reader_;
};

} // namespace champion::services
