#include "desktop/ui/analyse/notation_setter.h"

#include "chess/game/comment.h"
#include "chess/game/glyphs.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/widgets/theme.h"

namespace champion::ui {
namespace {

using WordKind = NotationWord::Kind;

constexpr int side_margin = 10;
constexpr int paragraph_gap = 4;

int line_height_at(int depth) {
    return depth == 0 ? 23 : 21;
}

constexpr int word_gap = 8;

QFont body_font(int pixels, QFont::Weight weight, bool is_italic = false) {
    QFont font = font_for(Type::body);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    font.setItalic(is_italic);
    return font;
}

} // namespace

NotationSetter::NotationSetter()
    : played_(body_font(14, QFont::DemiBold)),
      variation_(body_font(13, QFont::Normal)),
      comment_(body_font(13, QFont::Normal, true)),
      sign_(body_font(11, QFont::Bold)) {}

int NotationSetter::rule_at(int depth) {
    constexpr int deepest_indent = 7;
    return side_margin + 4 + 12 * (std::min(depth, deepest_indent) - 1);
}

int NotationSetter::likely_height(const MoveRun& run, int width) {
    constexpr int usual_move = 48;
    return (1 + static_cast<int>(run.moves) * usual_move / std::max(width, 1)) *
               line_height_at(run.depth) +
           paragraph_gap;
}

const MeasuredFont& NotationSetter::font_of(const NotationWord& word) const {
    switch (word.kind) {
    case WordKind::move: return word.is_played ? played_ : variation_;
    case WordKind::comment: return comment_;
    case WordKind::coachs_sign: return sign_;
    default: return variation_;
    }
}

SetParagraph NotationSetter::set(const analyse::AnalysisBoard& board, const MoveRun& run,
                                 MoveStyle style, int width) const {
    const GameTree& tree = board.notebook().tree();
    const std::size_t plies_played = tree.ply(board.notebook().last_played());
    WordFlow flow(run.depth == 0 ? side_margin : rule_at(run.depth) + 6, width - side_margin,
                  line_height_at(run.depth));
    SetParagraph paragraph;
    if (run.moves == 0) {
        add_comment(paragraph, flow, tree.notes(NodeId::root).comment, NodeId::root);
    }
    Position position = tree.position_at(tree.parent(run.first));
    NodeId node = run.first;
    bool needs_number = true;
    for (std::size_t index = 0; index < run.moves; ++index) {
        const Notes& notes = tree.notes(node);
        add_comment(paragraph, flow, run.is_folded ? "" : notes.preface, node);
        QString text =
            to_qt(with_signs(write_move(position, tree.move(node), style), notes.glyphs));
        if (const bool is_white = position.turn() == Color::white;
            is_white || needs_number || !notes.preface.empty()) {
            text.prepend(QString::number(position.move_number()) + (is_white ? ". " : "… "));
        }
        const bool is_played = run.depth == 0 && tree.ply(node) <= plies_played;
        add_move(paragraph, flow,
                 {WordKind::move, {}, text, node, verdict_in(notes.glyphs), is_played},
                 is_played ? board.tour().glyph_at(tree.ply(node)) : std::nullopt);
        if (wants_diagram(notes)) {
            add(paragraph, flow, {WordKind::diagram, {}, "▦", node});
        }
        const std::size_t words_before = paragraph.words.size();
        add_comment(paragraph, flow, run.is_folded ? "" : notes.comment, node);
        needs_number = paragraph.words.size() > words_before;
        position = position.after_move_or_pass(tree.move(node));
        node = tree.continuation(node).value_or(node);
    }
    if (run.is_folded) {
        add(paragraph, flow, {WordKind::fold, {}, "•••", run.first});
    }
    paragraph.height = flow.height() + paragraph_gap;
    return paragraph;
}

void NotationSetter::add(SetParagraph& paragraph, WordFlow& flow, NotationWord word) const {
    word.area = flow.place(font_of(word).width_of(word.text) +
                           (word.kind == WordKind::comment ? word_gap / 2 : word_gap));
    paragraph.words.push_back(std::move(word));
}

/// The coach's sign stays on its move's line, or it would seem to belong to another.
void NotationSetter::add_move(SetParagraph& paragraph, WordFlow& flow, const NotationWord& move,
                              std::optional<std::uint8_t> coachs_glyph) const {
    if (!coachs_glyph || coachs_glyph == move.verdict) {
        add(paragraph, flow, move);
        return;
    }
    const QString sign = to_qt(glyph_numbered(*coachs_glyph)->sign);
    flow.make_room(played_.width_of(move.text) + sign_.width_of(sign) + 2 * word_gap);
    add(paragraph, flow, move);
    add(paragraph, flow, {WordKind::coachs_sign, {}, sign, move.node, coachs_glyph});
}

void NotationSetter::add_comment(SetParagraph& paragraph, WordFlow& flow, std::string_view comment,
                                 NodeId node) const {
    if (comment.empty()) {
        return;
    }
    bool is_first = true;
    for (const QString& line : to_qt(words_in(comment)).split('\n')) {
        if (!std::exchange(is_first, false)) {
            flow.break_line(line.isEmpty() ? 7 : 0);
        }
        for (QString word : line.split(' ', Qt::SkipEmptyParts)) {
            while (!word.isEmpty()) { // An address may be longer than a line.
                const qsizetype letters = comment_.letters_within(word, flow.room() - 4);
                add(paragraph, flow, {WordKind::comment, {}, word.left(letters), node});
                word.remove(0, letters);
            }
        }
    }
}

} // namespace champion::ui
