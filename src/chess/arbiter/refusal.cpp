#include "chess/arbiter/refusal.h"

#include "chess/arbiter/castling.h"
#include "chess/arbiter/inquiry.h"
#include "chess/rules/legal_moves.h"
#include "chess/rules/names.h"

namespace champion {
namespace {

std::optional<Refusal> fault_in_mover(const Position& position, Square from) {
    const Piece piece = position.at(from);
    if (!piece) {
        return Refusal{Refusal::Reason::no_piece,
                       {phrase("Refusal", "There is no piece on %1 to move.").with(from.name()),
                        Law::turns,
                        {.noted = from}}};
    }
    if (piece.color() != position.turn()) {
        return Refusal{Refusal::Reason::not_your_piece,
                       {phrase("Refusal", "The %1 on %2 belongs to %3, and it is %4 to move.")
                            .with(name_of(piece.role()), from.name(), name_of(piece.color()),
                                  name_of(position.turn())),
                        Law::turns,
                        {.noted = from}}};
    }
    return std::nullopt;
}

} // namespace

std::string_view key_of(Refusal::Reason reason) {
    constexpr Table<Refusal::Reason, std::string_view, 18> keys{"no-piece",
                                                                "not-your-piece",
                                                                "castling-right-lost",
                                                                "castling-blocked",
                                                                "castling-out-of-check",
                                                                "castling-through-check",
                                                                "castling-into-check",
                                                                "own-piece-on-target",
                                                                "cannot-move-that-way",
                                                                "path-blocked",
                                                                "pawn-double-step",
                                                                "pawn-blocked",
                                                                "en-passant-expired",
                                                                "pawn-needs-capture",
                                                                "into-check",
                                                                "still-in-check",
                                                                "pinned",
                                                                "promotion-needed"};
    return keys[reason];
}

std::optional<Refusal> why_not(const Line& game, Attempt attempt) {
    const Position& position = game.position();
    if (move_between(position, attempt.from, attempt.to, attempt.promotion)) {
        return std::nullopt;
    }
    if (auto fault = fault_in_mover(position, attempt.from)) {
        return fault;
    }
    if (const auto kingside = castling_side_of(position, attempt)) {
        return why_not_castle(game, position.turn(), *kingside);
    }
    return fault_in_move(position, attempt);
}

std::optional<Refusal> why_not(const Line& game, const MoveSketch& sketch) {
    using Form = MoveSketch::Form;
    if (sketch.form == Form::kingside_castling || sketch.form == Form::queenside_castling) {
        return why_not_castle(game, game.position().turn(), sketch.form == Form::kingside_castling);
    }
    const auto attempt = attempt_meant(game.position(), sketch);
    if (!attempt && sketch.role && sketch.from.several()) {
        return Refusal{Refusal::Reason::no_piece,
                       {phrase("Refusal", "%1 has no %2 that could make that move.")
                            .with(name_of(game.position().turn()), name_of(*sketch.role)),
                        law_of(*sketch.role)}};
    }
    return attempt ? why_not(game, *attempt) : std::nullopt;
}

std::optional<Refusal> why_not(const Line& game, const Misreading& misreading) {
    return misreading.sketch && misreading.kind != Misreading::Kind::ambiguous
               ? why_not(game, *misreading.sketch)
               : std::nullopt;
}

} // namespace champion
