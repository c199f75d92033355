#include "teaching/lessons/lesson.h"

namespace champion::lessons {

std::string plain_text(const Text& text) {
    std::string plain;
    for (const Span& span : text) {
        plain += span.text;
    }
    return plain;
}

std::string Lesson::prose() const {
    std::string words;
    for (const Block& block : blocks) {
        for (const Span& span : block.text) {
            words += span.kind == Span::Kind::move ? "" : span.text;
        }
        words += '\n';
    }
    for (const Exercise& exercise : exercises) {
        words += exercise.hint + '\n' + exercise.moral + '\n';
    }
    return words;
}

} // namespace champion::lessons
