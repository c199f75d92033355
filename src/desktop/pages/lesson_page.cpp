#include "activities/learn/ending_task.h"
#include "activities/learn/position_trainer.h"
#include "desktop/pages/document.h"
#include "desktop/pages/html.h"
#include "desktop/pages/pages.h"

namespace champion::pages {

QString prose_of(const lessons::Block& block) {
    using Kind = lessons::Block::Kind;
    const QString text = html_of(block.text);
    if (block.kind == Kind::item) {
        return side_by_side("&nbsp;•", 20, element("p", text, "last"), "row");
    }
    return text.isEmpty() ? text : element("p", text, block.kind == Kind::heading ? "heading" : "");
}

QString Pages::lesson(const lessons::Lesson& lesson) const {
    const Address chapter{Address::Kind::chapter, {}, lesson.chapter};
    QString html =
        element("p", link_to(chapter, escaped(guide_.chapters[lesson.chapter - 1].title)),
                "above") +
        element("p", escaped(lesson.title), "title");
    for (const lessons::Block& each : lesson.blocks) {
        html += block(lesson, each);
    }
    return html + neighbours(lesson);
}

QString Pages::block(const lessons::Lesson& lesson, const lessons::Block& block) const {
    using Kind = lessons::Block::Kind;
    if (block.kind == Kind::diagram) {
        Address address{Address::Kind::move, QString::fromStdString(lesson.id), block.index,
                        lesson.passages[block.index].line.moves().size()};
        const QString picture = diagram(address, thumbnail_side);
        address.name.clear();
        return side_by_side(link_to(address, picture), thumbnail_side + 14,
                            element("p", html_of(block.text), "last"));
    }
    if (block.kind == Kind::exercise) {
        const lessons::Exercise& exercise = lesson.exercises[block.index];
        const QString heading =
            block.index == 0 ? element("p", tr("Exercises"), "heading") : QString();
        return heading + side_by_side(tick(progress_.has_solved(lesson, exercise), block.index + 1),
                                      number_width,
                                      link_to({Address::Kind::exercise, {}, block.index},
                                              escaped(exercise.prompt)),
                                      "box");
    }
    return block.kind == Kind::trainer ? trainer(lesson, block) : prose_of(block);
}

QString Pages::trainer(const lessons::Lesson& lesson, const lessons::Block& block) const {
    using Kind = lessons::Trainer::Kind;
    const lessons::Trainer& trainer = lesson.trainers[block.index];
    const auto start = [&](const QString& label, std::size_t side = 0) {
        return link_to({Address::Kind::trainer, {}, block.index, side}, label, "strong");
    };
    QString links = start(tr("Start the drill"));
    if (trainer.kind == Kind::opening) {
        links = start(tr("Drill it with White")) + " &nbsp;·&nbsp; " +
                start(tr("Drill it with Black"), 1);
    } else if (trainer.is_an_ending()) {
        const bool is_set = trainer.kind == Kind::play_out;
        const bool is_to_win =
            is_set ? trainer.aim == lessons::Aim::win : trainer.kind == Kind::win_ending;
        links = start(is_to_win ? tr("Play to win") : tr("Play to draw"));
        if (const auto done =
                progress_.endings_done.find(is_set ? learn::PositionTrainer::key_of(lesson)
                                                   : learn::EndingTask::key_of(trainer));
            done != progress_.endings_done.end()) {
            links += "&nbsp; " + element("span", tr("✓ × %1").arg(done->second), "done");
        }
    }
    return (block.index == 0 ? element("p", tr("Practice"), "heading") : QString()) +
           side_by_side(element("span", "▸", "muted"), number_width,
                        html_of(block.text) + "<br>" + links, "box");
}

QString Pages::neighbours(const lessons::Lesson& lesson) const {
    QString html = element("p", "", "heading");
    if (&lesson != &guide_.lessons.back()) {
        html = element("p", tr("Next: %1").arg(link_to(*std::next(&lesson))), "heading");
    }
    if (&lesson != &guide_.lessons.front()) {
        html += element("p", tr("Before this: %1").arg(link_to(*std::prev(&lesson))), "above");
    }
    return html;
}

} // namespace champion::pages
