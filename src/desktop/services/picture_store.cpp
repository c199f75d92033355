#include "desktop/services/picture_store.h"

#include "desktop/text/qt_strings.h"

#include <QFileInfo>
#include <QImageReader>

namespace champion::services {

Expected<QImage> read_picture(const std::string& path) {
    constexpr QSize largest(2048, 2048);
    QImageReader::setAllocationLimit(256);
    QImageReader reader(path_text(path));
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    if (!QFileInfo(reader.fileName()).isFile()) {
        return failure(phrase("Picture", "There is no picture at %1.").with(path));
    }
    if (const QSize size = reader.size(); size.boundedTo(largest) != size) {
        reader.setScaledSize(size.scaled(largest, Qt::KeepAspectRatio).expandedTo({1, 1}));
    }
    QImage picture = reader.read();
    if (picture.isNull()) {
        return failure(
            phrase("Picture", "%1 is damaged, too large, or not a PNG, JPEG, GIF or BMP picture.")
                .with(path));
    }
    return picture;
}

QImage PictureStore::get(const std::string& path) {
    if (std::exchange(path_, path) == path) {
        return picture_;
    }
    picture_ = {};
    if (!path.empty()) {
        Worker& reader = reader_ ? *reader_ : reader_.emplace();
        reader.post([path] { return read_picture(path); },
                    [this, path](const Expected<QImage>& picture) {
                        if (path == path_ && picture) {
                            picture_ = *picture;
                            emit arrived();
                        } else if (path == path_) {
                            emit failed(picture.error());
                        }
                    });
    }
    return {};
}

} // namespace champion::services
