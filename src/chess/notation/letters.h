// The English letters of the pieces.
#pragma once

#include "chess/rules/piece.h"
#include "core/base/text.h"

#include <optional>

namespace champion {

/// In upper case.
constexpr char letter_of(Role role) {
    return ByRole<char>{'P', 'N', 'B', 'R', 'Q', 'K'}[role];
}

/// As in FEN: White's in upper case, Black's in lower.
constexpr char letter_of(Piece piece) {
    const char letter = letter_of(piece.role());
    return piece.color() == Color::white ? letter : to_lower(letter);
}

/// The role of a letter in either case.
constexpr std::optional<Role> role_lettered(char letter) {
    for (const Role role : all_roles) {
        if (letter_of(role) == to_upper(letter)) {
            return role;
        }
    }
    return std::nullopt;
}

} // namespace champion
