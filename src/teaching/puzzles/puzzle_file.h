// Puzzles in the CSV format of Lichess's database. docs/reading-files.md says what is forgiven.
#pragma once

#include "core/archive/unpacker.h"
#include "core/base/text_decoder.h"
#include "teaching/puzzles/puzzle.h"

namespace champion::puzzles {

class PuzzleReader {
public:
    static constexpr std::size_t longest_row = 4096;

    explicit PuzzleReader(Source source)
        : source_(archive::first_file_in(std::move(source), {".csv", ".tsv"})) {}

    /// Empty at the end. A fault names its line, and the next row can still be read after it unless
    /// the input itself is broken.
    std::optional<Expected<Puzzle>> next();

    bool is_broken() const { return is_broken_; }

private:
    enum class Column : std::uint8_t { id, fen, moves, rating, themes };
    using Cells = std::vector<std::string_view>;

    Expected<std::optional<std::string_view>> next_row();
    bool take_as_header(const Cells& cells);
    Expected<Puzzle> puzzle_in(const Cells& cells) const;

    Source source_;
    TextDecoder decoder_;
    std::string text_;
    std::size_t used_ = 0;
    std::int64_t line_ = 0;
    bool is_drained_ = false;
    bool is_broken_ = false;
    Table<Column, std::size_t, 5> columns_{0, 1, 2, 3, 7};
};

inline constexpr std::string_view puzzle_header = "PuzzleId,FEN,Moves,Rating,Themes\n";

/// A row to go under that header.
std::string row_of(const Puzzle& puzzle);

/// Those that read whole.
std::vector<Puzzle> read_puzzles(std::string bytes);

/// The ones that are compiled in from content/puzzles.
const std::vector<Puzzle>& own_puzzles();

} // namespace champion::puzzles
