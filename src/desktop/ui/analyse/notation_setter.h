// Sets one paragraph of a game's notation: where each move, sign and word of a comment goes.
#pragma once

#include "activities/analyse/analysis_board.h"
#include "activities/common/outline.h"
#include "desktop/ui/widgets/word_flow.h"

namespace champion::ui {

struct NotationWord {
    enum class Kind : std::uint8_t { move, comment, coachs_sign, diagram, fold };

    Kind kind;
    QRect area; ///< From the top of its paragraph.
    QString text;
    NodeId node; ///< The move that it is, or is about.
    std::optional<std::uint8_t> verdict;
    bool is_played = false; ///< A move of the game itself.
};

struct SetParagraph {
    std::vector<NotationWord> words;
    int height = 0;
};

class NotationSetter {
public:
    NotationSetter();

    SetParagraph set(const analyse::AnalysisBoard& board, const MoveRun& run, MoveStyle style,
                     int width) const;

    /// For a paragraph that has not been set yet.
    static int likely_height(const MoveRun& run, int width);

    /// Of the rule beside a variation of that depth.
    static int rule_at(int depth);

    const MeasuredFont& font_of(const NotationWord& word) const;

private:
    void add(SetParagraph& paragraph, WordFlow& flow, NotationWord word) const;
    void add_move(SetParagraph& paragraph, WordFlow& flow, const NotationWord& move,
                  std::optional<std::uint8_t> coachs_glyph) const;
    void add_comment(SetParagraph& paragraph, WordFlow& flow, std::string_view comment,
                     NodeId node) const;

    MeasuredFont played_;
    MeasuredFont variation_;
    MeasuredFont comment_;
    MeasuredFont sign_;
};

} // namespace champion::ui
