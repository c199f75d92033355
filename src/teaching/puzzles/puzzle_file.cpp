#include "teaching/puzzles/puzzle_file.h"

#include "chess/notation/fen.h"
#include "chess/notation/move_reader.h"
#include "chess/notation/typography.h"
#include "chess/notation/uci_move.h"
#include "core/base/text.h"
#include "core/base/utf8.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

// NOLINTBEGIN(misc-use-internal-linkage): generated.
namespace champion::embedded {
std::span<const std::byte> own_puzzles();
} // namespace champion::embedded
// NOLINTEND(misc-use-internal-linkage)

namespace champion::puzzles {
namespace {

/// A spreadsheet may have saved the file with semicolons or tabs, and with quotes.
std::vector<std::string_view> cells_of(std::string_view row) {
    std::vector<std::string_view> cells;
    bool is_quoted = false;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= row.size(); ++at) {
        const char c = at < row.size() ? row[at] : ',';
        is_quoted = at < row.size() && is_quoted != (c == '"');
        if (!is_quoted && (c == ',' || c == ';' || c == '\t')) {
            const std::string_view cell = trimmed(row.substr(start, at - start));
            const bool has_quotes = cell.size() >= 2 && cell.front() == '"' && cell.back() == '"';
            cells.push_back(has_quotes ? trimmed(cell.substr(1, cell.size() - 2)) : cell);
            start = at + 1;
        }
    }
    return cells;
}

/// "Puzzle ID" and "puzzle_id" are one heading.
std::string heading_in(std::string_view cell) {
    std::string heading = lower_case(cell);
    std::erase_if(heading, std::not_fn(is_letter));
    return heading;
}

/// A spreadsheet may have marked the thousands, as in "1.784" or "1 784".
std::optional<double> rating_in(std::string_view cell) {
    std::string number(cell);
    if (number.size() == 5 && !is_digit(number[1])) {
        number.erase(1, 1);
    }
    return parse_number<double>(number);
}

Expected<std::vector<Move>> moves_in(Position position, std::string_view text) {
    std::vector<Move> moves;
    for (const std::string_view word : words_of(text)) {
        const auto quickly = parse_uci_move(position, word);
        const auto move = quickly ? *quickly : read_move(position, word);
        if (!move) {
            return failure(move.error().message);
        }
        moves.push_back(*move);
        position = position.after(*move);
    }
    if (moves.size() < 2 || moves.size() % 2 == 1) {
        return failure(phrase("Puzzles", "The moves must start with the opponent's and end with "
                                         "the solver's."));
    }
    return moves;
}

} // namespace

Expected<std::optional<std::string_view>> PuzzleReader::next_row() {
    for (;;) {
        const std::size_t end = std::min(text_.find('\n', used_), text_.size());
        if (end - used_ > longest_row) {
            return failure(phrase("Puzzles", "A row is longer than %1 bytes.").with(longest_row));
        }
        if (end < text_.size() || (is_drained_ && used_ < end)) {
            const std::string_view row = std::string_view(text_).substr(used_, end - used_);
            used_ = std::min(end + 1, text_.size());
            return row;
        }
        if (is_drained_) {
            return std::nullopt;
        }
        std::string piece(std::size_t{1} << 16, '\0');
        const auto size = source_(piece);
        if (!size) {
            return failure(size.error());
        }
        text_.erase(0, std::exchange(used_, 0));
        decoder_.decode({piece.data(), *size}, text_);
        decoder_.forget_offsets_before();
        is_drained_ = *size == 0;
    }
}

bool PuzzleReader::take_as_header(const Cells& cells) {
    const auto place_of = [&](std::string_view name) {
        return static_cast<std::size_t>(std::ranges::find(cells, name, heading_in) - cells.begin());
    };
    if (std::ranges::any_of(cells,
                            [](std::string_view cell) { return cell.find('/') < cell.size(); }) ||
        place_of("fen") == cells.size()) {
        return false;
    }
    columns_ = {place_of("puzzleid"), place_of("fen"), place_of("moves"), place_of("rating"),
                place_of("themes")};
    return true;
}

Expected<Puzzle> PuzzleReader::puzzle_in(const Cells& cells) const {
    constexpr int highest_rating = 4000;
    const auto cell = [&](Column column) {
        return columns_[column] < cells.size() ? cells[columns_[column]] : std::string_view();
    };
    if (cell(Column::fen).empty()) {
        return failure(phrase("Puzzles", "There is no column with a position in “%1”.")
                           .with(excerpt(cells.front())));
    }
    const auto start = position_from_loose_fen(cell(Column::fen));
    const auto moves = start.and_then(
        [&](const Position& position) { return moves_in(position, cell(Column::moves)); });
    if (!moves) {
        return failure(moves.error());
    }
    const auto rating = rating_in(cell(Column::rating));
    if (!rating || !(*rating >= 0 && *rating <= highest_rating)) { // NOLINT: NaN fails both.
        return failure(phrase("Puzzles", "“%1” is not a rating from 0 to %2.")
                           .with(excerpt(cell(Column::rating)), highest_rating));
    }
    Puzzle puzzle{std::string(cell(Column::id)),
                  Line(*start),
                  {moves->begin() + 1, moves->end()},
                  static_cast<int>(*rating)};
    puzzle.game.play(moves->front());
    if (puzzle.id.empty() || !std::ranges::all_of(puzzle.id, [](char c) {
            return is_letter(c) || is_digit(c) || c == '-';
        })) {
        puzzle.id = fmt::format("{:x}", puzzle.game.position().key());
    }
    for (const std::string_view theme : words_of(cell(Column::themes))) {
        if (const auto motif = coach::motif_with_key(theme)) {
            puzzle.motifs.push_back(*motif);
        }
    }
    return puzzle;
}

std::optional<Expected<Puzzle>> PuzzleReader::next() {
    const auto on_this_line = [this](const Message& why) {
        return phrase("Puzzles", "Line %1: %2").with(line_, why);
    };
    while (!is_broken_) {
        ++line_;
        const auto row = next_row();
        if (!row) {
            is_broken_ = true;
            return failure(on_this_line(row.error()));
        }
        if (!*row) {
            break;
        }
        const std::string plain =
            std::ranges::all_of(**row, is_ascii) ? std::string(**row) : plain_spelling(**row);
        const Cells cells = cells_of(plain);
        if (!std::ranges::all_of(cells, &std::string_view::empty) && !take_as_header(cells)) {
            return puzzle_in(cells).map_error(on_this_line);
        }
    }
    return std::nullopt;
}

std::string row_of(const Puzzle& puzzle) {
    const Variant variant = variant_needed_by(puzzle.game.start());
    std::string moves = to_uci(puzzle.game.moves().front(), variant);
    for (const Move move : puzzle.solution) {
        moves += ' ' + to_uci(move, variant);
    }
    return fmt::format("{},{},{},{},{}\n", puzzle.id, to_fen(puzzle.game.start()), moves,
                       puzzle.rating, fmt::join(coach::keys_of(puzzle.motifs), " "));
}

std::vector<Puzzle> read_puzzles(std::string bytes) {
    std::vector<Puzzle> puzzles;
    PuzzleReader reader(source_of_text(std::move(bytes)));
    while (auto puzzle = reader.next()) {
        if (*puzzle) {
            puzzles.push_back(std::move(**puzzle));
        }
    }
    return puzzles;
}

const std::vector<Puzzle>& own_puzzles() {
    static const std::span<const std::byte> bytes = embedded::own_puzzles();
    static const std::vector<Puzzle> puzzles =
        read_puzzles({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    return puzzles;
}

} // namespace champion::puzzles
