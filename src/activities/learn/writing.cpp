#include "activities/learn/writing.h"

#include "chess/notation/move_reader.h"
#include "chess/notation/move_writer.h"
#include "chess/notation/typography.h"
#include "core/base/text.h"

namespace champion::learn {
namespace {

std::string without_marks(std::string_view text) {
    std::string bare = plain_spelling(trimmed(text));
    std::erase_if(bare, [](char c) { return c == '+' || c == '#' || c == '='; });
    std::ranges::replace(bare, '0', 'O');
    return bare;
}

} // namespace

std::optional<Message> slip_in_writing(const Position& position, Move move, std::string_view text) {
    const std::string proper = write_move(position, move);
    if (without_marks(text) == without_marks(proper)) {
        return std::nullopt;
    }
    const auto read = read_move(position, text);
    if (!read) {
        return read.error().message;
    }
    return *read == move
               ? phrase("Learn",
                        "That would be understood, but the usual way to write it is %1. Try that.")
                     .with(proper)
               : phrase("Learn", "“%1” is another move. Write the one that the arrow shows.")
                     .with(excerpt(text));
}

} // namespace champion::learn
