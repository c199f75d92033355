#include "desktop/pages/printed_game.h"

#include "activities/common/outline.h"
#include "chess/game/comment.h"
#include "chess/game/glyphs.h"
#include "chess/openings/openings.h"
#include "chess/rules/names.h"
#include "desktop/pages/html.h"
#include "desktop/pages/paper.h"
#include "desktop/text/qt_strings.h"
#include "teaching/coach/summary.h"

#include <QCoreApplication>

namespace champion::pages {
namespace {

QString in_html(const Message& message) {
    return translated(message).toHtmlEscaped();
}

class GameTypesetter {
    Q_DECLARE_TR_FUNCTIONS(GameTypesetter)

public:
    explicit GameTypesetter(const PrintedGame& printed)
        : printed_(printed), tree_(printed.game.tree) {
        add_heading();
        if (tree_.start() != Position() ||
            !drawings_in(tree_.notes(NodeId::root).comment).empty()) {
            add_diagram(NodeId::root, tr("%1 to move").arg(in_html(name_of(tree_.start().turn()))));
        }
        for (const MoveRun& run : outline_of(tree_)) {
            add_run(run);
        }
        if (printed.game.result != Result::unfinished) {
            html_ += element("p", element("b", result()));
        }
        add_summary();
    }

    const QString& html() const { return html_; }
    const board::Scene& scene(std::size_t index) const { return scenes_.at(index); }

private:
    QString tag(std::string_view name) const { return escaped(printed_.game.tags.known(name)); }
    QString result() const { return score_in_print(score_text(printed_.game.result)); }

    QString player(Color side) const {
        const std::string colour = side == Color::white ? "White" : "Black";
        const QString name = tag(colour).isEmpty() ? in_html(name_of(side)) : tag(colour);
        return tag(colour + "Elo").isEmpty() ? name : tr("%1 (%2)").arg(name, tag(colour + "Elo"));
    }

    void add_heading() {
        const bool is_study =
            tag("White").isEmpty() && tag("Black").isEmpty() && !tag("Event").isEmpty();
        const openings::Opening* opening = openings::opening_of(tree_.line_to(tree_.end_of_line()));
        QStringList facts{is_study ? QString() : tag("Event"),
                          tag("Round").isEmpty() ? QString() : tr("Round %1").arg(tag("Round")),
                          tag("Site"),
                          date_in_words(to_qt(printed_.game.tags.known("Date"))).toHtmlEscaped()};
        facts.removeAll(QString());
        html_ += element("p", facts.join(" · "), "above") +
                 element("p",
                         is_study ? tag("Event")
                                  : tr("%1 – %2").arg(player(Color::white), player(Color::black)),
                         "title");
        if (opening != nullptr) {
            html_ += element("p", escaped(opening->name + " (" + opening->eco + ")"), "above");
        }
        html_ += "<hr>";
    }

    void add_summary() {
        const auto& review = printed_.review;
        if (!review || !review->is_finished() || review->plies() == 0) {
            return;
        }
        const coach::Summary summary = coach::summarise(*review, printed_.game, printed_.seen_by);
        html_ += element("p", tr("The coach's summary"), "heading") +
                 element("p", in_html(summary.text() + summary.remark_on_phases() +
                                      summary.remark_on_time()));
        QStringList facts{tr("Judged by %1").arg(escaped(review->judge()))};
        if (const auto [white, black] = review->accuracy().values; white && black) {
            facts.prepend(
                tr("Accuracy: White %1%, Black %2%").arg(qRound(*white)).arg(qRound(*black)));
        }
        html_ += element("p", facts.join(" · "), "small");
    }

    void add_run(const MoveRun& run) {
        depth_ = run.depth;
        add_comment(run.moves == 0 ? tree_.notes(NodeId::root).comment : "");
        Position position = tree_.position_at(tree_.parent(run.first));
        NodeId node = run.first;
        for (std::size_t index = 0; index < run.moves; ++index) {
            add_move(node, position);
            position = position.after_move_or_pass(tree_.move(node));
            node = tree_.continuation(node).value_or(node);
        }
        end_paragraph();
    }

