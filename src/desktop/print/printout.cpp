#include "desktop/print/printout.h"

#include <QBuffer>
#include <QLocale>
#include <QPdfWriter>
#include <algorithm>
#include <array>

namespace champion::print {

QPageSize local_paper() {
    constexpr std::array letter_countries{
        QLocale::Belize,       QLocale::Canada,     QLocale::Chile,       QLocale::Colombia,
        QLocale::CostaRica,    QLocale::ElSalvador, QLocale::Guatemala,   QLocale::Mexico,
        QLocale::Nicaragua,    QLocale::Panama,     QLocale::Philippines, QLocale::PuertoRico,
        QLocale::UnitedStates, QLocale::Venezuela,
    };
    const bool uses_letter = std::ranges::count(letter_countries, QLocale().territory()) > 0;
    return {uses_letter ? QPageSize::Letter : QPageSize::A4};
}

QByteArray pdf_of(const Printout& printout) {
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter writer(&file);
    writer.setPageSize(local_paper());
    writer.setTitle(printout.title);
    writer.setCreator(QStringLiteral("Champion Chess"));
    printout.paint(writer);
    return file.data();
}

} // namespace champion::print
