#include "print/score_sheet.h"

namespace champion::print {

void paint_score_sheet(QPagedPaintDevice& /*device*/, const Sheet& /*sheet*/) {}

QByteArray score_sheet_pdf(const Sheet& /*sheet*/) {
    return {};
}

} // namespace champion::print
