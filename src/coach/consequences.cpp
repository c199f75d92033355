#include "coach/consequences.h"

#include "arbiter/ending.h"
#include "coach/development.h"
#include "coach/idea.h"
#include "coach/safety.h"
#include "coach/wording.h"
#include "notation/move_writer.h"
#include "rules/attacks.h"
#include "rules/legal_moves.h"
#include "rules/material.h"
#include "rules/names.h"

namespace champion::coach {
namespace {

Line game_after(const Case& studied) {
    Line game = studied.game;
    game.play(studied.move);
    return game;
}

Sequence reply_to(const Case& studied) {
    return {game_after(studied), studied.reply.variation};
}

/// A remark on the reply, whose line then starts with the move itself.
Remark from_the_move(const Case& studied, Remark remark) {
    remark.start = studied.before();
    std::ranges::copy(std::exchange(remark.evidence.ways, {}),
                      std::back_inserter(remark.evidence.attacks));
    remark.line.insert(remark.line.begin(), studied.move);
    return remark;
}

Remark about_the_reply(const Case& studied, Message text, Motif motif, std::size_t plies) {
    Remark remark{.text = std::move(text), .line = studied.reply.variation};
    remark.line.resize(std::min(plies, remark.line.size()));
    if (!remark.line.empty()) {
        remark.evidence.attacks = {{remark.line.front().from(), remark.line.front().landing()}};
    }
    remark.turn_on(motif);
    return from_the_move(studied, remark);
}

/// What it is about the move that makes the first move of the reply possible.
Message cause_of(const Case& studied, const Sequence& reply) {
    const Position& before = studied.before();
    const Position& after = reply.start();
    const Square spot = reply.to(0);
    const Square left = studied.move.from();
    if (studied.move.is_castling()) {
        return {};
    }
    if (spot == studied.move.to()) {
        const bool is_given_away = !before.captured_by(studied.move) &&
                                   is_worth_more(after.at(spot).role(), reply.mover(0));
        return is_given_away ? phrase("Coach", "This puts %1 where %2 can take it.")
                                   .with(a_man(after.at(spot).role()),
                                         men_in_words(after, reply.from(0), studied.pupil))
                             : Message();
    }
    if (between(reply.from(0), spot).contains(left)) {
        return phrase("Coach", "This opens the way for %1.")
            .with(men_in_words(after, reply.from(0), studied.pupil));
    }
    const bool holds_a_man = after.pieces(studied.side()).contains(spot);
    if (spot != left && attacks_from(before, left).contains(spot) &&
        after.placement().attackers(spot, studied.side()).empty()) {
        return phrase("Coach", "This leaves %1 unguarded.")
            .with(holds_a_man ? men_in_words(after, spot, studied.pupil)
                              : Message::verbatim(spot.name()));
    }
    if (holds_a_man && men_in_danger(before).contains(spot)) {
        return phrase("Coach", "This ignores the attack on %1.")
            .with(men_in_words(after, spot, studied.pupil));
    }
    return {};
}

/// The position from which a loss is counted: before the capture that the move answers, if any.
Position origin_of(const Case& studied) {
    const bool takes_back = Sequence(studied.game, {&studied.move, 1}).starts_by_taking_back();
    return takes_back && !studied.game.moves().empty()
               ? studied.game.position_after(studied.game.moves().size() - 1)
               : studied.before();
}

Message loss_in_words(const Case& studied, const Sequence& reply, Spoils spoils, bool is_told) {
    const Position& origin = origin_of(studied);
    const Position& end = reply.before(spoils.plies);
    const Message lost = spoils_in_words(origin, end, reply.side());
    if (std::ranges::any_of(promotion_roles, [&](Role role) {
            return end.pieces(reply.side(), role).count() >
                   origin.pieces(reply.side(), role).count();
        })) { // Nobody loses the piece that a pawn turns into.
        return is_told
                   ? phrase("Coach", "That gains %1.").with(lost)
                   : phrase("Coach", "%1 wins %2.").with(first_moves(reply, spoils.plies), lost);
    }
    const Message loser = name_of(studied.side());
    const bool is_you = studied.pupil == studied.side();
    if (is_told) {
        return is_you ? phrase("Coach", "You lose %1.").with(lost)
                      : phrase("Coach", "%1 loses %2.").with(loser, lost);
    }
    const std::string moves = first_moves(reply, spoils.plies);
    return is_you ? phrase("Coach", "After %1, you have lost %2.").with(moves, lost)
                  : phrase("Coach", "After %1, %2 has lost %3.").with(moves, loser, lost);
}

int checks_in_a_row(const Sequence& line) {
    int checks = 0;
    for (std::size_t ply = 0; ply < line.size() && line.after(ply).in_check(); ply += 2) {
        ++checks;
    }
    return checks;
}

} // namespace

Sequence sequel_of(const Case& studied) {
    std::vector<Move> moves{studied.move};
    std::ranges::copy(studied.reply.variation, std::back_inserter(moves));
    return {studied.game, moves};
}

int kept_by(const Case& studied) {
    return lasting_spoils(sequel_of(studied)).gain;
}

std::optional<Remark> mate_allowed(const Case& studied) {
    const Sequence reply = reply_to(studied);
    if (!proves_mate(reply, studied.reply.score)) {
        return std::nullopt;
    }
    Remark remark = explain_mate(reply, studied.pupil);
    const bool was_threatened =
        reply.size() == 1 && threatened_mate(studied.before()) == reply.move(0);
    const Message cause = was_threatened ? phrase("Coach", "This ignores the threat of mate.")
                                         : cause_of(studied, reply);
    const Message verdict =
        is_decided(studied.best.score) && studied.best.score.centipawns() < 0
            ? phrase("Coach", "The game was already lost, and this hastens the end.")
            : phrase("Coach", "This allows mate.");
    remark.text = (cause.empty() ? verdict : cause) + remark.text;
    return from_the_move(studied, remark);
}

std::optional<Remark> draw_allowed(const Case& studied) {
    if (studied.reply.score.centipawns() != 0 || studied.best.score.centipawns() <= 0) {
        return std::nullopt;
    }
    const Line game = game_after(studied);
    if (const auto ending = ending_of(game)) {
        const Explanation why = explain(*ending, game);
        const bool is_stalemate = ending->reason == Ending::Reason::stalemate;
        Remark remark = about_the_reply(studied, why.text,
                                        is_stalemate ? Motif::stalemate : Motif::ending_slipped, 0);
        remark.evidence = why.evidence;
        return remark;
    }
    const Sequence reply = reply_to(studied);
    if (reply.size() <= 6 && count_legal_moves(reply.end()) == 0) {
        return about_the_reply(
            studied, phrase("Coach", "After %1 it is stalemate.").with(first_moves(reply, 6)),
            Motif::stalemate, 6);
    }
    const auto checks = static_cast<std::size_t>(checks_in_a_row(reply));
    if (checks >= 2 && 2 * checks >= reply.size() && reply.end().halfmove_clock() >= 3) {
        return about_the_reply(studied,
                               phrase("Coach", "%1 can draw by giving check after check: %2.")
                                   .with(name_of(reply.side()), first_moves(reply, 5)),
                               Motif::perpetual_check, 7);
    }
    return std::nullopt;
}

std::optional<Remark> material_lost(const Case& studied) {
    const Sequence reply = reply_to(studied);
    const Color winner = reply.side();
    const Position origin = origin_of(studied);
    const Spoils spoils = lasting_spoils(reply, lead_of(reply.start().placement(), winner) -
                                                    lead_of(origin.placement(), winner));
    const int lost_anyway = -lasting_spoils(Sequence(studied.game, studied.best.variation),
                                            lead_of(origin.placement(), winner) -
                                                lead_of(studied.before().placement(), winner))
                                 .gain;
    if (spoils.gain <= std::max(lost_anyway, 0)) {
        return std::nullopt;
    }
    Remark remark = explain_tactic(reply, spoils, studied.pupil);
    const bool is_told = !remark.text.empty();
    const bool is_plain = is_told && spoils.plies == 1 && spoils.gain == reply.gain(1);
    const bool starts_small = !is_told && reply.victim(0) && 2 * reply.gain(1) < spoils.gain;
    remark.text = (starts_small ? Message() : cause_of(studied, reply)) + remark.text +
                  (is_plain ? Message() : loss_in_words(studied, reply, spoils, is_told));
    return from_the_move(studied, remark);
}

std::optional<Remark> king_hunted(const Case& studied) {
    const Sequence reply = reply_to(studied);
    const int checks = checks_in_a_row(reply);
    if (checks < 2 || is_endgame(reply.start()) || winning_chance(studied.score()) > 35) {
        return std::nullopt;
    }
    const auto plies = static_cast<std::size_t>(2 * std::min(checks, 3) - 1);
    return about_the_reply(
        studied,
        phrase("Coach", "This opens %1 to attack: %2.")
            .with(men_in_words(reply.start(), reply.start().king(studied.side()), studied.pupil),
                  first_moves(reply, plies)),
        Motif::exposed_king, plies);
}

std::optional<Remark> piece_harried(const Case& studied) {
    const Sequence reply = reply_to(studied);
    if (reply.size() < 2 || (reply.victim(0) && reply.to(0) == studied.move.to())) {
        return std::nullopt;
    }
    const Position& after = reply.after(0);
    const Bitboard pieces = men_in_danger(after) & reply.reach(0) & ~after.pieces(Role::pawn) &
                            ~men_to_be_won(reply.start());
    const auto mate = threatened_mate(after);
    if (!mate && pieces.empty()) {
        return std::nullopt;
    }
    const Message text =
        mate ? phrase("Coach", "This allows %1, which threatens %2.")
                   .with(first_moves(reply, 1), write_move(after.after_pass(), *mate))
             : phrase("Coach", "This allows %1, with an attack on %2.")
                   .with(first_moves(reply, 1), men_in_words(after, pieces, studied.pupil));
    return about_the_reply(studied, text, Motif::initiative, 5);
}

std::optional<Remark> ending_spoilt(const Case& studied) {
    constexpr double decided = 25;
    constexpr double level = 6;
    const Sequence reply = reply_to(studied);
    const double was = winning_chance(studied.best.score) - 50;
    const double is = winning_chance(studied.score()) - 50;
    const bool loses = was > -level && is < -decided;
    if (!is_endgame(studied.before()) || reply.size() == 0 ||
        (!loses && (was <= decided || std::abs(is) >= level))) {
        return std::nullopt;
    }
    return about_the_reply(
        studied,
        (loses ? phrase("Coach", "This ending could be held, but after %1 it is lost.")
               : phrase("Coach", "This lets a won ending slip: %1 holds it."))
            .with(first_moves(reply, 3)),
        Motif::ending_slipped, 7);
}

} // namespace champion::coach
