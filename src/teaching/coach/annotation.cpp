#include "teaching/coach/annotation.h"

#include "core/base/text.h"
#include "teaching/coach/summary.h"

#include <fmt/format.h>

namespace champion::coach {
namespace {

constexpr std::string_view score_mark = "[%eval ";
constexpr std::string_view annotator = "Champion Chess";

/// As Lichess writes it: for White, in pawns or in moves to mate.
std::string score_command(analysis::Score score, Color side_to_move) {
    const int sign = side_to_move == Color::white ? 1 : -1;
    return score.unit == analysis::Score::Unit::mate
               ? fmt::format("{}#{}]", score_mark, sign * score.value)
               : fmt::format("{}{:.2f}]", score_mark, sign * score.value / 100.0);
}

Message verdict(Grade grade, const Message& reason) {
    return phrase("Coach", "%1. %2").with(name_of(grade), reason);
}

std::string without_score(std::string comment) {
    if (const auto mark = comment.find(score_mark); mark != std::string::npos) {
        comment.erase(mark, std::min(comment.find(']', mark), comment.size()) + 1 - mark);
    }
    return std::string(trimmed(comment));
}

/// An earlier review's words run from its grade to its score.
std::string without_verdict(std::string comment, const InWords& in_words) {
    const std::size_t end = std::min(comment.find(score_mark), comment.size());
    for (const Grade grade : {Grade::inaccuracy, Grade::mistake, Grade::blunder}) {
        if (const auto start = comment.rfind(in_words(verdict(grade, {})), end); start < end) {
            return comment.erase(start, end - start);
        }
    }
    return comment;
}

void add_words(std::string& comment, const std::string& words) {
    if (comment.find(words) == std::string::npos) {
        comment += (comment.empty() ? "" : " ") + words;
    }
}

void add_variation(GameTree& tree, NodeId node, std::span<const Move> moves) {
    constexpr std::size_t longest = 8;
    for (const Move move : moves.first(std::min(moves.size(), longest))) {
        node = tree.find_or_add(node, move);
    }
}

} // namespace

Game with_grades(Game game, const Review& review) {
    const std::vector<NodeId> path = game.tree.path_to(game.tree.end_of_line());
    for (std::size_t ply = 0; ply < review.plies(); ++ply) {
        if (const auto& appraisal = review.appraisal(ply);
            appraisal && appraisal->grade >= Grade::inaccuracy) {
            auto& glyphs = game.tree.edit_notes(path[ply]).glyphs;
            std::erase_if(glyphs, [](std::uint8_t glyph) { return glyph <= 6; });
            glyphs.insert(glyphs.begin(), grade_glyphs[appraisal->grade]);
        }
    }
    return game;
}

Game annotated(Game game, const Review& review, const InWords& in_words) {
    const bool was_reviewed = game.tags.known("Annotator") == annotator;
    game = with_grades(std::move(game), review);
    const std::vector<NodeId> path = game.tree.path_to(game.tree.end_of_line());
    Color side = game.tree.start().turn();
    for (std::size_t ply = 0; ply < review.plies() && review.appraisal(ply); ++ply) {
        side = ~side;
        const Appraisal& appraisal = *review.appraisal(ply);
        const std::string& old = game.tree.notes(path[ply]).comment;
        std::string comment = without_score(was_reviewed ? without_verdict(old, in_words) : old);
        if (appraisal.grade >= Grade::inaccuracy) {
            add_words(comment, in_words(verdict(appraisal.grade, appraisal.remark.text)));
            add_variation(game.tree, game.tree.parent(path[ply]), review.opinion(ply)->variation);
        }
        if (const analysis::Info& next = *review.opinion(ply + 1); !next.variation.empty()) {
            add_words(comment, score_command(*review.judges_score(ply + 1), side));
        }
        game.tree.edit_notes(path[ply]).comment = comment;
    }
    const auto accuracy = review.accuracy();
    for (const Color each : both_colors) {
        if (accuracy[each]) {
            game.tags.set(each == Color::white ? "WhiteAccuracy" : "BlackAccuracy",
                          fmt::format("{:.1f}", *accuracy[each]));
        }
    }
    for (const Color each : both_colors) {
        if (review.is_finished() && accuracy[each]) {
            game.tags.set(each == Color::white ? "WhiteSummary" : "BlackSummary",
                          in_words(summarise(review, game, each).text()));
        }
    }
    if (!review.judge().empty()) {
        game.tags.set("AnalysisEngine", review.judge());
    }
    if (game.tags.known("Annotator").empty()) {
        game.tags.set("Annotator", std::string(annotator));
    }
    return game;
}

} // namespace champion::coach
