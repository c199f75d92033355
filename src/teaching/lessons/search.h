// Finds lessons and terms by the words in them, whatever their case and accents.
#pragma once

#include "teaching/lessons/guide.h"

namespace champion::lessons {

struct Hit {
    const Lesson* lesson;
    std::string context; ///< The sentence that has the most of the query.
};

struct Findings {
    std::vector<const Term*> terms; ///< By their names alone.
    std::vector<Hit> lessons; ///< Those with most of the words in their titles or keys come first.
};

/// The query may be a question. Each word that matters in it must, without its ending, begin a word
/// of the text.
Findings search(const Guide& guide, std::string_view query);

} // namespace champion::lessons
