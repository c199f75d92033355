#include "chess/pgn/interpretation.h"

#include "chess/notation/fen.h"
#include "chess/notation/typography.h"
#include "chess/pgn/dialect_choice.h"
#include "chess/pgn/numbering.h"
#include "chess/pgn/word.h"
#include "chess/rules/legal_moves.h"
#include "core/base/text.h"

namespace champion::pgn {
namespace {

/// The chess servers number their variants. These differ only in where the pieces start.
bool is_wild_with_ordinary_rules(std::string_view name) {
    constexpr auto numbers =
        std::to_array<std::string_view>({"0", "1", "2", "3", "4", "5", "7", "8", "8a", "10", "11",
                                         "12", "13", "14", "15", "18", "19", "20", "21"});
    constexpr std::string_view wild = "wild";
    return name.starts_with(wild) && std::ranges::count(numbers, name.substr(wild.size())) > 0;
}

/// Empty where the tag leaves it to the position.
Expected<std::optional<Variant>> variant_named(std::string_view tag, bool has_position) {
    std::string name = lower_case(tag);
    std::erase_if(name, [](char c) { return !is_letter(c) && !is_digit(c); });
    if (name.starts_with("chess960") || name.starts_with("fischer") || name == "960" ||
        name == "frc" || name == "dfrc" || name.starts_with("freestyle") || name == "wildfr" ||
        name == "wild22") {
        return Variant::chess960;
    }
    if (is_wild_with_ordinary_rules(name)) {
        if (!has_position) {
            return failure(phrase("Pgn", "This game of “%1” has no FEN tag to say where the pieces "
                                         "start.")
                               .with(excerpt(tag)));
        }
        return Variant::standard;
    }
    if (name == "standard" || name == "chess" || name == "normal" || name == "classical" ||
        name == "orthodox") {
        return Variant::standard;
    }
    if (name.empty() || name == "fromposition" || name == "setup" || name.ends_with("odds") ||
        name == "oddschess") {
        return std::nullopt;
    }
    return failure(phrase("Pgn", "This is a game of “%1”, and only standard chess and Chess960 can "
                                 "be read.")
                       .with(excerpt(tag)));
}

Expected<Position, Fault> starting_position(const RawGame& raw, Game& game) {
    const auto variant = variant_named(game.tags.get("Variant"), !game.tags.known("FEN").empty());
    if (!variant) {
        return failure(Fault{raw.variant_place, variant.error()});
    }
    Position start;
    if (const std::string fen = plain_spelling(game.tags.known("FEN")); !trimmed(fen).empty()) {
        const auto position = position_from_loose_fen(fen, *variant);
        if (!position) {
            return failure(
                Fault{raw.fen_place, phrase("Pgn", "The position “%1” cannot be played. %2")
                                         .with(excerpt(fen), position.error())});
        }
        start = *position;
    }
    game.variant = *variant == Variant::chess960 ? Variant::chess960 : variant_needed_by(start);
    return start;
}

/// Moves can be legal and still not be the game, if the numbers show that some are missing.
ReplayAttempt attempt_in_step(const RawGame& raw, std::span<const Token> tokens,
                              const Position& start) {
    ReplayAttempt attempt = best_attempt(raw, tokens, start);
    const auto slip = first_number_out_of_step(tokens, start);
    if (slip && (!attempt.fault || tokens[*slip].place < attempt.fault->place)) {
        const auto moves = std::ranges::count(tokens.first(*slip), Token::Kind::move, &Token::kind);
        attempt.tree =
            attempt.tree.first_nodes(std::min<std::size_t>(moves + 1, attempt.tree.size()));
        attempt.fault = Fault{tokens[*slip].place,
                              phrase("Pgn", "The move number “%1” does not follow from the moves "
                                            "before it. A move is missing, or is there twice.")
                                  .with(tokens[*slip].value)};
    }
    return attempt;
}

/// Columns come first, because their moves may happen to be legal in the order written too.
ReplayAttempt attempt_in_any_order(const RawGame& raw, const Position& start) {
    const auto sorted = in_order_of_numbers(raw.tokens);
    const bool in_columns = sorted && !first_number_out_of_step(*sorted, start);
    return attempt_in_step(raw, in_columns ? *sorted : raw.tokens, start);
}

Expected<Result, Fault> result_of(const RawGame& raw, const Game& game) {
    const Result tagged =
        parse_result(plain_word(game.tags.get("Result"))).value_or(Result::unfinished);
    const Result written = raw.result.value_or(Result::unfinished);
    if (written == Result::unfinished || tagged == Result::unfinished || written == tagged) {
        return written == Result::unfinished ? tagged : written;
    }
    if (const Position end = game.tree.position_at(game.tree.end_of_line()); is_checkmate(end)) {
        return win_for(~end.turn());
    }
    return failure(Fault{raw.result_place,
                         phrase("Pgn", "The moves end with “%1”, but the Result tag says “%2”.")
                             .with(score_text(written), score_text(tagged))});
}

} // namespace

Reading interpret(RawGame& raw) {
    Reading reading{
        .game = {.tags = std::move(raw.tags)}, .start = raw.start, .layout = std::move(raw.layout)};
    Game& game = reading.game;
    const auto start = starting_position(raw, game);
    if (!start) {
        reading.fault = start.error();
        return reading;
    }
    ReplayAttempt attempt = attempt_in_any_order(raw, *start);
    game.tree = std::move(attempt.tree);
    reading.fault = attempt.fault ? std::move(attempt.fault) : std::move(raw.fault);
    if (!reading.fault) {
        const auto result = result_of(raw, game);
        game.result = result.value_or(Result::unfinished);
        reading.fault = result ? std::nullopt : std::optional(result.error());
    }
    return reading;
}

} // namespace champion::pgn
