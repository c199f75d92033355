// How a page looks: its sizes and spaces, and its colours, which all come from the palette.
#pragma once

#include <QPalette>
#include <QTextCharFormat>

class QTextDocument;

namespace champion::help {

/// Restyles what `setMarkdown` made, and changes none of its text.
void typeset(QTextDocument& document, const QPalette& palette);

/// The text's colour, thinned to that strength.
QColor thinned_text(const QPalette& palette, float strength);

/// For a word that a search has found.
QTextCharFormat found_format(const QPalette& palette);

/// Whether the font's size is in points or in pixels.
QFont scaled(QFont font, qreal factor);

} // namespace champion::help
