#include "chess/notation/move_writer.h"

#include "chess/notation/letters.h"
#include "chess/rules/arrivals.h"
#include "chess/rules/legal_moves.h"

namespace champion {
namespace {

/// Writes a move's letters into room that has been made for them.
class Letters {
public:
    static constexpr std::size_t room = 16;

    explicit Letters(char* start) : end_(start) {}

    /// Takes no branch: which parts a move has cannot be predicted.
    void add(char letter, bool wanted = true) {
        *end_ = letter;
        end_ += static_cast<int>(wanted);
    }
    void add(std::string_view letters) { end_ = std::ranges::copy(letters, end_).out; }
    const char* end() const { return end_; }

private:
    char* end_;
};

void add_role(Letters& letters, Role role, MoveStyle style) {
    static constexpr ByRole<std::string_view> figurines{"", "♘", "♗", "♖", "♕", "♔"};
    if (style.figurines) {
        letters.add(figurines[role]);
    } else {
        letters.add(letter_of(role), role != Role::pawn);
    }
}

/// As little of the starting square as tells this piece from others of its kind.
void add_distinction(Letters& letters, const Position& before, Move move, Role role) {
    const Bitboard others = pieces_aimed_at(before, move.to()) &
                            before.pieces(before.turn(), role) & ~Bitboard(move.from());
    if (others.empty()) {
        return;
    }
    const Bitboard rivals = arrivals(before, role, move.to()) & others;
    const bool file_is_shared = (rivals & move.from().file()).any();
    letters.add(letter_of(move.from().file()),
                rivals.any() && (!file_is_shared || (rivals & move.from().rank()).any()));
    letters.add(digit_of(move.from().rank()), file_is_shared);
}

void add_journey(Letters& letters, const Position& before, Move move, MoveStyle style) {
    const Role role = before.at(move.from()).role();
    const bool captures = static_cast<bool>(before.captured_by(move));
    const bool in_full = style.notation <= Notation::standard;
    if (style.notation != Notation::coordinate) {
        add_role(letters, role, style);
    }
    if (in_full) {
        letters.add(move.from().name());
        letters.add('-', !captures);
    } else {
        add_distinction(letters, before, move, role);
        letters.add(letter_of(move.from().file()), captures && role == Role::pawn);
    }
    letters.add(style.classic_marks ? ':' : 'x', captures);
    letters.add(letter_of(move.to().file()));
    letters.add(digit_of(move.to().rank()));
    if (move.is_promotion()) {
        letters.add('=');
        add_role(letters, move.promoted_to(), style);
    }
}

/// The king can step out of most checks, and finding one such step is the quickest answer.
bool is_mate(const Position& checked) {
    for (const Square to : king_attacks(checked.king(checked.turn())) & ~checked.occupied()) {
        if (arrivals(checked, Role::king, to).any()) {
            return false;
        }
    }
    return is_checkmate(checked);
}

} // namespace

[[gnu::flatten]] void append_move(std::string& text, const Position& before, Move move,
                                  const Position& after, MoveStyle style) {
    text.append(Letters::room, ' ');
    Letters letters(&text[text.size() - Letters::room]);
    if (move == Move::pass()) {
        letters.add("--");
    } else if (move.is_castling()) {
        letters.add(move.is_kingside() ? "O-O" : "O-O-O");
    } else {
        add_journey(letters, before, move, style);
    }
    if (after.in_check()) {
        const std::string_view mate = style.classic_marks ? "++" : "#";
        letters.add(is_mate(after) ? mate : "+");
    }
    if (move.is_en_passant() && style.notation != Notation::san) {
        letters.add(" ep");
    }
    text.erase(letters.end() - text.data());
}

std::string write_move(const Position& before, Move move, MoveStyle style) {
    std::string text;
    append_move(text, before, move, before.after_move_or_pass(move), style);
    return text;
}

std::string move_number_label(const Position& before) {
    return std::to_string(before.move_number()) + (before.turn() == Color::white ? "." : "...");
}

std::string numbered_move(const Position& before, Move move, MoveStyle style) {
    return move_number_label(before) + ' ' + write_move(before, move, style);
}

std::string numbered_moves(Position start, std::span<const Move> moves, MoveStyle style) {
    std::string text;
    for (const Move move : moves) {
        const bool needs_number = text.empty() || start.turn() == Color::white;
        text += text.empty() ? "" : " ";
        text += needs_number ? numbered_move(start, move, style) : write_move(start, move, style);
        start = start.after_move_or_pass(move);
    }
    return text;
}

} // namespace champion
