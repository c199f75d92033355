#include "words/words.h"

#include <QCoreApplication>
#include <QFile>

namespace champion {

QString translated(const Message& message) {
    return to_qt(message.translated([](const char* context, const char* text, int count) {
        return QCoreApplication::translate(context, text, nullptr, count).toStdString();
    }));
}

QString to_qt(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text.begin(), text.end()));
}

QString path_text(const std::filesystem::path& path) {
    return QFile::decodeName(path.c_str());
}

std::filesystem::path to_path(const QString& text) {
    return QFile::encodeName(text).toStdString();
}

} // namespace champion
