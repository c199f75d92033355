// The colours of the two sides and of the grades, wherever a review is drawn.
#pragma once

#include "desktop/ui/widgets/theme.h"
#include "teaching/coach/grading.h"

namespace champion::ui {

inline constexpr QRgb white_ink = 0xe9e5da;
inline constexpr QRgb black_ink = 0x454f53;

inline QColor ink_of(coach::Grade grade, const Theme& colours) {
    switch (grade) {
    case coach::Grade::blunder: return colours.blunder;
    case coach::Grade::mistake: return colours.mistake;
    case coach::Grade::inaccuracy: return colours.inaccuracy;
    default: return colours.text;
    }
}

/// Of a "!" or "?", by its number in PGN.
inline QColor ink_of_verdict(std::uint8_t glyph, const Theme& colours) {
    const auto& grades = coach::grade_glyphs.values;
    const auto* grade = std::ranges::find(grades, glyph);
    if (grade != grades.end()) {
        return ink_of(static_cast<coach::Grade>(grade - grades.begin()), colours);
    }
    constexpr std::uint8_t interesting = 5;
    return glyph == interesting ? colours.accent : colours.advice;
}

} // namespace champion::ui
