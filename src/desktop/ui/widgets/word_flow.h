// Sets words in lines, for the views that draw moves and comments themselves.
#pragma once

#include <QFontMetrics>
#include <QHash>
#include <QRect>

namespace champion::ui {

/// A font that remembers how wide words are, since a game says the same ones again and again.
class MeasuredFont {
public:
    explicit MeasuredFont(const QFont& font) : font_(font), metrics_(font) {}

    const QFont& font() const { return font_; }
    int width_of(const QString& word) const;

    /// As much of the start of `word` as fits, but at least one letter.
    qsizetype letters_within(const QString& word, int width) const;

private:
    QFont font_;
    QFontMetrics metrics_;
    mutable QHash<QString, int> widths_;
};

class WordFlow {
public:
    WordFlow(int left, int right, int line_height)
        : left_(left), right_(right), line_height_(line_height), pen_(left) {}

    /// Where the next word goes, which may be at the start of a new line.
    QRect place(int width);

    /// Begins a new line unless that much fits on this one.
    void make_room(int width);
    void break_line(int gap = 0);

    int room() const { return right_ - left_; }
    int height() const { return top_ + (pen_ > left_ ? line_height_ : 0); }

private:
    int left_;
    int right_;
    int line_height_;
    int pen_;
    int top_ = 0;
};

} // namespace champion::ui
