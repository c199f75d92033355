#include "chess/pgn/recovery.h"

#include <algorithm>
#include <span>

namespace champion::pgn {
namespace {

using TokenPlace = std::vector<Token>::iterator;

/// The bracket that ends the line which `at` is in.
TokenPlace end_of_line(TokenPlace at, TokenPlace end) {
    for (int depth = 0; at != end && (depth > 0 || at->kind != Token::Kind::close); ++at) {
        depth += (at->kind == Token::Kind::open ? 1 : 0) - (at->kind == Token::Kind::close ? 1 : 0);
    }
    return at;
}

/// Each variation that directly follows `at`, without its brackets.
std::vector<std::span<const Token>> alternatives_after(TokenPlace at, TokenPlace end) {
    const auto is_more_than_a_note = [](const Token& token) {
        return token.kind != Token::Kind::comment && token.kind != Token::Kind::glyph;
    };
    std::vector<std::span<const Token>> variations;
    for (at = std::find_if(std::next(at), end, is_more_than_a_note);
         at != end && at->kind == Token::Kind::open;) {
        const auto close = end_of_line(std::next(at), end);
        variations.emplace_back(std::next(at), close);
        at = close == end ? end : std::find_if(std::next(close), end, is_more_than_a_note);
    }
    return variations;
}

/// The line ends before the faulty token. If that is a move with alternatives, the first of them
/// takes its place, and the others vary from that.
void cut_line(std::vector<Token>& tokens, TokenPlace faulty) {
    std::vector<Token> rest;
    const bool is_a_move = faulty->kind == Token::Kind::move || faulty->kind == Token::Kind::prose;
    for (const std::span<const Token> variation :
         alternatives_after(faulty, is_a_move ? tokens.end() : std::next(faulty))) {
        const auto first_move = std::ranges::find(rest, Token::Kind::move, &Token::kind);
        if (first_move == rest.end()) {
            rest.assign(variation.begin(), variation.end());
        } else {
            // It is taken with its brackets, of which the last may be missing at the end of the
            // game.
            const Token* after = std::min(variation.data() + variation.size() + 1,
                                          std::as_const(tokens).data() + tokens.size());
            rest.insert(std::next(first_move), variation.data() - 1, after);
        }
    }
    tokens.insert(tokens.erase(faulty, end_of_line(faulty, tokens.end())), rest.begin(),
                  rest.end());
}

} // namespace

Reading interpret_around_faults(RawGame raw) {
    std::vector<Fault> cuts;
    for (;;) {
        RawGame attempt = raw;
        Reading reading = interpret(attempt);
        const auto faulty = reading.fault && cuts.size() < most_cuts
                                ? std::ranges::find(raw.tokens, reading.fault->place, &Token::place)
                                : raw.tokens.end();
        if (faulty == raw.tokens.end()) {
            reading.cuts = std::move(cuts);
            return reading;
        }
        cuts.push_back(*reading.fault);
        if (faulty->kind == Token::Kind::close) {
            raw.tokens.erase(faulty);
        } else {
            cut_line(raw.tokens, faulty);
        }
    }
}

} // namespace champion::pgn
