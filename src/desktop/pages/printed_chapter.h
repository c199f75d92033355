// A chapter on paper: its lessons with their diagrams, and the solutions at the end.
#pragma once

#include "desktop/print/printout.h"
#include "teaching/lessons/guide.h"

namespace champion::pages {

void print_chapter(const print::PageWriter& writer, const lessons::Guide& guide,
                   std::size_t number);

} // namespace champion::pages
