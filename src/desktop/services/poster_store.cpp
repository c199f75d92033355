#include "desktop/services/poster_store.h"

#include "desktop/text/qt_strings.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>

namespace champion::services {

/// Another build of the program may draw differently, so its date is part of the name.
os::Path PosterStore::file_for(const QByteArray& subject) const {
    const qint64 built =
        QFileInfo(QCoreApplication::applicationFilePath()).lastModified().toSecsSinceEpoch();
    return folder_ /
           QCryptographicHash::hash(subject + QByteArray::number(built), QCryptographicHash::Sha1)
               .toHex()
               .toStdString();
}

std::string PosterStore::find(const QByteArray& subject) const {
    constexpr std::size_t largest = std::size_t{160} << 20; // An 8K screen.
    return os::read_file(file_for(subject), largest).value_or("");
}

void PosterStore::keep(const QByteArray& subject, const QByteArray& poster) {
    constexpr qsizetype most_kept = 3;
    writer_.post([file = file_for(subject), poster] {
        (void)os::replace_file(
            file, {poster.data(), static_cast<std::size_t>(poster.size())}); // It is only a cache.
        QDir folder(path_text(file.parent_path()));
        for (const QString& old : folder.entryList(QDir::Files, QDir::Time).mid(most_kept)) {
            folder.remove(old);
        }
    });
}

} // namespace champion::services
