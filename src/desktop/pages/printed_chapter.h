// A chapter on paper: its lessons with their diagrams, and the solutions at the end.
#pragma once

#include "teaching/lessons/guide.h"

class QPagedPaintDevice;

namespace champion::pages {

void print_chapter(QPagedPaintDevice& device, const lessons::Guide& guide, std::size_t number);

} // namespace champion::pages
