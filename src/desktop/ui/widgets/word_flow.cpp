#include "desktop/ui/widgets/word_flow.h"

namespace champion::ui {

int MeasuredFont::width_of(const QString& word) const {
    constexpr qsizetype most_remembered = 20'000;
    if (const auto known = widths_.constFind(word); known != widths_.constEnd()) {
        return *known;
    }
    if (widths_.size() == most_remembered) {
        widths_.clear();
    }
    return widths_[word] = metrics_.horizontalAdvance(word);
}

qsizetype MeasuredFont::letters_within(const QString& word, int width) const {
    qsizetype letters = std::min<qsizetype>(word.size(), std::max(width / 3, 1));
    while (letters > 1 && width_of(word.left(letters)) > width) {
        letters -= 1 + letters / 10;
    }
    return letters < word.size() && word[letters].isLowSurrogate() ? letters + 1 : letters;
}

void WordFlow::make_room(int width) {
    if (pen_ > left_ && pen_ + width > right_) {
        break_line();
    }
}

QRect WordFlow::place(int width) {
    make_room(width);
    pen_ += width;
    return {pen_ - width, top_, width, line_height_};
}

void WordFlow::break_line(int gap) {
    top_ = height() + gap;
    pen_ = left_;
}

} // namespace champion::ui
