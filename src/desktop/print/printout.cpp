#include "desktop/print/printout.h"

#include <QBuffer>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>
#include <algorithm>
#include <array>
#include <utility>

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

void print_to(QPagedPaintDevice& device, const Printout& printout) {
    const auto write = [&device](int count, const PageWriter::PaintPage& paint_page) {
        QPainter painter;
        if (!painter.begin(&device)) {
            return;
        }
        painter.scale(device.logicalDpiX() / 72.0, device.logicalDpiY() / 72.0);
        const QPageRanges wanted = device.pageRanges();
        bool is_blank = true;
        for (int number = 1; number <= count; ++number) {
            if (!wanted.isEmpty() && !wanted.contains(number)) {
                continue;
            }
            if (!std::exchange(is_blank, false) && !device.newPage()) {
                return;
            }
            painter.save();
            paint_page(painter, number);
            painter.restore();
        }
    };
    printout.paint({device.pageLayout(), write});
}

QByteArray pdf_of(const Printout& printout) {
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter writer(&file);
    writer.setPageSize(local_paper());
    writer.setTitle(printout.title);
    writer.setCreator(QStringLiteral("Champion Chess"));
    print_to(writer, printout);
    return file.data();
}

std::vector<QPicture> preview_of(const Printout& printout, const QPageLayout& layout) {
    std::vector<QPicture> pages;
    const auto write = [&](int count, const PageWriter::PaintPage& paint_page) {
        for (int number = 1; number <= count; ++number) {
            QPainter painter(&pages.emplace_back());
            painter.translate(layout.paintRect(QPageLayout::Point).topLeft());
            paint_page(painter, number);
        }
    };
    printout.paint({layout, write});
    return pages;
}

} // namespace champion::print
