// The glossary's terms, and the links to them from wherever they are used.
#pragma once

#include "teaching/lessons/guide.h"

namespace champion::lessons {

/// Each of its items is "**Name, alias, alias** Meaning."
std::vector<Term> terms_in(const Lesson& glossary);

/// Makes a link of each term the first time that a lesson, or another term's meaning, uses it.
void link_terms(Guide& guide);

} // namespace champion::lessons
