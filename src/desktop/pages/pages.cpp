#include "desktop/pages/pages.h"

#include "chess/notation/move_writer.h"
#include "chess/openings/openings.h"
#include "desktop/pages/html.h"
#include "teaching/lessons/search.h"

#include <map>

namespace champion::pages {
namespace {

QString entry_of(const lessons::Term& term) {
    return element("p", element("b", escaped(term.name)) + html_of(term.meaning));
}

} // namespace

QString Pages::html(const Address& page) const {
    using Kind = Address::Kind;
    if (const lessons::Lesson* named = guide_.lesson(page.name.toStdString());
        page.kind == Kind::lesson && named != nullptr) {
        return lesson(*named);
    }
    switch (page.kind) {
    case Kind::chapter: return chapter(page.index);
    case Kind::glossary: return glossary();
    case Kind::openings: return openings();
    case Kind::trainers: return trainers();
    case Kind::search: return findings(page.name);
    default: return contents();
    }
}

QString Pages::tick(bool is_done, std::size_t number) {
    return is_done ? element("span", "✓", "done")
                   : element("span", QString::number(number), "muted");
}

QString Pages::contents() const {
    const lessons::Lesson* last = guide_.lesson(progress_.last_lesson);
    while (last != nullptr && last != &guide_.lessons.back() && progress_.has_finished(*last)) {
        last = std::next(last);
    }
    QString html = element("p", tr("The Guide"), "title");
    html += element("p", last != nullptr
                             ? tr("Go on with %1.").arg(link_to(*last))
                             : tr("New to chess? Begin with %1.").arg(link_to(guide_.lessons[0])));
    html += element(
        "p", link_to({Address::Kind::trainers}, tr("Drills and trainers")) + " &nbsp;·&nbsp; " +
                 link_to({Address::Kind::openings}, tr("Index of openings")) + " &nbsp;·&nbsp; " +
                 link_to({Address::Kind::glossary}, tr("Glossary")));
    for (std::size_t number = 1; number <= guide_.chapters.size(); ++number) {
        const lessons::Chapter& each = guide_.chapters[number - 1];
        const auto lessons = std::ranges::count(guide_.lessons, number, &lessons::Lesson::chapter);
        const auto done = std::ranges::count_if(guide_.lessons, [&](const lessons::Lesson& lesson) {
            return lesson.chapter == number && progress_.has_finished(lesson);
        });
        const QString tally =
            done == 0 ? tr("%n lessons", nullptr, static_cast<int>(lessons))
                      : tr("%1 of %n lessons done", nullptr, static_cast<int>(lessons)).arg(done);
        html += side_by_side(
            tick(done == lessons, number), number_width,
            link_to({Address::Kind::chapter, {}, number}, escaped(each.title), "strong") +
                "&nbsp; " + element("span", tally, "small") + "<br>" +
                element("span", escaped(each.summary), "small"),
            "box");
    }
    return html;
}

QString Pages::chapter(std::size_t number) const {
    const lessons::Chapter& chapter = guide_.chapters.at(number - 1);
    QString html = element("p", tr("Chapter %1").arg(number), "above") +
                   element("p", escaped(chapter.title), "title") +
                   element("p", escaped(chapter.summary));
    std::size_t count = 0;
    for (const lessons::Lesson& lesson : guide_.lessons) {
        if (lesson.chapter != number) {
            continue;
        }
        const QString tally =
            tr("%1 of %2 solved").arg(progress_.solved_in(lesson)).arg(lesson.exercises.size());
        html += side_by_side(tick(progress_.has_finished(lesson), ++count), number_width,
                             link_to(lesson) + "&nbsp; " +
                                 element("span", lesson.exercises.empty() ? "" : tally, "small"),
                             "box");
    }
    return html +
           element("p", link_to({Address::Kind::print}, tr("Print this chapter")), "heading");
}

QString Pages::glossary() const {
    QString html = element("p", tr("Glossary"), "title");
    for (const lessons::Term& term : guide_.glossary) {
        html += entry_of(term);
    }
    return html;
}

QString Pages::openings() const {
    std::map<std::string, QString> entries;
    for (const lessons::Lesson& lesson : guide_.lessons) {
        QString lines;
        for (const lessons::MainLine& main_line : lesson.main_lines) {
            Line line;
            std::ranges::for_each(main_line.moves, [&](Move move) { line.play(move); });
            const openings::Opening* opening = openings::opening_of(line);
            lines += side_by_side(
                element("span", escaped(opening != nullptr ? opening->eco : ""), "muted"), 44,
                escaped(main_line.name) + "<br>" +
                    element("span", escaped(numbered_moves(Position(), main_line.moves)), "small"),
                "row");
        }
        if (!lines.isEmpty()) {
            const std::string& title = lesson.title;
            entries[title.starts_with("The ") ? title.substr(4) : title] =
                element("p", link_to(lesson), "heading") + lines;
        }
    }
    QString html = element("p", tr("Index of openings"), "title");
    for (const auto& [title, entry] : entries) {
        html += entry;
    }
    return html;
}

QString Pages::trainers() const {
    QString html =
        element("p", tr("Drills and trainers"), "title") +
        element("p", tr("Each is at the foot of its lesson. Puzzles are in Review (F8)."));
    std::size_t chapter = 0;
    for (const lessons::Lesson& lesson : guide_.lessons) {
        if (lesson.trainers.empty()) {
            continue;
        }
        if (std::exchange(chapter, lesson.chapter) != lesson.chapter) {
            html += element("p", escaped(guide_.chapters[chapter - 1].title), "heading");
        }
        html += side_by_side(element("span", "▸", "muted"), number_width, link_to(lesson), "box");
    }
    return html;
}

QString Pages::findings(const QString& query) const {
    const lessons::Findings found = lessons::search(guide_, query.toStdString());
    if (found.terms.empty() && found.lessons.empty()) {
        return element("p", tr("Nothing in the guide matches “%1”.").arg(query.toHtmlEscaped()),
                       "muted");
    }
    QString html = element("p", tr("Found in the guide"), "title");
    for (const lessons::Term* term : found.terms) {
        html += entry_of(*term);
    }
    for (const lessons::Hit& hit : found.lessons) {
        html += side_by_side(
            element("span", QString::number(hit.lesson->chapter), "muted"), number_width,
            link_to(*hit.lesson) + "<br>" + element("span", escaped(hit.context), "small"), "box");
    }
    return html;
}

} // namespace champion::pages
