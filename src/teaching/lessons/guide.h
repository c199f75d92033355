// The whole guide: its chapters, their lessons, and the glossary.
#pragma once

#include "core/base/message.h"
#include "teaching/lessons/lesson.h"

namespace champion::lessons {

struct Chapter {
    std::string title;
    std::string summary;
};

struct Term {
    std::string name;
    std::vector<std::string> aliases;
    Text meaning;
    std::vector<std::string> linked_by; ///< Those of its spellings that are no everyday words.

    /// The first lesson that its meaning links to, if any.
    std::string lesson() const;
};

struct Guide {
    std::vector<Chapter> chapters;
    std::vector<Lesson> lessons; ///< In the order of the course.
    std::vector<Term> glossary;
    std::vector<Message> faults; ///< Each as "FILE:LINE: message".

    /// Null if there is none.
    const Lesson* lesson(std::string_view id) const;
    const Term* term(std::string_view name) const;
};

struct BoundFile {
    std::string_view name;
    std::string_view text;
};

/// `bound` is the files of a folder, each after a line "=== NAME".
std::vector<BoundFile> files_in(std::string_view bound);

Guide read_guide(std::string_view bound);

/// The one that is compiled in from content/guide.
const Guide& the_guide();

/// "castling" for "01-laws/10-castling.md".
std::string lesson_id_of(std::string_view file);

} // namespace champion::lessons
