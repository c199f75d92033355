// A chapter on paper: its lessons with their diagrams, and the solutions at the end.
#pragma once

#include "teaching/lessons/guide.h"

class QPagedPaintDevice;

namespace champion::book {

void print_chapter(QPagedPaintDevice& device, const guide::Guide& guide, std::size_t number);

} // namespace champion::book
