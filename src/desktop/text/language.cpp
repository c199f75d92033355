#include "desktop/text/language.h"

#include "core/os/places.h"
#include "desktop/text/qt_strings.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace champion {
namespace {

constexpr QLatin1String file_prefix("champion-chess_");

QDir translations_folder() {
    return path_text(os::installed_files() / "translations");
}

/// QTranslator goes on from "pt_BR" to "pt" by itself.
QTranslator* install(const QString& file, const QString& folder = {}) {
    auto translator = std::make_unique<QTranslator>(QCoreApplication::instance());
    if (!translator->load(file, folder)) {
        return nullptr;
    }
    QCoreApplication::installTranslator(translator.get());
    return translator.release();
}

bool speak(QString name) {
    if (QLocale(name).language() == QLocale::English) {
        return true;
    }
    const QTranslator* ours = name.endsWith(".qm") ? install(name)
                                                   : install(file_prefix + name.replace('-', '_'),
                                                             translations_folder().path());
    if (ours) { // Qt's own dialogs follow, and stay English while the rest does.
        install("qtbase_" + ours->language(), QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }
    return ours != nullptr;
}

std::vector<Message> languages_here() {
    std::vector names{Message::verbatim("en")};
    for (const QFileInfo& file : translations_folder().entryInfoList({file_prefix + "*.qm"})) {
        names.push_back(Message::verbatim(file.baseName().mid(file_prefix.size()).toStdString()));
    }
    return names;
}

} // namespace

Expected<void> use_language(const QString& name) {
    for (const QString& each :
         name.isEmpty() ? QLocale().uiLanguages() << "en" : QStringList(name)) {
        if (speak(each)) {
            return {};
        }
    }
    return failure(phrase("Launch", "There is no translation “%1”. The languages here: %2.")
                       .with(name.toStdString(), listed(languages_here())));
}

} // namespace champion
