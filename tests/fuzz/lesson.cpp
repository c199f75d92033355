// Whatever a lesson's file holds, each of its blocks and moves points at something that exists.

#include "teaching/lessons/lesson_reader.h"
#include "text_target.h"

void champion::fuzz::try_text(std::string_view text) {
    std::vector<Message> faults;
    const lessons::Lesson lesson = lessons::read_lesson(text, faults);
    for (const lessons::Block& block : lesson.blocks) {
        using Kind = lessons::Block::Kind;
        require(block.kind != Kind::diagram || block.index < lesson.passages.size());
        require(block.kind != Kind::exercise || block.index < lesson.exercises.size());
        for (const lessons::Span& span : block.text) {
            require(span.kind != lessons::Span::Kind::move ||
                    span.ply <= lesson.passages.at(span.passage).line.moves().size());
        }
    }
}
