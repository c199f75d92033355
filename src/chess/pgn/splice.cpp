#include "chess/pgn/splice.h"

#include "chess/pgn/reader.h"
#include "chess/pgn/writer.h"
#include "core/base/text.h"
#include "core/base/utf8.h"

namespace champion::pgn {
namespace {

/// The place for a game, and what is on either side of it.
struct Slot {
    std::optional<Extent> previous;
    std::optional<GameLayout> own; ///< Empty if the game is to be added.
    std::optional<Extent> next;
    GamesSeen earlier_games;
    TextFormat format;
};

Expected<Slot, SpliceError> find_slot(const StoredFile& file,
                                      const std::optional<Identity>& wanted) {
    std::optional<Message> read_error;
    Reader reader(
        [&read_error, all = file.read({0, file.size})](std::span<char> buffer) {
            return all(buffer).map_error(
                [&](const Message& why) { return read_error.emplace(why); });
        },
        file.encoding);
    Slot slot;
    std::int64_t copies = 0;
    for (auto reading = reader.next(); reading && reading->number > 0 && !reader.is_packed();
         reading = reader.next()) {
        if (slot.own) {
            slot.next = reading->layout.extent;
            break;
        }
        const Game& game = reading->game;
        const bool is_copy =
            wanted && !reading->fault && fingerprint_of(game) == wanted->fingerprint;
        if (is_copy && copies++ == wanted->copies_before) {
            slot.own = std::move(reading->layout);
            continue;
        }
        slot.previous = reading->layout.extent;
        if (!reading->fault) {
            slot.earlier_games.add(game);
        }
    }
    if (read_error) {
        return failure(SpliceError{SpliceError::Kind::unreadable, *read_error});
    }
    if (reader.is_packed()) {
        return failure(
            SpliceError{SpliceError::Kind::packed,
                        phrase("Pgn", "A game cannot be saved into a compressed file.")});
    }
    slot.format = reader.format();
    return slot;
}

/// The last of the text that `source` gives, and how all of it was written.
struct TextEnd {
    std::string text;
    TextFormat format;
};

TextEnd read_to_end(const Source& source, const std::string& encoding) {
    constexpr std::size_t kept = 2;
    TextDecoder decoder(encoding);
    std::string text;
    std::vector<char> block(1 << 16);
    for (std::size_t count = 1; count > 0;) {
        count = source(block).value_or(0);
        decoder.decode({block.data(), count}, text);
        decoder.forget_offsets_before();
        text.erase(0, text.size() - std::min(text.size(), kept));
    }
    return {text, decoder.format()};
}

/// A file may have been pasted together from UTF-8 and Windows-1252, so the game's own bytes have
/// the first say.
std::string encoding_for(std::string_view text, const StoredFile& file, const Slot& slot) {
    if (!slot.format.encoding.empty()) {
        return slot.format.encoding;
    }
    const auto encoding_of = [&](Extent extent) {
        return read_to_end(file.read(extent), "").format.encoding_in_use();
    };
    std::optional<std::string> encoding;
    if (!std::ranges::all_of(text, is_ascii)) {
        encoding = slot.own ? encoding_of(slot.own->extent) : std::nullopt;
        encoding = encoding ? encoding : encoding_of({0, file.size});
    }
    return encoding.value_or(std::string(utf8_encoding));
}

/// Less the comment that stays where it is, above the game.
Game without_leading_comment(Game game, std::string_view leading) {
    if (!leading.empty() && game.tree.notes(NodeId::root).comment.starts_with(leading)) {
        std::string& comment = game.tree.edit_notes(NodeId::root).comment;
        comment = std::string(trimmed(std::string_view(comment).substr(leading.size())));
    }
    return game;
}

std::string text_of_game(const Game& game, const std::optional<GameLayout>& own) {
    const GameLayout layout = own.value_or(GameLayout());
    std::string text;
    append_tags(text, game, own ? Roster::as_given : Roster::complete);
    text += '\n' + layout.skipped_lines + (layout.skipped_lines.empty() ? "" : "\n");
    append_moves(text, without_leading_comment(game, layout.leading_comment));
    return text;
}

/// A game starts a line, and one that is added has a blank line before it.
std::string_view gap_before(const StoredFile& file, const Slot& slot, std::uint64_t begin) {
    const std::uint64_t from = slot.previous ? slot.previous->begin : 0;
    const std::string before = read_to_end(file.read({from, begin}), slot.format.encoding).text;
    if (before.empty() || before.ends_with(slot.own ? "\n" : "\n\n")) {
        return "";
    }
    return slot.own || before.ends_with('\n') ? "\n" : "\n\n";
}

std::string with_line_ends(std::string_view text, std::string_view line_end) {
    std::string converted;
    for (const char& c : text) {
        converted += c == '\n' && !line_end.empty() ? line_end : std::string_view(&c, 1);
    }
    return converted;
}

Source spliced_part(const StoredFile& file, const Splice& splice, Extent part) {
    return concatenated(
        file.read({part.begin, splice.replaced.begin}),
        concatenated(source_of_text(splice.bytes), file.read({splice.replaced.end, part.end})));
}

/// Reads the game back with its neighbours. Empty unless each is found exactly in its place.
std::optional<Game> read_back(const StoredFile& file, const Slot& slot, const Splice& splice,
                              Extent own) {
    const Extent part{slot.previous ? slot.previous->begin : 0,
                      slot.next ? slot.next->end : file.size};
    const std::uint64_t new_end = splice.replaced.begin + splice.bytes.size();
    const auto moved = [&](std::uint64_t old) { return old - splice.replaced.end + new_end; };
    Reader reader(spliced_part(file, splice, part), slot.format.encoding);
    const auto next_at = [&](Extent expected) {
        auto reading = reader.next();
        const bool fits = reading && reading->layout.extent == Extent{expected.begin - part.begin,
                                                                      expected.end - part.begin};
        return fits ? reading : std::nullopt;
    };
    if (slot.previous && !next_at(*slot.previous)) {
        return std::nullopt;
    }
    auto reading = next_at(own);
    const bool next_stays = !slot.next || next_at({moved(slot.next->begin), moved(slot.next->end)});
    if (!reading || reading->fault || !next_stays) {
        return std::nullopt;
    }
    return std::move(reading->game);
}

} // namespace

Expected<Splice, SpliceError> plan_splice(const StoredFile& file, const Game& game,
                                          const std::optional<Identity>& earlier) {
    const auto slot = find_slot(file, earlier);
    if (!slot) {
        return failure(slot.error());
    }
    const std::string text = text_of_game(game, slot->own);
    Splice splice{.replaced = slot->own ? slot->own->extent : Extent{file.size, file.size},
                  .encoding = encoding_for(text, file, *slot),
                  .has_other_games = slot->previous || slot->next};
    const auto as_in_file = [&](std::string_view part) {
        return encode(with_line_ends(part, slot->format.line_end), splice.encoding);
    };
    const std::string gap = as_in_file(gap_before(file, *slot, splice.replaced.begin)).bytes;
    const auto [bytes, missing] = as_in_file(text);
    splice.bytes = gap + bytes + as_in_file(slot->own ? "" : "\n\n").bytes;
    splice.missing = missing;

    const std::uint64_t begin = splice.replaced.begin + gap.size();
    const auto stored = read_back(file, *slot, splice, {begin, begin + bytes.size()});
    if (!stored) {
        return failure(SpliceError{SpliceError::Kind::disturbs_neighbour,
                                   phrase("Pgn", "The text beside the game's place is broken, and "
                                                 "would run into the game.")});
    }
    splice.identity = slot->earlier_games.identify(*stored);
    return splice;
}

Source spliced(const StoredFile& file, const Splice& splice) {
    return spliced_part(file, splice, {0, file.size});
}

} // namespace champion::pgn
