#include "chess/notation/fen.h"

#include "chess/notation/letters.h"
#include "core/base/utf8.h"

#include <fmt/format.h>

namespace champion {
namespace {

constexpr int largest_counter = 1'000'000;

/// The whole UTF-8 character that starts `text`, fit to quote.
std::string first_character(std::string_view text) {
    return excerpt(text.substr(0, std::max<std::size_t>(first_character_of(text).length, 1)));
}

Expected<void> parse_rank(std::string_view text, int row, Placement& placement) {
    std::size_t column = 0;
    for (; !text.empty(); text.remove_prefix(1)) {
        const char c = text.front();
        const auto role = role_lettered(c);
        if (!role && (c < '1' || c > '9')) {
            return failure(phrase("Fen", "“%1” in rank %2 is neither a piece nor a number of "
                                         "empty squares.")
                               .with(first_character(text), row + 1));
        }
        if (role && column < 8) {
            placement.add(Square(row * 8 + static_cast<int>(column)),
                          {is_upper(c) ? Color::white : Color::black, *role});
        }
        column += role ? 1 : c - '0';
    }
    if (column != 8) {
        return failure(phrase("Fen", "Rank %1 needs 8 squares, but has %2.").with(row + 1, column));
    }
    return {};
}

Expected<void> parse_placement(std::string_view text, Setup& setup) {
    if (text.ends_with('/')) {
        text.remove_suffix(1);
    }
    const auto ranks = split(text, '/');
    if (ranks.size() != 8) {
        return failure(phrase("Fen", "The board needs 8 ranks separated by “/”, but “%1” has %2.")
                           .with(excerpt(text), ranks.size()));
    }
    for (int row = 7; row >= 0; --row) {
        if (auto parsed = parse_rank(ranks[7 - row], row, setup.placement); !parsed) {
            return parsed;
        }
    }
    return {};
}

Expected<void> parse_turn(std::string_view text, Setup& setup) {
    const std::string turn = lower_case(text);
    if (turn != "w" && turn != "b") {
        return failure(
            phrase("Fen", "The side to move must be “w” or “b”, not “%1”.").with(excerpt(text)));
    }
    setup.turn = turn == "w" ? Color::white : Color::black;
    return {};
}

/// What K or Q stands for: the outermost rook on that wing, or else the empty corner.
Square outermost_rook(const Placement& placement, Color color, bool kingside) {
    const Rank home = relative_rank(color, Rank::first);
    const Square corner(kingside ? File::h : File::a, home);
    const Bitboard king = placement.pieces(color, Role::king) & home;
    if (king.empty()) {
        return corner;
    }
    const Bitboard rooks =
        placement.pieces(color, Role::rook) & (between(king.first(), corner) | corner);
    if (rooks.empty()) {
        return corner;
    }
    return kingside ? rooks.last() : rooks.first();
}

Expected<void> parse_castling(std::string_view text, Setup& setup) {
    for (const char c : text) {
        const Color color = is_upper(c) ? Color::white : Color::black;
        const char letter = to_lower(c);
        if (letter == 'k' || letter == 'q') {
            setup.castling_rooks |= outermost_rook(setup.placement, color, letter == 'k');
        } else if (const auto file = file_named(letter)) {
            setup.castling_rooks |= Square(*file, relative_rank(color, Rank::first));
        } else if (c != '-') {
            return failure(phrase("Fen", "The castling rights must be “-” or letters such as "
                                         "“KQkq”, not “%1”.")
                               .with(excerpt(text)));
        }
    }
    return {};
}

Expected<void> parse_en_passant(std::string_view text, Setup& setup) {
    setup.en_passant = Square::named(lower_case(text));
    if (!setup.en_passant && text != "-") {
        return failure(phrase("Fen", "The en passant field must be “-” or a square, not “%1”.")
                           .with(excerpt(text)));
    }
    return {};
}

std::optional<int> parse_counter(std::string_view text) {
    const auto number = text == "-" ? 0 : parse_number<int>(text);
    return number >= 0 && number <= largest_counter ? number : std::nullopt;
}

Expected<void> parse_halfmove_clock(std::string_view text, Setup& setup) {
    const auto clock = parse_counter(text);
    if (!clock) {
        return failure(phrase("Fen", "The half-move clock must be a number from 0 to %1, not “%2”.")
                           .with(largest_counter, excerpt(text)));
    }
    setup.halfmove_clock = *clock;
    return {};
}

Expected<void> parse_move_number(std::string_view text, Setup& setup) {
    const auto number = parse_counter(text);
    if (!number) {
        return failure(phrase("Fen", "The move number must be a number from 1 to %1, not “%2”.")
                           .with(largest_counter, excerpt(text)));
    }
    setup.move_number = std::max(1, *number); // Many programs write 0.
    return {};
}

Expected<Position> playable(const Setup& setup) {
    return Position::from(setup).map_error([](const Flaw& flaw) { return flaw.message; });
}

bool names_a_rook_by_file(std::string_view fen) {
    const auto fields = words_of(fen);
    return fields.size() > 2 && fields[2].find_first_not_of("KQkq-") != std::string_view::npos;
}

std::string placement_field(const Placement& placement) {
    std::string text;
    for (int row = 7; row >= 0; --row) {
        for (int column = 0; column < 8; ++column) {
            if (const Piece piece = placement.at(Square(row * 8 + column))) {
                text += letter_of(piece);
            } else if (column > 0 && is_digit(text.back())) {
                ++text.back();
            } else {
                text += '1';
            }
        }
        text += row > 0 ? "/" : "";
    }
    return text;
}

char castling_letter(const Placement& placement, Color color, Square rook) {
    const Bitboard king = placement.pieces(color, Role::king);
    const bool kingside = king.any() ? rook.file() > king.first().file() : rook.file() > File::d;
    const char wing = kingside ? 'k' : 'q';
    const char letter =
        rook == outermost_rook(placement, color, kingside) ? wing : letter_of(rook.file());
    return color == Color::white ? to_upper(letter) : letter;
}

std::string castling_field(const Setup& setup) {
    std::string text;
    for (const Color color : both_colors) {
        Bitboard rooks = setup.castling_rooks & relative_rank(color, Rank::first);
        for (; rooks.any(); rooks ^= rooks.last()) {
            text += castling_letter(setup.placement, color, rooks.last());
        }
    }
    return text.empty() ? "-" : text;
}

} // namespace

Expected<Setup> parse_fen(std::string_view text) {
    constexpr std::array parsers{parse_placement,  parse_turn,           parse_castling,
                                 parse_en_passant, parse_halfmove_clock, parse_move_number};
    const auto fields = words_of(text);
    if (fields.empty()) {
        return failure(phrase("Fen", "The FEN is empty."));
    }
    Setup setup;
    for (std::size_t i = 0; i < fields.size(); ++i) {
        if (i == parsers.size()) {
            return failure(phrase("Fen", "A FEN ends with the move number, but “%1” follows it.")
                               .with(excerpt(fields[i])));
        }
        if (auto parsed = parsers[i](fields[i], setup); !parsed) {
            return failure(parsed.error());
        }
    }
    return setup;
}

Expected<Position> position_from_fen(std::string_view text) {
    return parse_fen(text).and_then(playable);
}

Expected<Position> position_from_loose_fen(std::string_view text, std::optional<Variant> variant) {
    return parse_fen(text).and_then([&](const Setup& setup) {
        const Variant read_as = names_a_rook_by_file(text)
                                    ? Variant::chess960
                                    : variant.value_or(likely_variant(setup));
        return playable(without_stale_rights(setup, read_as));
    });
}

std::string to_fen(const Setup& setup) {
    return fmt::format("{} {} {} {} {} {}", placement_field(setup.placement),
                       setup.turn == Color::white ? 'w' : 'b', castling_field(setup),
                       setup.en_passant ? setup.en_passant->name() : "-", setup.halfmove_clock,
                       setup.move_number);
}

std::string to_fen(const Position& position) {
    return to_fen(position.setup());
}

Variant variant_needed_by(const Position& position) {
    const Setup setup = position.setup();
    return without_stale_rights(setup, Variant::standard) == setup ? Variant::standard
                                                                   : Variant::chess960;
}

} // namespace champion
