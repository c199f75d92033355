// Whatever a lesson's file holds, each of its blocks and moves points at something that exists.

#include "teaching/lessons/lesson_reader.h"
#include "text_target.h"

void champion::fuzz::try_text(std::string_view text) {
    std::vector<Message> faults;
    const guide::Lesson lesson = guide::read_lesson(text, faults);
    for (const guide::Block& block : lesson.blocks) {
        using Kind = guide::Block::Kind;
        require(block.kind != Kind::diagram || block.index < lesson.passages.size());
        require(block.kind != Kind::exercise || block.index < lesson.exercises.size());
        for (const guide::Span& span : block.text) {
            require(span.kind != guide::Span::Kind::move ||
                    span.ply <= lesson.passages.at(span.passage).line.moves().size());
        }
    }
}
