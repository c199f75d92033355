#include "chess/notation/plain_move.h"

#include "chess/notation/letters.h"
#include "chess/rules/arrivals.h"

namespace champion {
namespace {

// Tables and not tests, because no processor can predict which piece moves next.
template <typename Value>
using ByByte = Table<unsigned char, Value, 256>;

constexpr auto role_by_initial = [] {
    ByByte<Role> roles{};
    for (const Role role : all_roles) {
        roles[letter_of(role)] = role;
    }
    return roles;
}();

constexpr auto squares_by_name = [] {
    ByByte<Bitboard> squares{};
    for (int i = 0; i < 8; ++i) {
        squares[letter_of(static_cast<File>(i))] = static_cast<File>(i);
        squares[digit_of(static_cast<Rank>(i))] = static_cast<Rank>(i);
    }
    return squares;
}();

} // namespace

[[gnu::flatten]] Move read_plain_move(const Position& position, std::string_view text) {
    if (text.size() < 2) {
        return {};
    }
    text.remove_suffix(text.size() > 2 && text.back() == '+' ? 1 : 0);
    const auto to = Square::named({text.end() - 2, 2});
    if (!to) {
        return {};
    }
    Role role = role_by_initial[text.front()];
    text.remove_suffix(2);
    text.remove_prefix(role == Role::pawn ? 0 : 1);
    const bool says_capture = text.ends_with('x');
    text.remove_suffix(says_capture ? 1 : 0);

    Bitboard among = role == Role::pawn ? to->file() : all_squares;
    if (const auto from = Square::named(text)) {
        among = *from;
        role = role == Role::pawn && position.at(*from) ? position.at(*from).role() : role;
    } else if (!text.empty()) {
        const bool is_hint =
            text.size() == 1 && (role != Role::pawn || (is_lower(text.front()) && says_capture));
        among = is_hint ? squares_by_name[text.front()] : Bitboard();
    }
    if (role == Role::pawn && (back_ranks.contains(*to) || (says_capture && !position.at(*to)))) {
        return {};
    }
    const Bitboard movers = arrivals(position, role, *to) & among;
    return movers.empty() || movers.several() ? Move{} : Move(movers.first(), *to);
}

} // namespace champion
