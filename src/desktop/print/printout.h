// Anything that can be put on paper, and the same as a PDF file.
#pragma once

#include <QByteArray>
#include <QPageSize>
#include <QString>
#include <functional>

class QPagedPaintDevice;

namespace champion::print {

struct Printout {
    QString title;
    /// May be called on any thread, and more than once.
    std::function<void(QPagedPaintDevice&)> paint;
};

/// Letter where the locale's country uses it, and A4 elsewhere.
QPageSize local_paper();

/// On the local paper.
QByteArray pdf_of(const Printout& printout);

} // namespace champion::print
