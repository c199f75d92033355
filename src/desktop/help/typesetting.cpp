#include "desktop/help/typesetting.h"

#include <QFontInfo>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>

namespace champion::help {
namespace {

constexpr qreal line_spacing_percent = 125;

qreal em_of(const QTextDocument& document) {
    return QFontInfo(document.defaultFont()).pixelSize();
}

/// In ems.
qreal gap_under(const QTextBlock& block) {
    if (block.textList() != nullptr && block.next().textList() != nullptr) {
        return 0.25;
    }
    return block.blockFormat().headingLevel() > 1 ? 0.45 : 0.7;
}

void space_block(const QTextBlock& block) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    const qreal em = em_of(*block.document());
    const bool is_in_table = cursor.currentTable() != nullptr;
    format.setTopMargin(format.headingLevel() > 1 ? 1.6 * em : 0);
    format.setBottomMargin(gap_under(block) * em);
    if (is_in_table) {
        format.setBottomMargin(0);
    } else if (format.headingLevel() == 0) {
        format.setLineHeight(line_spacing_percent, QTextBlockFormat::ProportionalHeight);
    }
    cursor.setBlockFormat(format);
}

QTextCharFormat restyled(QTextCharFormat format, const QTextBlock& block, const QPalette& palette) {
    const QFont body = block.document()->defaultFont();
    if (const int level = block.blockFormat().headingLevel(); level > 0) {
        format = {};
        format.setFont(scaled(body, level == 1 ? 1.8 : 1.25));
        format.setFontWeight(QFont::DemiBold);
    } else if (format.isAnchor()) {
        format.setForeground(palette.link());
        format.setFontUnderline(true);
    } else if (format.fontFixedPitch() || format.hasProperty(QTextFormat::FontFamilies)) {
        // Keys and moves are marked as code, but look out of place in a typewriter's font.
        format = {};
        format.setFontWeight(QFont::Medium);
        format.setBackground(thinned_text(palette, 0.1f));
    } else if (format.fontWeight() > QFont::Normal) {
        format.setFontWeight(QFont::DemiBold);
    }
    return format;
}

void style_text(const QTextBlock& block, const QPalette& palette) {
    for (const QTextLayout::FormatRange& run : block.textFormats()) {
        QTextCursor cursor(block);
        cursor.setPosition(block.position() + run.start);
        cursor.setPosition(cursor.position() + run.length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(restyled(run.format, block, palette));
    }
}

/// A rule under each row, and no box around the cells.
void rule_table(QTextTable& table, const QPalette& palette) {
    const qreal em = em_of(*table.document());
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setTopMargin(0.2 * em);
    format.setBottomMargin(em);
    table.setFormat(format);

    for (int row = 0; row < table.rows(); ++row) {
        QTextTableCellFormat cell;
        cell.setPadding(0.4 * em);
        cell.setLeftPadding(0);
        cell.setRightPadding(1.3 * em);
        cell.setBottomBorder(1);
        cell.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        cell.setBottomBorderBrush(thinned_text(palette, row == 0 ? 0.45f : 0.15f));
        for (int column = 0; column < table.columns(); ++column) {
            table.cellAt(row, column).setFormat(cell);
        }
    }
}

} // namespace

void typeset(QTextDocument& document, const QPalette& palette) {
    QTextCursor edit(&document);
    edit.beginEditBlock(); // So that it is laid out once, at the end.
    document.setIndentWidth(1.6 * em_of(document));
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        space_block(block);
        style_text(block, palette);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            rule_table(*table, palette);
        }
    }
    edit.endEditBlock();
}

QColor thinned_text(const QPalette& palette, float strength) {
    QColor color = palette.color(QPalette::Text);
    color.setAlphaF(strength);
    return color;
}

QTextCharFormat found_format(const QPalette& palette) {
    QTextCharFormat format;
    format.setBackground(palette.brush(QPalette::Active, QPalette::Highlight));
    format.setForeground(palette.brush(QPalette::Active, QPalette::HighlightedText));
    return format;
}

QFont scaled(QFont font, qreal factor) {
    if (font.pixelSize() > 0) {
        font.setPixelSize(qRound(font.pixelSize() * factor));
    } else {
        font.setPointSizeF(font.pointSizeF() * factor);
    }
    return font;
}

} // namespace champion::help
