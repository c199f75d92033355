// Anything that can be put on paper, and the same as a PDF file or a preview.
#pragma once

#include <QByteArray>
#include <QPageLayout>
#include <QPicture>
#include <QString>
#include <functional>
#include <vector>

class QPagedPaintDevice;

namespace champion::print {

/// Where a printout's pages go.
struct PageWriter {
    /// Pages are numbered from 1. The painter's unit is the point, and its origin is the corner of
    /// the layout's `paintRect`.
    using PaintPage = std::function<void(QPainter&, int number)>;

    QPageLayout layout;
    /// Has each page that is wanted painted, out of so many. It is called once.
    std::function<void(int count, const PaintPage&)> write;
};

struct Printout {
    QString title;
    /// May be called on any thread, and more than once.
    std::function<void(const PageWriter&)> paint;
};

/// Letter where the locale's country uses it, and A4 elsewhere.
QPageSize local_paper();

/// If the device has a range of pages, only those are painted.
void print_to(QPagedPaintDevice& device, const Printout& printout);

/// On the local paper.
QByteArray pdf_of(const Printout& printout);

/// Each page, in points from the corner of the paper.
std::vector<QPicture> preview_of(const Printout& printout, const QPageLayout& layout);

} // namespace champion::print
