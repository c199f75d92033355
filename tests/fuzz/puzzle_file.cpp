// Any puzzle that is read can be written, and reads back the same.

#include "teaching/puzzles/puzzle_file.h"

#include "text_target.h"

void champion::fuzz::try_text(std::string_view text) {
    for (const puzzles::Puzzle& puzzle : puzzles::read_puzzles(std::string(text))) {
        const auto again =
            puzzles::read_puzzles(std::string(puzzles::puzzle_header) + row_of(puzzle));
        require(again.size() == 1 && row_of(again.front()) == row_of(puzzle));
    }
}
