#include "desktop/text/qt_strings.h"

#include <QCoreApplication>
#include <QDate>
#include <QLocale>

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
    return to_qt(path.string());
}

std::filesystem::path to_path(const QString& text) {
    return text.toStdString();
}

QString score_in_print(std::string_view score) {
    return to_qt(score).replace("1/2", "½").replace('-', u'–');
}

QString date_in_words(const QString& date) {
    const QLocale locale;
    if (const QDate day = QDate::fromString(date, u"yyyy.MM.dd"); day.isValid()) {
        return locale.toString(day, QLocale::LongFormat);
    }
    if (const QDate month = QDate::fromString(date, u"yyyy.MM.??"); month.isValid()) {
        return locale.standaloneMonthName(month.month()) + u' ' + date.first(4);
    }
    return date.endsWith(u".??.??") ? date.section(u'.', 0, 0) : date;
}

QString date_in_short(const QString& date) {
    const QDate day = QDate::fromString(date, u"yyyy.MM.dd");
    return day.isValid()
               ? QLocale().toString(day, QCoreApplication::translate("Dates", "d MMM yyyy",
                                                                     "The format of a date"))
               : date_in_words(date).remove(u'?');
}

} // namespace champion
