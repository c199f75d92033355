#include "desktop/ui/widgets/move_layout.h"

#include "desktop/text/qt_strings.h"

#include <QFontMetrics>

namespace champion::ui {
namespace {

using Kind = ListEntry::Kind;

class Typesetter {
public:
    explicit Typesetter(int width) : width_(width), aside_(font_for(Type::small)) {}

    void add(const ListEntry& entry) {
        const QString text = to_qt(entry.text);
        switch (entry.kind) {
        case Kind::move:
            if (entry.depth == 0) {
                add_main_move(entry, text);
            } else {
                add_side_move(entry, text);
            }
            return;
        case Kind::comment: add_comment(text); break;
        case Kind::open_variation:
            if (entry.depth == 1) {
                end_paragraph();
            }
            flow("(", std::nullopt);
            break;
        case Kind::close_variation:
            flow(")", std::nullopt);
            if (entry.depth == 1) {
                end_paragraph();
            }
            break;
        }
        needs_number_ = true;
    }

    std::vector<MoveCell> take() { return std::move(cells_); }

private:
    static constexpr int margin = 8;
    static constexpr int number_width = 42;
    static constexpr int row_height = 28;
    static constexpr int line_height = 20;
    static constexpr int indent = 24;

    void add_main_move(const ListEntry& entry, const QString& text) {
        const int column_width = (width_ - number_width - 2 * margin) / 2;
        const int column = static_cast<int>(entry.mover);
        end_paragraph();
        if (column == 0 || !row_is_open_) {
            cells_.push_back({{margin, bottom_, number_width, row_height},
                              QString::number(entry.number),
                              {},
                              true});
            bottom_ += row_height;
        }
        row_is_open_ = column == 0;
        const int left = margin + number_width + column * column_width;
        cells_.push_back({{left, bottom_ - row_height, column_width, row_height},
                          text,
                          entry.node,
                          true,
                          entry.grade});
    }

    void add_side_move(const ListEntry& entry, const QString& text) {
        const bool white = entry.mover == Color::white;
        const bool numbered = std::exchange(needs_number_, false) || white;
        const QString number = QString::number(entry.number) + (white ? ". " : "… ");
        flow(numbered ? number + text : text, entry.node);
    }

    void add_comment(const QString& text) {
        const QStringList lines = text.split('\n');
        for (const QString& line : lines) {
            if (&line != &lines.front()) {
                pen_.reset();
                bottom_ += line.isEmpty() ? line_height / 2 : 0;
            }
            for (const QString& word : line.split(' ', Qt::SkipEmptyParts)) {
                flow(word, std::nullopt);
            }
        }
    }

    void flow(const QString& word, std::optional<NodeId> node) {
        const int advance = aside_.horizontalAdvance(word) + (node ? 8 : 4);
        if (!pen_ || (*pen_ + advance > width_ - margin && *pen_ > indent)) {
            pen_ = indent;
            bottom_ += line_height;
        }
        cells_.push_back({{*pen_, bottom_ - line_height, advance, line_height}, word, node});
        *pen_ += advance;
        row_is_open_ = false;
    }

    void end_paragraph() { bottom_ += std::exchange(pen_, std::nullopt) ? 2 : 0; }

    int width_;
    QFontMetrics aside_;
    std::vector<MoveCell> cells_;
    int bottom_ = 6;
    std::optional<int> pen_;
    bool row_is_open_ = false;
    bool needs_number_ = true;
};

} // namespace

std::vector<MoveCell> lay_out_moves(const std::vector<ListEntry>& entries, int width) {
    Typesetter typesetter(width);
    for (const ListEntry& entry : entries) {
        typesetter.add(entry);
    }
    return typesetter.take();
}

} // namespace champion::ui
