#include "chess/notation/move_sketch.h"

#include "core/base/text.h"

#include <algorithm>

namespace champion {
namespace {

using Form = MoveSketch::Form;

std::optional<Role> role_in(Language language, char letter) {
    // Pawn, knight, bishop, rook, queen, king.
    constexpr Table<Language, std::string_view, 5> letters{"PNBRQK", " SLTDK", "PCFTDR", "PCATDR",
                                                           " PLTDK"};
    for (const Role role : all_roles) {
        if (letters[language][static_cast<int>(role)] == to_upper(letter)) {
            return role;
        }
    }
    return std::nullopt;
}

bool is_capture_mark(char c) {
    return c == 'x' || c == 'X' || c == ':' || c == '*';
}

std::string_view without_marks(std::string_view text) {
    // Most moves end in their rank, with nothing to drop.
    for (std::size_t before = 0;
         text.size() != before && text.size() > 2 && !is_digit(text.back());) {
        before = text.size();
        for (const std::string_view mark :
             {"+", "#", ":", "x", "X", "e.p.", "e.p", "ep", "EP", "ch", "mate"}) {
            text.remove_suffix(text.ends_with(mark) ? mark.size() : 0);
        }
    }
    return text;
}

std::optional<Form> special_form(std::string_view text) {
    if (text == "--" || text == "---" || text == "----" || text == "Z0" || text == "0000" ||
        text == "@@@@") {
        return Form::pass;
    }
    if (text.back() == '-' || text.find_first_not_of("Oo0-") != std::string_view::npos) {
        return std::nullopt;
    }
    switch (std::ssize(text) - std::ranges::count(text, '-')) {
    case 2: return Form::kingside_castling;
    case 3: return Form::queenside_castling;
    default: return std::nullopt;
    }
}

/// Takes "=Q", "Q", "(Q)" or "/Q" off the end.
std::optional<Role> take_promotion(std::string_view& text, Language language) {
    std::string_view rest = text.ends_with(')') ? text.substr(0, text.size() - 1) : text;
    if (rest.size() < 3 || !is_letter(rest.back())) {
        return std::nullopt;
    }
    // Coordinates keep their English letters in any company.
    auto role = role_in(language, rest.back());
    role = is_lower(rest.back()) && rest.size() == 5 && role_in(Language::english, rest.back())
               ? role_in(Language::english, rest.back())
               : role;
    rest.remove_suffix(1);
    const bool marked = std::string_view("=(/:-").find(rest.back()) != std::string_view::npos;
    rest.remove_suffix(marked ? 1 : 0);
    if (!role || (!marked && !is_digit(rest.back()) && is_lower(text.back()))) {
        return std::nullopt;
    }
    text = rest;
    return role;
}

/// Takes a file, a rank or both off the end.
Bitboard take_squares(std::string_view& text) {
    Bitboard squares = all_squares;
    if (const auto rank = text.empty() ? std::nullopt : rank_named(text.back())) {
        squares &= *rank;
        text.remove_suffix(1);
    }
    if (const auto file = text.empty() ? std::nullopt : file_named(to_lower(text.back()))) {
        squares &= *file;
        text.remove_suffix(1);
    }
    return squares;
}

/// Reads what is left when the piece's letter and any promotion are gone.
std::optional<MoveSketch> sketch_journey(std::string_view text, MoveSketch sketch) {
    const bool names_only_a_file = !text.empty() && is_lower(text.back());
    sketch.to = take_squares(text);
    if (!text.empty() && (text.back() == '-' || is_capture_mark(text.back()))) {
        sketch.says_capture = text.back() != '-';
        text.remove_suffix(1);
    }
    sketch.from = take_squares(text);
    if (!text.empty()) {
        return std::nullopt;
    }
    if (sketch.to.several()) { // Only a pawn's capture, "exd" or "ed", may leave out the rank.
        const bool neighbours =
            sketch.from.count() == 8 && (sketch.from & Rank::first).count() == 1 &&
            std::abs(sketch.from.first().index() - sketch.to.first().index()) == 1;
        if (sketch.role || !names_only_a_file || !neighbours || sketch.to == all_squares) {
            return std::nullopt;
        }
    }
    if (!sketch.role && sketch.from == Bitboard(sketch.to.first().file())) {
        return std::nullopt; // Nobody writes "bb4" for a pawn, so it is left to the bishop.
    }
    if (!sketch.role && sketch.from.several()) {
        sketch.role = Role::pawn;
    }
    if (sketch.role == Role::pawn && sketch.from == all_squares && !sketch.says_capture) {
        sketch.from = sketch.to.first().file();
    }
    return sketch;
}

} // namespace

std::optional<MoveSketch> sketch_move(std::string_view text, Language language, FirstLetter first) {
    text = without_marks(text);
    if (text.size() < 2) {
        return std::nullopt;
    }
    const char lead = text.front();
    const bool by_case = first == FirstLetter::by_case;
    const bool could_be_file = file_named(to_lower(lead)).has_value();
    if (!by_case && !could_be_file) {
        return std::nullopt;
    }
    if (const auto form = could_be_file ? std::nullopt : special_form(text)) {
        return MoveSketch{.form = *form};
    }

    MoveSketch sketch{.promotion = take_promotion(text, language)};
    const bool is_piece = could_be_file ? is_upper(lead) == by_case : !is_capture_mark(lead);
    if (is_piece) {
        sketch.role = role_in(language, lead);
        return sketch.role ? sketch_journey(text.substr(1), sketch) : std::nullopt;
    }
    // "Bc4" is never a pawn's move, though "BXC4" and "B4" may be.
    if (is_upper(lead) && could_be_file &&
        text.find_first_of("abcdefgh") != std::string_view::npos) {
        return std::nullopt;
    }
    return sketch_journey(text, sketch);
}

bool is_shaped_like_a_move(std::string_view text) {
    return std::ranges::any_of(all_languages, [&](Language language) {
        return sketch_move(text, language) ||
               sketch_move(text, language, FirstLetter::against_case);
    });
}

} // namespace champion