    void add_move(NodeId node, const Position& before) {
        const Notes& notes = tree_.notes(node);
        add_comment(notes.preface);
        const bool is_white = before.turn() == Color::white;
        const QString number =
            QString::number(before.move_number()) + (is_white ? ".&nbsp;" : "…&nbsp;");
        const QString move =
            escaped(with_signs(write_move(before, tree_.move(node), printed_.style), notes.glyphs))
                .replace(u'-', u'‑')
                .replace(' ', "&nbsp;");
        const QString text = std::exchange(needs_number_, false) || is_white ? number + move : move;
        paragraph_ += (depth_ == 0 ? element("b", text) : text) + ' ';
        if (wants_diagram(notes)) {
            add_diagram(node, tr("After %1").arg(number + move));
        }
        add_comment(notes.comment);
        const std::size_t ply = tree_.ply(node) - 1;
        if (const auto& review = printed_.review;
            depth_ == 0 && review && ply < review->plies() && review->appraisal(ply) &&
            review->appraisal(ply)->grade >= coach::Grade::mistake) {
            add_verdict(*review, ply);
        }
    }

    void add_comment(std::string_view comment) {
        if (const std::string words = words_in(comment); !words.empty()) {
            paragraph_ += (depth_ == 0 ? escaped(words) : element("i", escaped(words)))
                              .replace('\n', "<br>") +
                          ' ';
            needs_number_ = true;
        }
    }

    void end_paragraph() {
        constexpr int deepest_indent = 8;
        if (!paragraph_.isEmpty()) {
            html_ +=
                QStringLiteral(
                    R"(<p style="margin-left: %1px; margin-top: 4px; margin-bottom: 4px">%2</p>)")
                    .arg(QString::number(20 * std::min(depth_, deepest_indent)),
                         std::exchange(paragraph_, {}));
        }
        needs_number_ = true;
    }

    QString picture(const Position& position, std::vector<Arrow> arrows, int side) {
        scenes_.push_back(
            {.resting = position.placement(),
             .marks = {.arrows = std::move(arrows)},
             .viewpoint = {.turn = printed_.seen_by == Color::white ? 0.0F : 180.0F}});
        return diagram({Address::Kind::move, {}, scenes_.size() - 1}, side);
    }

    /// In a table, so that it stays on one page with its caption.
    void add_diagram(NodeId node, const QString& caption) {
        constexpr int side = 230;
        end_paragraph();
        html_ += R"(<table width="100%"><tr><td align="center">)" +
                 picture(tree_.position_at(node), drawings_in(tree_.notes(node).comment), side) +
                 "<br>" + element("span", caption, "small") + "</td></tr></table>";
    }

    /// The position before the move, with the move in red and the best one in blue.
    void add_verdict(const coach::Review& review, std::size_t ply) {
        const coach::Appraisal& appraisal = *review.appraisal(ply);
        const Position before = review.game().position_after(ply);
        const Message verdict = phrase("Coach", "%1 · %2")
                                    .with(numbered_move(before, appraisal.move, printed_.style),
                                          name_of(appraisal.grade));
        const QString words =
            element("p", tr("The coach"), "above") +
            element("p", element("b", in_html(verdict)) + "<br>" + in_html(appraisal.remark.text),
                    "last") +
            element("p", in_html(appraisal.remark.detail), "small");
        end_paragraph();
        html_ += side_by_side(
            picture(before,
                    {{appraisal.move.from(), appraisal.move.landing(), Arrow::Meaning::danger},
                     {appraisal.best.from(), appraisal.best.landing()}},
                    printed_side),
            printed_side + 16, words);
    }

    const PrintedGame& printed_;
    const GameTree& tree_;
    QString html_;
    std::vector<board::Scene> scenes_;
    QString paragraph_;
    int depth_ = 0;
    bool needs_number_ = true;
};

} // namespace

void print_game(const print::PageWriter& writer, const PrintedGame& printed) {
    const GameTypesetter typesetter(printed);
    print_html(writer, typesetter.html(),
               [&](const Address& address) { return typesetter.scene(address.index); });
}

} // namespace champion::pages
