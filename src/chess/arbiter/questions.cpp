#include "chess/arbiter/questions.h"

#include "chess/arbiter/castling.h"
#include "chess/arbiter/claims.h"
#include "chess/arbiter/ending.h"
#include "chess/rules/names.h"

namespace champion {
namespace {

Explanation on_castling(const Line& game, Color asker) {
    Explanation whole{{}, Law::castling};
    Message last_reason;
    for (const bool kingside : {true, false}) {
        const auto refusal = why_not_castle(game, asker, kingside);
        if (!refusal) {
            const Square king = game.position().king(asker);
            whole.evidence.ways.push_back({king, {kingside ? File::g : File::c, king.rank()}});
            whole.text = whole.text + (kingside ? phrase("Questions", "Kingside: yes.")
                                                : phrase("Questions", "Queenside: yes."));
            continue;
        }
        const Explanation& why = refusal->why;
        if (why.text == std::exchange(last_reason, why.text)) {
            return {phrase("Questions", "On neither side.") + why.text, Law::castling,
                    why.evidence};
        }
        whole.text = whole.text +
                     (kingside ? phrase("Questions", "Kingside: no.")
                               : phrase("Questions", "Queenside: no.")) +
                     why.text;
        whole.evidence.noted |= why.evidence.noted;
        whole.evidence.barred |= why.evidence.barred;
        std::ranges::copy(why.evidence.attacks, std::back_inserter(whole.evidence.attacks));
    }
    return whole;
}

Explanation on_en_passant(const Line& game) {
    const Position& position = game.position();
    const Color us = position.turn();
    const auto passed = position.passed_square();
    if (!passed) {
        return {phrase("Questions", "No. It is possible only straight after a pawn's double step, "
                                    "and the last move was not one."),
                Law::en_passant};
    }
    const Square victim = *passed - forward(us);
    const Bitboard beside = pawn_attacks(~us, *passed) & position.pieces(us, Role::pawn);
    if (beside.empty()) {
        return {phrase("Questions", "No. The pawn on %1 has just made a double step, but no enemy "
                                    "pawn stands beside it.")
                    .with(victim.name()),
                Law::en_passant,
                {.noted = victim}};
    }
    const Bitboard takers = position.en_passant_takers(*passed);
    if (takers.empty()) {
        Explanation why = why_not(game, Attempt{beside.first(), *passed})->why;
        why.text = phrase("Questions", "No.") + why.text;
        return why;
    }
    Explanation yes{phrase("Questions",
                           "Yes, for this move only: %1 may take the pawn on %2 by going "
                           "to %3.")
                        .with(men_on(position.placement(), takers), victim.name(), passed->name()),
                    Law::en_passant,
                    {.noted = victim}};
    for (const Square taker : takers) {
        yes.evidence.ways.push_back({taker, *passed});
    }
    return yes;
}

Explanation on_repetition(const Line& game) {
    const int times = game.occurrences();
    Message count = plural_phrase("Questions", "%n times.").of(times);
    if (times <= 2) {
        count = times == 1 ? phrase("Questions", "Once.") : phrase("Questions", "Twice.");
    }
    return {count + when_it_occurred(game) +
                phrase("Questions", "Three times allow a claim, and five end the game."),
            Law::repetition};
}

Explanation on_fifty_moves(const Line& game) {
    const int plies = game.position().halfmove_clock();
    const std::string moves = std::to_string(plies / 2) + (plies % 2 == 1 ? "½" : "");
    return {
        phrase("Questions", "The count is at %1.").with(moves) + when_count_began(game) +
            phrase("Questions", "Fifty moves each allow a claim, and seventy-five end the game."),
        Law::fifty_moves};
}

Explanation on_claims(const Line& game, Color asker) {
    if (ending_of(game)) {
        return {phrase("Questions", "Nothing: the game is over."), Law::repetition};
    }
    if (asker != game.position().turn()) {
        return {phrase("Questions", "Nothing now: only the player to move can claim a draw."),
                Law::repetition};
    }
    const std::vector<Claim> claims = open_claims(game);
    Explanation explanation =
        claims.empty() ? why_no_claim(game, std::nullopt) : explain(claims[0], game);
    explanation.text =
        (claims.empty() ? phrase("Questions", "Nothing.") : phrase("Questions", "A draw.")) +
        explanation.text;
    return explanation;
}

} // namespace

Message wording_of(Question question) {
    switch (question) {
    case Question::castling: return phrase("Questions", "May I castle?");
    case Question::en_passant: return phrase("Questions", "Is en passant possible?");
    case Question::repetition: return phrase("Questions", "How often has this position come up?");
    case Question::fifty_moves: return phrase("Questions", "How far is the fifty-move count?");
    case Question::claims: return phrase("Questions", "What can I claim?");
    }
    return {};
}

Explanation answer(Question question, const Line& game, Color asker) {
    switch (question) {
    case Question::castling: return on_castling(game, asker);
    case Question::en_passant: return on_en_passant(game);
    case Question::repetition: return on_repetition(game);
    case Question::fifty_moves: return on_fifty_moves(game);
    case Question::claims: break;
    }
    return on_claims(game, asker);
}

} // namespace champion
