#include "desktop/pages/printed_review.h"

#include "activities/common/move_list.h"
#include "desktop/pages/html.h"
#include "desktop/pages/paper.h"
#include "desktop/text/qt_strings.h"
#include "teaching/coach/annotation.h"
#include "teaching/coach/summary.h"

#include <QCoreApplication>

namespace champion::pages {
namespace {

struct ReviewPrint {
    Q_DECLARE_TR_FUNCTIONS(ReviewPrint)
};

QString in_html(const Message& message) {
    return translated(message).toHtmlEscaped();
}

QString heading_of(const Game& game, const coach::Review& review, Color seen_by) {
    const auto player = [&](const char* tag, const QString& unknown) {
        return game.tags.known(tag).empty() ? unknown : escaped(game.tags.known(tag));
    };
    QStringList facts{escaped(game.tags.known("Event")), escaped(game.tags.known("Site")),
                      date_in_words(to_qt(game.tags.known("Date"))).toHtmlEscaped()};
    facts.removeAll(QString());
    QString html =
        element("p", facts.join(" · "), "above") +
        element("p",
                ReviewPrint::tr("%1 – %2").arg(player("White", ReviewPrint::tr("White")),
                                               player("Black", ReviewPrint::tr("Black"))),
                "title");
    if (const auto [white, black] = review.accuracy().values; white && black) {
        html += element("p",
                        ReviewPrint::tr("Accuracy: White %1%, Black %2%")
                            .arg(qRound(*white))
                            .arg(qRound(*black)),
                        "muted");
    }
    if (review.is_finished() && review.plies() > 0) {
        const coach::Summary summary = coach::summarise(review, game, seen_by);
        html += element(
            "p", in_html(summary.text() + summary.remark_on_phases() + summary.remark_on_time()));
        html += element("p", ReviewPrint::tr("Judged by %1").arg(escaped(review.judge())), "muted");
    }
    return html;
}

/// The position before the move, with the move in red and the best one in blue.
board::Scene scene_at(const coach::Review& review, std::size_t ply, Color seen_by) {
    const coach::Appraisal& appraisal = *review.appraisal(ply);
    return {.resting = review.game().position_after(ply).placement(),
            .marks = {.arrows = {{appraisal.move.from(), appraisal.move.landing(),
                                  Arrow::Meaning::danger},
                                 {appraisal.best.from(), appraisal.best.landing()}}},
            .viewpoint = {.turn = seen_by == Color::white ? 0.0F : 180.0F}};
}

QString verdict_on(const coach::Review& review, std::size_t ply) {
    const coach::Appraisal& appraisal = *review.appraisal(ply);
    const Position before = review.game().position_after(ply);
    const std::vector<Move>& best = review.opinion(ply)->variation;
    const std::string line =
        numbered_moves(before, std::span(best).first(std::min<std::size_t>(best.size(), 6)));
    const QString words =
        element("p",
                element("b", in_html(phrase("Coach", "%1 · %2")
                                         .with(numbered_move(before, appraisal.move),
                                               name_of(appraisal.grade)))) +
                    "<br>" + in_html(appraisal.remark.text),
                "last") +
        element("p", ReviewPrint::tr("Best: %1").arg(escaped(line)), "small");
    return side_by_side(diagram({Address::Kind::move, {}, ply}, printed_side), printed_side + 16,
                        words);
}

/// A comment, or a bracket of a variation.
void add_aside(QString& html, const ListEntry& entry) {
    using Kind = ListEntry::Kind;
    if (entry.kind == Kind::close_variation) {
        html = html.trimmed() + ") ";
    } else {
        html += entry.kind == Kind::comment ? escaped(entry.text).replace('\n', "<br>") + ' ' : "(";
    }
}

} // namespace

void print_review(QPagedPaintDevice& device, const Game& game, const coach::Review& review,
                  Color seen_by) {
    using Kind = ListEntry::Kind;
    QString html = heading_of(game, review, seen_by) + "<p>";
    std::size_t ply = 0;
    bool needs_number = true;
    for (const ListEntry& entry :
         list_moves(coach::with_grades(game, review).tree, game.tree.size(), {})) {
        if (entry.kind != Kind::move) {
            add_aside(html, entry);
            needs_number = true;
            continue;
        }
        const bool is_white = entry.mover == Color::white;
        QString move = escaped(entry.text).replace(u'-', u'‑');
        if (std::exchange(needs_number, false) || is_white) {
            move.prepend(QString::number(entry.number) + (is_white ? ".&nbsp;" : "…&nbsp;"));
        }
        html += (entry.depth == 0 ? element("b", move) : move) + ' ';
        if (entry.depth > 0 || ply == review.plies()) {
            continue;
        }
        if (const auto& appraisal = review.appraisal(ply);
            appraisal && appraisal->grade >= coach::Grade::mistake) {
            html += "</p>" + verdict_on(review, ply) + "<p>";
            needs_number = true;
        }
        ++ply;
    }
    html += element("b", escaped(score_text(game.result))) + "</p>";
    print_html(device, html,
               [&](const Address& address) { return scene_at(review, address.index, seen_by); });
}

} // namespace champion::pages
