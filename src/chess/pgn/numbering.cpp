#include "chess/pgn/numbering.h"

#include <map>
#include <utility>

namespace champion::pgn {
namespace {

bool numbers_never_fall(std::span<const Token> tokens) {
    std::uint32_t highest = 0;
    for (const Token& token : tokens) {
        if (token.kind == Token::Kind::number &&
            token.value < std::exchange(highest, token.value)) {
            return false;
        }
    }
    return true;
}

/// As in "1. e4 2. e5 3. Nf3".
bool counts_half_moves(std::span<const Token> tokens) {
    std::uint32_t numbers = 0;
    std::uint32_t moves = 0;
    for (const Token& token : tokens) {
        const bool is_number = token.kind == Token::Kind::number;
        const bool is_move = token.kind == Token::Kind::move;
        numbers += is_number ? 1 : 0;
        moves += is_move ? 1 : 0;
        if ((is_number && token.value != numbers) || (is_move && moves != numbers)) {
            return false;
        }
    }
    return true;
}

std::optional<std::size_t> first_slip(std::span<const Token> tokens, const Position& start) {
    const bool black_starts = start.turn() == Color::black;
    std::optional<std::int64_t> first_number;
    if (start == Position()) {
        const auto first = std::ranges::find(tokens, Token::Kind::number, &Token::kind);
        first_number = first != tokens.end() && first->value == 0 ? 0 : 1;
    }
    std::int64_t ply = black_starts ? 1 : 0;
    std::int64_t depth = 0;
    const Token* number = nullptr;
    std::optional<std::size_t> slip;
    for (const Token& token : tokens) {
        switch (token.kind) {
        case Token::Kind::open: ++depth; continue;
        case Token::Kind::close: --depth; continue;
        case Token::Kind::number: number = &token; continue;
        case Token::Kind::move: break;
        default: continue;
        }
        if (depth > 0) {
            continue;
        }
        // Writers differ on whether White's reply to "1..." is move 1 or move 2.
        if (number != nullptr && (!black_starts || ply > 1)) {
            const std::int64_t implied = number->value - ply / 2;
            first_number = first_number.value_or(implied);
            slip = implied == first_number ? std::nullopt
                                           : std::optional(slip.value_or(number - tokens.data()));
        }
        number = nullptr;
        ++ply;
    }
    return slip;
}

} // namespace

std::optional<std::size_t> first_number_out_of_step(std::span<const Token> tokens,
                                                    const Position& start) {
    const auto by_moves = first_slip(tokens, start);
    return by_moves && counts_half_moves(tokens) ? std::nullopt : by_moves;
}

std::optional<std::vector<Token>> in_order_of_numbers(std::span<const Token> tokens) {
    if (numbers_never_fall(tokens)) {
        return std::nullopt;
    }
    std::map<std::uint32_t, std::vector<Token>> by_number;
    std::uint32_t number = 0;
    for (const Token& token : tokens) {
        number = token.kind == Token::Kind::number ? token.value : number;
        by_number[number].push_back(token);
    }
    std::vector<Token> sorted;
    std::uint32_t previous = 0;
    for (const auto& [each, group] : by_number) {
        if (previous > 0 && each != previous + 1) { // A gap: these are slips, not columns.
            return std::nullopt;
        }
        previous = each;
        sorted.insert(sorted.end(), group.begin(), group.end());
    }
    return sorted;
}

} // namespace champion::pgn
