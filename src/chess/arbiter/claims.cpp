#include "chess/arbiter/claims.h"

#include "chess/notation/move_writer.h"
#include "chess/notation/uci_move.h"
#include "chess/rules/legal_moves.h"

namespace champion {
namespace {

using Ground = Claim::Ground;
constexpr std::array both_grounds{Ground::threefold, Ground::fifty_moves};

bool holds(Ground ground, const Line& game, std::optional<Move> written) {
    const Position position = written ? game.position().after(*written) : game.position();
    if (ground == Ground::fifty_moves) {
        return position.halfmove_clock() >= 100;
    }
    return std::ranges::count(game.keys(), position.key()) + (written ? 1 : 0) >= 3;
}

Line with_written(Line game, std::optional<Move> written) {
    if (written) {
        game.play(*written);
    }
    return game;
}

Message moment(const Line& game, std::size_t ply) {
    if (ply == 0) {
        return phrase("Claims", "at the start");
    }
    return phrase("Claims", "after %1")
        .with(numbered_move(game.position_after(ply - 1), game.moves()[ply - 1]));
}

/// Players often count a position that only looks the same.
Message lookalike(const Line& game) {
    const Position& now = game.position();
    Position then = game.start();
    for (std::size_t ply = 0; ply < game.moves().size(); ++ply) {
        if (then.placement() == now.placement() && then.key() != now.key()) {
            Message text =
                phrase("Claims", "The men stood the same %1, but en passant was possible "
                                 "then, so that does not count.");
            if (then.turn() != now.turn()) {
                text = phrase("Claims", "The men stood the same %1, but the other side was to "
                                        "move, so that does not count.");
            } else if (then.castling_rooks() != now.castling_rooks()) {
                text = phrase("Claims", "The men stood the same %1, but a right to castle has been "
                                        "lost since, so that does not count.");
            }
            return std::move(text).with(moment(game, ply));
        }
        then = then.after_move_or_pass(game.moves()[ply]);
    }
    return {};
}

} // namespace

std::vector<Claim> open_claims(const Line& game) {
    std::vector<Claim> claims;
    for (const Ground ground : both_grounds) {
        if (holds(ground, game, std::nullopt)) {
            claims.push_back({ground});
        }
    }
    for (const Ground ground : both_grounds) {
        const bool is_needed = !holds(ground, game, std::nullopt);
        for (const Move move : is_needed ? legal_moves(game.position()) : MoveList()) {
            if (holds(ground, game, move)) {
                claims.push_back({ground, move});
            }
        }
    }
    return claims;
}

std::optional<Claim> correct_claim(const Line& game, std::optional<Move> written) {
    for (const auto move : {std::optional<Move>(), written}) {
        for (const Ground ground : both_grounds) {
            if (holds(ground, game, move)) {
                return Claim{ground, move};
            }
        }
    }
    return std::nullopt;
}

std::string key_of(const Claim& claim, Variant variant) {
    const std::string ground = claim.ground == Ground::threefold ? "threefold" : "fifty-moves";
    return claim.written ? ground + ':' + to_uci(*claim.written, variant) : ground;
}

Explanation explain(const Claim& claim, const Line& game) {
    const bool repeats = claim.ground == Ground::threefold;
    Explanation explanation{{}, repeats ? Law::repetition : Law::fifty_moves};
    if (claim.written) {
        explanation.text =
            (repeats ? phrase("Claims", "The move %1, written down, brings the same position for "
                                        "the third time.")
                     : phrase("Claims", "The move %1, written down, makes fifty moves each with no "
                                        "capture and no pawn move."))
                .with(numbered_move(game.position(), *claim.written));
        explanation.evidence.ways = {{claim.written->from(), claim.written->landing()}};
    } else {
        explanation.text =
            repeats ? plural_phrase("Claims", "The same position has come up %n times.")
                          .of(game.occurrences())
                    : phrase("Claims", "Each side has made fifty moves with no capture and no pawn "
                                       "move.");
    }
    const Line claimed = with_written(game, claim.written);
    explanation.text =
        explanation.text + (repeats ? when_it_occurred(claimed) : when_count_began(claimed));
    return explanation;
}

Explanation why_no_claim(const Line& game, std::optional<Move> written) {
    const Line claimed = with_written(game, written);
    const Message count =
        claimed.occurrences() == 1
            ? phrase("Claims", "The position has come up only once, and the count towards fifty "
                               "moves is at %1.")
            : phrase("Claims", "The position has come up only twice, and the count towards fifty "
                               "moves is at %1.");
    return {Message(count).with(claimed.position().halfmove_clock() / 2) + lookalike(claimed),
            Law::repetition};
}

std::vector<std::size_t> plies_of_occurrences(const Line& game) {
    std::vector<std::size_t> plies;
    for (std::size_t ply = 0; ply < game.keys().size(); ++ply) {
        if (game.keys()[ply] == game.position().key()) {
            plies.push_back(ply);
        }
    }
    return plies;
}

Message when_it_occurred(const Line& game) {
    std::vector<Message> moments;
    for (const std::size_t ply : plies_of_occurrences(game)) {
        moments.push_back(moment(game, ply));
    }
    return phrase("Claims", "It stands on the board %1.").with(listed(moments)) + lookalike(game);
}

Message when_count_began(const Line& game) {
    const auto quiet = static_cast<std::size_t>(game.position().halfmove_clock());
    if (quiet >= game.moves().size()) {
        return quiet > game.moves().size()
                   ? phrase("Claims", "The count began before the first position of this record.")
                   : phrase("Claims", "There has been no capture or pawn move in this game.");
    }
    const std::size_t ply = game.moves().size() - quiet - 1;
    return phrase("Claims", "The last capture or pawn move was %1.")
        .with(numbered_move(game.position_after(ply), game.moves()[ply]));
}

} // namespace champion
