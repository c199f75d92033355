#include "desktop/pages/printed_chapter.h"

#include "chess/notation/move_writer.h"
#include "desktop/pages/html.h"
#include "desktop/pages/pages.h"
#include "desktop/pages/paper.h"

namespace champion::pages {
namespace {

struct Print {
    Q_DECLARE_TR_FUNCTIONS(Print)
};

/// Three abreast, each over its question.
QString exercises_of(const lessons::Lesson& lesson) {
    constexpr std::size_t abreast = 3;
    const std::size_t count = lesson.exercises.size();
    QString html;
    for (std::size_t first = 0; first < count; first += abreast) {
        html += R"(<table width="100%"><tr>)";
        for (std::size_t index = first; index < first + abreast; ++index) {
            html += R"(<td width="33%" style="padding-right: 12px">)";
            if (index < count) {
                const lessons::Exercise& exercise = lesson.exercises[index];
                const QString question = exercise.start.turn() == Color::white
                                             ? Print::tr("%1. White to move. %2")
                                             : Print::tr("%1. Black to move. %2");
                html += diagram({Address::Kind::exercise, QString::fromStdString(lesson.id), index},
                                printed_side) +
                        "<br>" +
                        element("span",
                                question.arg(QString::number(index + 1), escaped(exercise.prompt)),
                                "small");
            }
            html += "</td>";
        }
        html += "</tr></table>";
    }
    return html;
}

QString on_paper(const lessons::Lesson& lesson) {
    using Kind = lessons::Block::Kind;
    QString html = element("p", "<br>" + escaped(lesson.title), "title");
    for (const lessons::Block& block : lesson.blocks) {
        if (block.kind == Kind::diagram) {
            const Address address{Address::Kind::move, QString::fromStdString(lesson.id),
                                  block.index};
            html += side_by_side(diagram(address, printed_side), printed_side + 16,
                                 element("p", html_of(block.text), "last"));
        } else if (block.kind != Kind::exercise && block.kind != Kind::trainer) {
            html += prose_of(block);
        }
    }
    return html + exercises_of(lesson);
}

QString solutions_of(const lessons::Lesson& lesson) {
    QString html = lesson.exercises.empty() ? "" : element("p", escaped(lesson.title), "heading");
    std::size_t number = 0;
    for (const lessons::Exercise& exercise : lesson.exercises) {
        html +=
            side_by_side(QString::number(++number), 24,
                         element("b", escaped(numbered_moves(exercise.start, exercise.solution))) +
                             " " + escaped(exercise.moral),
                         "row");
    }
    return html;
}

} // namespace

void print_chapter(const print::PageWriter& writer, const lessons::Guide& guide,
                   std::size_t number) {
    const lessons::Chapter& chapter = guide.chapters.at(number - 1);
    QString html = element("p", Print::tr("Chapter %1").arg(number), "above") +
                   element("p", escaped(chapter.title), "chapter") +
                   element("p", escaped(chapter.summary), "muted");
    QString solutions = element("p", "<br>" + Print::tr("Solutions"), "title");
    for (const lessons::Lesson& lesson : guide.lessons) {
        if (lesson.chapter == number) {
            html += on_paper(lesson);
            solutions += solutions_of(lesson);
        }
    }
    print_html(writer, html + solutions, scenes_of(guide));
}

} // namespace champion::pages
