#include "teaching/coach/story.h"

#include "chess/rules/attacks.h"
#include "chess/rules/legal_moves.h"
#include "chess/rules/material.h"
#include "teaching/coach/case.h"
#include "teaching/coach/development.h"
#include "teaching/coach/features.h"
#include "teaching/coach/grading.h"
#include "teaching/coach/motifs/threats.h"
#include "teaching/coach/natural_defence.h"
#include "teaching/coach/plain_words.h"
#include "teaching/coach/safety.h"
#include "teaching/coach/telling.h"
#include "teaching/coach/wording.h"

namespace champion::coach {
namespace {

/// The most telling motif, if there are plain words for it.
Found telling_in(const Sequence& line, const Pupil& pupil) {
    std::vector<Finding> findings = find_motifs(line);
    std::erase_if(findings, [&](const Finding& each) {
        const bool lures_with_nothing =
            each.motif == Motif::attraction && line.gain(each.ply + 2) >= line.gain(each.ply);
        return lures_with_nothing || effect_of(each, line, pupil).empty();
    });
    return most_telling(line, std::move(findings));
}

/// What anyone can see that the first move threatens.
Message open_threat(const Sequence& line, const Pupil& pupil) {
    if (makes_mate_threat(line, 0)) {
        return phrase("Coach", "That threatens mate on %1.")
            .with(threatened_mate(line.after(0))->to().name());
    }
    const bool is_taken = line.size() > 1 && line.victim(1) && line.to(1) == line.to(0);
    if (const auto pin = is_taken ? std::nullopt : pin_by(line.after(0), line.to(0))) {
        return phrase("Coach", "That pins %1 to %2.")
            .with(men_in_words(line.after(0), pin->pinned, pupil),
                  men_in_words(line.after(0), pin->shielded, pupil));
    }
    const Bitboard men = is_taken ? Bitboard() : men_attacked(line);
    if (men.empty()) {
        return {};
    }
    return ((men & line.reach(0)).any() ? phrase("Coach", "That attacks %1.")
                                        : phrase("Coach", "That uncovers an attack on %1."))
        .with(men_in_words(line.after(0), (men & line.reach(0)).any() ? men & line.reach(0) : men,
                           pupil));
}

/// The first move takes a man that is not guarded well enough.
Remark story_of_capture(const Sequence& line, const Pupil& pupil) {
    const Sequence exchange = with_last_exchange(line.first(1));
    const bool goes_on = line.size() > 1 && line.to(1) == line.to(0) && exchange.size() == 1;
    Remark remark =
        remark_showing(goes_on ? line : exchange, goes_on ? line.size() : exchange.size(), pupil);
    for (const Finding& finding : find_motifs(line)) {
        if (finding.ply == 0 && finding.motif == Motif::pin &&
            line.after(0).at(finding.actor).color() != line.side()) {
            remark.text = effect_of(finding, line, pupil);
            remark.turn_on(Motif::pin);
            return remark;
        }
    }
    const bool is_guarded = line.after(0).placement().attackers(line.to(0), ~line.side()).any();
    const bool is_hanging = takes_hanging_man(line.start(), line.move(0));
    if (!is_guarded) {
        remark.text = phrase("Coach", "Nothing guards it.");
    } else if (!is_hanging) {
        remark.text = phrase("Coach", "It is attacked more often than it is guarded.");
    }
    remark.turn_on(is_hanging ? Motif::hanging_piece : Motif::lost_material);
    return remark;
}

/// The ply at which the first mover takes most, other than by taking back.
std::size_t decisive_ply(const Sequence& line) {
    std::size_t decisive = 0;
    int most = -100;
    for (std::size_t ply = 0; ply < line.size(); ply += 2) {
        const int won =
            is_checkmate(line.after(ply)) ? 100 : exchange_gain(line.before(ply), line.move(ply));
        const bool takes_back = ply > 0 && line.victim(ply - 1) && line.to(ply - 1) == line.to(ply);
        const int lost = takes_back ? material_won_by(line.before(ply - 1), line.move(ply - 1)) : 0;
        if (won - lost > most && (won > lost || (line.victim(ply) && !takes_back))) {
            decisive = ply;
            most = won - lost;
        }
    }
    return decisive;
}

/// A fork or a skewer that the line carries out, though some worse defence might have met it.
Found tactic_as_played(const Sequence& line) {
    if (line.size() < 3 || line.from(2) != line.to(0) || !line.victim(2) ||
        line.to(2) == line.to(1) || decisive_ply(line) != 2) {
        return std::nullopt;
    }
    const Square prize = line.to(2);
    if (between(line.to(0), prize).contains(line.from(1)) && line.mover(1) != Role::pawn) {
        const Position& after = line.after(0);
        return is_worth_more(after.at(prize).role(), after.at(line.from(1)).role())
                   ? Finding{.motif = Motif::pin,
                             .actor = line.to(0),
                             .targets = line.from(1),
                             .shielded = prize}
                   : Finding{.motif = Motif::skewer, .actor = line.from(1), .targets = prize};
    }
    const Bitboard targets = new_threats_by(line, 0, line.to(0));
    return targets.several() && targets.contains(prize)
               ? Found({.motif = Motif::fork, .actor = line.to(0), .targets = targets})
               : std::nullopt;
}

/// What the first move threatens, where the point of the line comes later.
Message threat_of_first_move(const Sequence& line, const Pupil& pupil, const Oracle& oracle) {
    const analysis::Info* next =
        line.victim(0) || makes_mate_threat(line, 0) ? nullptr : if_passed(oracle, line.after(0));
    if (next != nullptr && moves_to_mate(next->score).value_or(100) <= 3) {
        return phrase("Coach", "That threatens to force mate.");
    }
    const Message threat = open_threat(line, pupil);
    const Bitboard hit = line.mover(0) == Role::pawn && !line.victim(0)
                             ? line.reach(0) & line.start().pieces(~line.side(), Role::pawn)
                             : Bitboard();
    return threat.empty() && hit.any()
               ? phrase("Coach", "That strikes at %1.").with(men_in_words(line.start(), hit, pupil))
               : threat;
}

/// Tells of the motif, or else of the move that wins most.
Remark story_around(Found telling, const Sequence& line, const Pupil& pupil, const Oracle& oracle) {
    telling = telling ? telling : tactic_as_played(line);
    Remark remark = remark_showing(line, line.size(), pupil);
    const std::size_t ply = telling ? telling->ply : decisive_ply(line);
    if (ply > 0) {
        remark.text = threat_of_first_move(line, pupil, oracle) + later_move(line, ply, pupil);
    }
    if (telling) {
        remark.text = remark.text + effect_of(*telling, line, pupil);
        remark.turn_on(telling->motif, lesson_on(*telling, line));
        remark.evidence.noted = ply == 0 ? telling->targets : Bitboard();
    } else if (ply > 0 && is_checkmate(line.after(ply)) && line.victim(0) &&
               line.to(1) == line.to(0) &&
               attacks_from(line.after(0), line.from(1)).contains(line.to(ply))) {
        remark.turn_on(Motif::deflection, "overloading");
    } else if (line.move(ply).is_promotion()) {
        remark.turn_on(Motif::promotion, is_endgame(line.start()) ? "passed-pawns" : "");
    } else {
        const bool is_exchange = line.victim(0) && line.size() > 1 && line.to(1) == line.to(0);
        remark.turn_on(Motif::lost_material, is_exchange ? "" : lesson_on(Motif::initiative));
    }
    return remark;
}

/// The capture that wins most, if it looks as though it could simply be taken back and is not.
std::optional<std::size_t> unanswered_capture(const Sequence& told) {
    const std::size_t ply = decisive_ply(told);
    const bool is_taken_back = ply + 1 < told.size() && told.to(ply + 1) == told.to(ply);
    return told.victim(ply) && !is_taken_back && !is_checkmate(told.after(ply)) &&
                   exchange_gain(told.before(ply), told.move(ply)) <= 0 &&
                   cheapest_capture(told.after(ply), told.to(ply))
               ? std::optional(ply)
               : std::nullopt;
}

/// What happens to a player who does take back. Empty if that is nothing clear.
std::optional<Remark> story_of_taking_back(Line game, const Sequence& told, std::size_t ply,
                                           const Pupil& pupil, const Oracle& oracle) {
    for (const Move move : told.moves().first(ply)) {
        game.play(move);
    }
    std::vector<Move> moves{told.move(ply), *cheapest_capture(told.after(ply), told.to(ply))};
    // A man that has moved in the line cannot be named by its square.
    if (told.start().at(moves[1].from()) != told.after(ply).at(moves[1].from())) {
        return std::nullopt;
    }
    Line longer = game;
    longer.play(moves[0]);
    const analysis::Info* opinion = consult(oracle, {longer, {moves[1]}});
    if (opinion == nullptr || opinion->variation.size() < 2) {
        return std::nullopt;
    }
    moves.insert(moves.end(), opinion->variation.begin() + 1, opinion->variation.end());
    const Sequence natural(game, moves);
    const MaterialGain won = lasting_gain(natural);
    const bool mates = moves_until_mated(opinion->score).has_value();
    if (!mates && (won.gain <= 0 || won.plies <= 2)) {
        return std::nullopt;
    }
    const Sequence shown = mates ? natural : natural.first(won.plies);
    return story_around(telling_in(shown, pupil), shown, pupil, {});
}

/// A check, a threat of mate, or the capture of a pawn that shields the king.
bool is_blow_at_king(const Sequence& line, std::size_t ply) {
    const Position& after = line.after(ply);
    const bool takes_shield = line.victim(ply) && line.victim(ply).role() == Role::pawn &&
                              king_attacks(after.king(after.turn())).contains(line.to(ply));
    const bool only_trades = line.victim(ply) && !takes_shield && ply + 1 < line.size() &&
                             line.to(ply + 1) == line.to(ply) &&
                             line.gain(ply + 2) == line.gain(ply);
    return !only_trades && (after.in_check() || takes_shield || makes_mate_threat(line, ply));
}

} // namespace

Remark remark_showing(const Sequence& line, std::size_t plies, const Pupil& pupil) {
    const auto shown = line.moves().first(std::min(plies, line.size()));
    return {.start = line.start(), .line = {shown.begin(), shown.end()}, .style = pupil.style};
}

Remark story_of_gain(const Line& game, const Sequence& line, MaterialGain won, const Pupil& pupil,
                     const Oracle& oracle) {
    const Sequence told = line.first(won.plies);
    const int at_once = exchange_gain(line.start(), line.move(0));
    const Bitboard forked = new_threats_by(line, 0, line.to(0)) & ~line.after(0).pieces(Role::pawn);
    if (line.victim(0) && at_once <= 1 && told.gain(told.size()) > at_once &&
        line.mover(0) == Role::pawn && forked.several()) {
        return story_around(Finding{.motif = Motif::fork, .actor = line.to(0), .targets = forked},
                            told, pupil, oracle);
    }
    const bool is_only_the_start =
        line.starts_by_taking_back() && told.gain(told.size()) >= at_once + 2;
    if (line.victim(0) && !line.move(0).is_promotion() && at_once > 0 && !is_only_the_start &&
        (at_once >= 3 || 2 * at_once >= told.gain(told.size()))) {
        return story_of_capture(told, pupil);
    }
    const Found telling = telling_in(told, pupil);
    if (telling && telling->ply == 0) {
        return story_around(telling, told, pupil, oracle);
    }
    if (const auto natural = win_against_natural_defence(game, line, oracle)) {
        return story_around(telling_in(*natural, pupil), *natural, pupil, oracle);
    }
    Remark story = story_around(telling, told, pupil, oracle);
    if (const auto ply = telling ? std::nullopt : unanswered_capture(told)) {
        const auto sequel = story_of_taking_back(game, told, *ply, pupil, oracle);
        story.text = sequel ? story.text + sequel->text : Message();
        story.motifs = sequel ? sequel->motifs : Motifs();
        story.lesson = sequel ? sequel->lesson : "";
    }
    return story;
}

Remark story_of_mate(const Sequence& line, int moves, const Pupil& pupil) {
    Remark remark = remark_showing(line, line.size(), pupil);
    const bool is_shown = line.size() % 2 == 1 && is_checkmate(line.end());
    if (moves == 1) {
        remark.text = {}; // The sentence on the move itself says so.
    } else if (is_shown && line.size() <= 5) {
        remark.text = phrase("Coach", "That forces mate in %1 moves: in the end %2.")
                          .with(moves, move_as_clause(line, line.size() - 1, pupil));
    } else {
        remark.text =
            phrase("Coach", "That begins an attack which forces mate in %1 moves.").with(moves);
    }
    if (!is_shown || line.size() > 7) {
        remark.turn_on(Motif::mate);
        return remark;
    }
    std::vector<Finding> findings = find_motifs(line);
    std::erase_if(findings, [](const Finding& each) { return !each.payoff; });
    remark.motifs = motifs_of(findings);
    remark.turn_on(findings.front().motif);
    if (is_shape_of_mate(findings.front().motif)) {
        remark.text = remark.text + tell_shape(findings.front().motif);
    }
    return remark;
}

std::optional<Remark> story_of_attack(const Line& game, const Sequence& line, const Pupil& pupil,
                                      const Oracle& oracle) {
    if (line.size() == 0 || is_endgame(line.start()) ||
        line.start().pieces(line.side(), Role::queen).empty()) {
        return std::nullopt;
    }
    const Square king = line.start().king(~line.side());
    const bool breaks_in =
        is_blow_at_king(line, 0) && exchange_gain(line.start(), line.move(0)) <= -2;
    const Sequence told = breaks_in ? with_sacrifice_accepted(game, line, oracle) : line;
    std::vector<std::size_t> blows;
    for (std::size_t ply = 0; ply < std::min<std::size_t>(told.size(), 7); ply += 2) {
        if (is_blow_at_king(told, ply) &&
            told.after(std::min(ply + 1, told.size() - 1)).pieces(line.side(), Role::queen).any()) {
            blows.push_back(ply);
        }
    }
    const bool wins_it_back = breaks_in && told.size() > 4 && told.victim(4) && told.gain(5) > 0 &&
                              !is_blow_at_king(told, 4);
    const bool are_bare_checks = std::ranges::none_of(blows, [&](std::size_t ply) {
        return told.victim(ply) || !told.after(ply).in_check() || told.mover(ply) != Role::queen;
    });
    if (blows.size() < 2 || blows.front() > 2 || wins_it_back || are_bare_checks) {
        return std::nullopt;
    }
    const Message target = men_in_words(line.start(), king, pupil);
    Remark remark = remark_showing(told, blows.back() + 1, pupil);
    const Message start = makes_mate_threat(told, 0)
                              ? phrase("Coach", "That threatens mate, and starts an attack on %1.")
                              : phrase("Coach", "That starts an attack on %1.");
    remark.text =
        (breaks_in ? phrase("Coach", "That sacrifice lays %1 open to attack.") : Message(start))
            .with(target) +
        later_move(told, blows.front() == 0 ? blows[1] : blows.front(), pupil);
    const Square spot = line.to(0).seen_by(line.side());
    const bool is_greek_gift = breaks_in && line.mover(0) == Role::bishop && spot == "h7"_sq;
    if (spot == "f7"_sq && line.victim(0) && king.file() == File::e) {
        remark.turn_on(Motif::attacking_f7);
    } else if (king.file() >= File::g) {
        remark.turn_on(Motif::kingside_attack, is_greek_gift ? "greek-gift" : "");
    } else {
        remark.turn_on(king.file() <= File::c ? Motif::queenside_attack : Motif::exposed_king);
    }
    return remark;
}

Message outcome_of(const Remark& story, const Sequence& line, const Position& origin) {
    Sequence told(line.start(), story.line);
    // The judge's defender may not trouble to take back, but a player would.
    if (const std::size_t ply = decisive_ply(told); ply < told.size() && told.victim(ply)) {
        const Sequence natural = with_last_exchange(told.first(ply + 1));
        if (natural.size() > ply + 1 &&
            (ply + 1 == told.size() || told.to(ply + 1) != told.to(ply)) &&
            natural.gain(natural.size()) > 0) {
            told = natural;
        }
    }
    const int gain =
        lead_of(told.end().placement(), line.side()) - lead_of(origin.placement(), line.side());
    const bool is_all_said = told.size() == 1 && gain == told.gain(1);
    const bool is_borne_out = told.size() <= 2 || line.size() < 2 || told.move(1) == line.move(1);
    return gain > 0 && !is_all_said && is_borne_out ? gain_in_words(origin, told.end(), line.side())
                                                    : Message();
}

} // namespace champion::coach
