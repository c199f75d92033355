#include "chess/notation/move_reader.h"

#include "chess/notation/move_writer.h"
#include "chess/notation/typography.h"
#include "chess/rules/legal_moves.h"
#include "chess/rules/names.h"
#include "core/base/text.h"

namespace champion {
namespace {

Fits castling_fits(const Position& position, bool kingside) {
    Fits fits;
    const Square king = position.king(position.turn());
    for (const Square rook : position.castling_rooks() & king.rank()) {
        const Move move(king, rook, Move::Kind::castling);
        if (move.is_kingside() == kingside && is_legal(position, move)) {
            fits.push_back(move);
        }
    }
    return fits;
}

/// The pieces that might make the move, found cheaply, so that few need their moves generated.
Bitboard likely_movers(const Position& position, const MoveSketch& sketch) {
    const Color us = position.turn();
    if (!sketch.role) {
        return sketch.from;
    }
    const Bitboard movers = position.pieces(us, *sketch.role) & sketch.from;
    return sketch.role == Role::pawn
               ? movers
               : movers & attacks({us, *sketch.role}, sketch.to.first(), position.occupied());
}

Fits journey_fits(const Position& position, const MoveSketch& sketch) {
    Fits fits;
    const Bitboard movers = likely_movers(position, sketch);
    if (sketch.role && sketch.role != Role::pawn && sketch.role != Role::king) {
        for (const Square from : sketch.promotion ? Bitboard() : movers) {
            if (const Move move(from, sketch.to.first()); is_legal(position, move)) {
                fits.push_back(move);
            }
        }
        return fits;
    }
    if (!sketch.from.several() && !sketch.to.several()) { // The king may castle this way.
        const Square from = sketch.from.first();
        const auto move = move_between(position, from, sketch.to.first(), sketch.promotion);
        if (move && (!sketch.role || position.at(from).role() == sketch.role)) {
            fits.push_back(*move);
        }
        return fits;
    }
    for (const Move move : legal_moves(position, movers)) {
        const bool promotes_so =
            move.is_promotion() ? move.promoted_to() == sketch.promotion : !sketch.promotion;
        const bool pawn_must_take = sketch.says_capture && sketch.role == Role::pawn;
        if (sketch.to.contains(move.to()) && promotes_so && !move.is_castling() &&
            (!pawn_must_take || position.captured_by(move))) {
            fits.push_back(move);
        }
    }
    return fits;
}

/// Drops spaces, a move number before and "!" or "?" after.
std::string bare_spelling(std::string_view text) {
    std::string bare = plain_spelling(text);
    std::erase_if(bare, is_space);
    const std::size_t number_end = bare.find_first_not_of("0123456789");
    if (number_end != std::string::npos && bare[number_end] == '.') {
        bare.erase(0, bare.find_first_not_of('.', number_end));
    }
    bare.erase(bare.find_last_not_of("!?") + 1);
    return bare;
}

} // namespace

Fits moves_fitting(const Position& position, const MoveSketch& sketch) {
    switch (sketch.form) {
    case MoveSketch::Form::journey: return journey_fits(position, sketch);
    case MoveSketch::Form::kingside_castling: return castling_fits(position, true);
    case MoveSketch::Form::queenside_castling: return castling_fits(position, false);
    case MoveSketch::Form::pass: break;
    }
    Fits fits;
    if (!position.in_check()) {
        fits.push_back(Move::pass());
    }
    return fits;
}

Message ambiguity(const Position& position, std::string_view quoted, Move one, Move other) {
    return phrase("Moves", "“%1” is ambiguous: it could be %2 or %3.")
        .with(excerpt(quoted), write_move(position, one), write_move(position, other));
}

Misreading explain_misreading(const Position& position, const std::optional<MoveSketch>& sketch,
                              std::string_view quoted) {
    using Kind = Misreading::Kind;
    const std::string text = excerpt(quoted);
    if (!sketch) {
        return {Kind::not_a_move, phrase("Moves", "“%1” is not a move.").with(text)};
    }
    if (const Fits fits = moves_fitting(position, *sketch); fits.size() > 1) {
        return {Kind::ambiguous, ambiguity(position, quoted, fits[0], fits[1]), sketch, fits};
    }
    MoveSketch queening = *sketch;
    queening.promotion = Role::queen;
    if (const Fits fits = moves_fitting(position, queening);
        !sketch->promotion && !fits.empty() && fits[0].is_promotion()) {
        return {Kind::promotion_needed,
                phrase("Moves", "“%1” must name the new piece, as in %2.")
                    .with(text, write_move(position, fits[0])),
                sketch, fits};
    }
    return {Kind::illegal,
            phrase("Moves", "“%1” is not a legal move for %2 here.")
                .with(text, name_of(position.turn())),
            sketch};
}

Expected<Move, Misreading> read_move(const Position& position, std::string_view text) {
    const std::string bare = bare_spelling(text);
    std::optional<Misreading> best_excuse;
    Fits foreign;
    for (const Language language : all_languages) {
        for (const FirstLetter first : {FirstLetter::by_case, FirstLetter::against_case}) {
            const auto sketch = sketch_move(bare, language, first);
            if (!sketch || sketch->form == MoveSketch::Form::pass) {
                continue;
            }
            const Fits fits = moves_fitting(position, *sketch);
            if (fits.size() == 1 && language == Language::english) {
                return fits[0];
            }
            if (fits.size() == 1 && !foreign.contains(fits[0])) {
                foreign.push_back(fits[0]);
            }
            if (!best_excuse || (fits.size() > 1 && best_excuse->fits.empty())) {
                best_excuse = explain_misreading(position, sketch, trimmed(text));
            }
        }
        // "Re2" with no rook to go there is a slip, and must not move the king as it would in
        // French.
        if (language == Language::english && best_excuse) {
            return failure(std::move(*best_excuse));
        }
    }
    if (foreign.size() == 1) {
        return foreign[0];
    }
    return failure(best_excuse.value_or(explain_misreading(position, std::nullopt, trimmed(text))));
}

} // namespace champion
