#include "desktop/pages/document.h"

#include "activities/common/board/board_state.h"

#include <QTextBlock>
#include <QTextCursor>

namespace champion::pages {
namespace {

QString style_sheet_with(const Inks& inks) {
    return QStringLiteral(R"(
        body { color: %1; }
        p { line-height: 125%; margin-top: 8px; margin-bottom: 8px; }
        p.title { font-size: x-large; font-weight: 600; margin-top: 0; margin-bottom: 4px; }
        p.chapter { font-size: xx-large; font-weight: 600; }
        p.heading { font-size: large; font-weight: 600; margin-top: 16px; margin-bottom: 4px; }
        p.above { font-size: small; color: %2; margin-top: 0; margin-bottom: 0; }
        p.last { margin-top: 0; margin-bottom: 0; }
        .muted { color: %2; }
        .small { font-size: small; color: %2; }
        .done { color: %4; font-weight: 600; }
        a { color: %3; text-decoration: none; }
        a.term { color: %1; text-decoration: underline; }
        a.quiet { color: %1; }
        a.move, a.strong { font-weight: 600; }
        table { margin-top: 10px; margin-bottom: 12px; }
        table.box, table.row { margin-top: 5px; margin-bottom: 0; }
        td.box { background-color: %5; padding: 8px; }
    )")
        .arg(inks.text.name(), inks.muted.name(), inks.accent.name(), inks.done.name(),
             inks.box.name());
}

board::Scene scene_of(const lessons::Lesson& lesson, const Address& address) {
    const bool is_exercise = address.kind == Address::Kind::exercise;
    lessons::Passage passage = is_exercise ? lessons::Passage() : lesson.passages.at(address.index);
    if (is_exercise) {
        const lessons::Exercise& exercise = lesson.exercises.at(address.index);
        passage.line = Line(exercise.start);
        passage.seen_by = exercise.start.turn();
        if (const Move move = exercise.solution.front(); exercise.is_written) {
            passage.marks.arrows = {{move.from(), move.landing()}};
        }
    }
    const Position& position = passage.line.position();
    passage.marks.add(marks_of(passage.overlay, position, passage.seen_by));
    return {.resting = position.placement(),
            .marks = passage.marks,
            .viewpoint = {.turn = passage.seen_by == Color::white ? 0.0F : 180.0F}};
}

/// HTML has no way to ask for a quiet underline.
void soften_underlines(QTextDocument& document, const QColor& ink) {
    std::vector<QTextFragment> underlined;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (auto each = block.begin(); !each.atEnd(); ++each) {
            if (each.fragment().charFormat().fontUnderline()) {
                underlined.push_back(each.fragment());
            }
        }
    }
    QTextCharFormat dotted;
    dotted.setUnderlineStyle(QTextCharFormat::DotLine);
    dotted.setUnderlineColor(ink);
    QTextCursor cursor(&document);
    cursor.beginEditBlock();
    for (const QTextFragment& fragment : underlined) {
        cursor.setPosition(fragment.position());
        cursor.setPosition(fragment.position() + fragment.length(), QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(dotted);
    }
    cursor.endEditBlock();
}

} // namespace

Scenes scenes_of(const lessons::Guide& guide) {
    return [&guide](const Address& address) {
        const lessons::Lesson* lesson = guide.lesson(address.name.toStdString());
        return lesson != nullptr ? scene_of(*lesson, address) : board::Scene();
    };
}

void Document::typeset(const QString& html, const Inks& inks, DiagramStyle diagrams) {
    clear(); // setHtml alone would keep the diagrams of every page that has been seen.
    diagrams_.set_style(diagrams);
    setUndoRedoEnabled(false);
    setIndentWidth(22);
    setDefaultStyleSheet(style_sheet_with(inks));
    setHtml("<body>" + html + "</body>");
    soften_underlines(*this, inks.muted);
}

QVariant Document::loadResource(int /*type*/, const QUrl& name) {
    const QImage picture = diagrams_.draw(scenes_(Address::of(name)));
    addResource(ImageResource, name, picture);
    return picture;
}

} // namespace champion::pages
