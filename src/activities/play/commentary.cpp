#include "activities/play/commentary.h"

#include "activities/play/buttons.h"
#include "chess/notation/move_writer.h"
#include "chess/openings/openings.h"
#include "chess/rules/names.h"
#include "teaching/coach/advice.h"
#include "teaching/coach/peers.h"

namespace champion::play {
namespace {

/// A player who is far behind has too little left to lose for any move to be a blunder, but should
/// still hear of a piece or a mate that is given away.
bool deserves_a_warning(const coach::Appraisal& appraisal) {
    const coach::Motifs& motifs = appraisal.remark.motifs;
    const bool gives_much_away =
        appraisal.does_harm && !motifs.empty() &&
        (motifs.front() == coach::Motif::hanging_piece || motifs.front() <= coach::Motif::mate);
    return appraisal.grade == coach::Grade::blunder ||
           (appraisal.grade == coach::Grade::mistake && gives_much_away);
}

/// The words of a harm are about the position that the move left, and the board shows a later one.
Message with_the_reply(const coach::Remark& harm, const Line& moved,
                       const Commentary::Situation& situation) {
    const Move reply = situation.game.moves()[moved.moves().size()];
    const bool was_foreseen = harm.line.size() > 1 && harm.line[1] == reply;
    return (was_foreseen ? phrase("Coach", "%1 saw it, and played %2. Before that: %3")
                         : phrase("Coach", "%1 has since played %2. Before that: %3"))
        .with(name_of(moved.position().turn()),
              numbered_move(moved.position(), reply, situation.pupil.style), harm.text);
}

} // namespace

void Commentary::begin_game(Variant variant) {
    variant_ = variant;
    start_afresh();
}

void Commentary::go_by(const std::string& judge) {
    if (std::exchange(judge_, judge) != judge) {
        start_afresh();
    }
}

void Commentary::start_afresh() {
    forget();
    inquiry_ = coach::Inquiry(judge_, variant_, ++inquiries_ << 32);
}

void Commentary::note_move(const Line& game) {
    forget();
    moved_ = game;
}

void Commentary::ask_about_threat() {
    threat_ = {.is_asked = true};
    briefed_.reset();
    has_failed_ = false;
}

void Commentary::ask_for_briefing(const Line& game) {
    briefed_ = game;
    briefing_.reset();
    has_failed_ = false;
}

void Commentary::keep_briefing_only_for(const Position& shown) {
    if (briefed_ && briefed_->position() != shown) {
        briefed_.reset();
    }
}

void Commentary::forget() {
    moved_.reset();
    appraisal_.reset();
    briefed_.reset();
    threat_ = {};
    has_failed_ = is_hushed_ = false;
}

void Commentary::hush() {
    is_hushed_ = is_hushed_ || card_;
    threat_.is_asked = false;
    briefed_.reset();
}

void Commentary::hear(const uci::Answer& answer) {
    inquiry_.hear(answer);
}

void Commentary::hear_of_failure() {
    has_failed_ = inquiry_.is_searching();
    inquiry_.take_back_searches();
}

void Commentary::follow(const Situation& situation, Effects& effects) {
    inquiry_.drop_waiting(); // What is still wanted is asked for again.
    const coach::Oracle oracle = inquiry_.oracle(awaited_);
    const bool volunteers = situation.coaching != Coaching::off;
    if (briefed_ && !briefing_) {
        briefing_ = coach::brief(*briefed_, situation.pupil, oracle);
    }
    if (volunteers && moved_ && !appraisal_) {
        judge_move(situation, oracle);
    }
    if (situation.is_persons_turn && (volunteers || threat_.is_asked)) {
        seek_threat(situation, oracle);
    }
    if (auto request =
            has_failed_ || inquiry_.is_searching() ? std::nullopt : inquiry_.next_search()) {
        effects.emplace_back(effect::AskCoach{judge_, std::move(*request)});
    }
    card_.reset();
    if (briefed_) {
        card_ = card_on_position(situation);
    } else if (threat_.is_asked) {
        card_ = card_on_threat(situation);
    } else if (volunteers && !is_hushed_) {
        card_ = card_on_move(situation);
    }
}

void Commentary::judge_move(const Situation& situation, const coach::Oracle& oracle) {
    const Line before = moved_->first(moved_->moves().size() - 1);
    const analysis::Info* best = coach::consult(oracle, {before, {}, coach::Effort::close});
    const analysis::Info* reply = oracle({*moved_, {}, coach::Effort::close});
    if (best == nullptr || reply == nullptr) {
        return;
    }
    coach::Appraisal appraisal =
        coach::appraise({before, moved_->moves().back(), *best, *reply, situation.pupil,
                         openings::opening_at(moved_->position()) != nullptr, oracle});
    if (!awaited_) {
        appraisal_ = std::move(appraisal);
    }
}

void Commentary::seek_threat(const Situation& situation, const coach::Oracle& oracle) {
    const Position& position = situation.game.position();
    if (threat_.position == position.key()) {
        return;
    }
    const analysis::Info* opinion = oracle({situation.game, {}, coach::Effort::close});
    const analysis::Info* passed =
        position.in_check() ? opinion
                            : oracle({Line(position.after_pass()), {}, coach::Effort::quick});
    if (opinion == nullptr || passed == nullptr) {
        return;
    }
    std::optional<coach::Remark> danger =
        position.in_check() || passed->variation.empty()
            ? std::nullopt
            : coach::threat_in(position, *opinion, *passed, situation.pupil);
    bool is_waiting = false;
    if (!danger) {
        danger = coach::trap_in(situation.game, *opinion, situation.pupil,
                                coach::watched(oracle, is_waiting));
    }
    if (!is_waiting) {
        threat_.position = position.key();
        threat_.remark = std::move(danger);
    }
}

Card Commentary::card_on_position(const Situation& situation) {
    if (!briefing_ && has_failed_) {
        return notice(phrase("Coach", "Coach"), phrase("Coach", "The engine did not answer."));
    }
    remark_ = briefing_ ? briefing_->remark : coach::Remark();
    return briefing_card(briefing_, situation.wants_lines);
}

std::optional<Card> Commentary::card_on_move(const Situation& situation) {
    const bool is_grave = appraisal_ && deserves_a_warning(*appraisal_);
    std::optional<Card> threat =
        threat_.remark && situation.is_persons_turn ? card_on_threat(situation) : std::nullopt;
    if (!appraisal_ || (!is_grave && situation.coaching != Coaching::comments)) {
        return threat;
    }
    const bool is_bad = appraisal_->grade >= coach::Grade::inaccuracy;
    const Position before = moved_->position_after(moved_->moves().size() - 1);
    const Message heading = verdict_heading(before, *appraisal_, situation.pupil.style);
    if (threat && !is_bad) {
        threat->text = phrase("Coach", "%1: %2.")
                           .with(numbered_move(before, appraisal_->move, situation.pupil.style),
                                 name_of(appraisal_->grade)) +
                       threat->text;
        return threat;
    }
    // Someone who may take the move back should be left to find a better one.
    remark_ =
        appraisal_->grade >= coach::Grade::mistake ? appraisal_->reproach : appraisal_->remark;
    Card card = coach_card(heading, remark_, is_bad ? Card::Tone::warning : Card::Tone::advice,
                           situation.wants_lines);
    if (situation.game.moves().size() > moved_->moves().size()) {
        card.drawing = {};
        if (is_bad && appraisal_->does_harm) {
            card.text = with_the_reply(remark_, *moved_, situation);
        }
    }
    if (is_bad) {
        card.buttons.insert(card.buttons.begin(), PlayButton::take_back);
        card.buttons.emplace_back(CardButton::dismiss);
    }
    return card;
}

std::optional<Card> Commentary::card_on_threat(const Situation& situation) {
    const Message heading = phrase("Coach", "Coach");
    const Position& position = situation.game.position();
    if (threat_.position != position.key()) {
        if (!threat_.is_asked) {
            return std::nullopt;
        }
        return notice(heading, has_failed_ ? phrase("Coach", "The engine did not answer.")
                                           : phrase("Coach", "Let me look…"));
    }
    if (!threat_.remark) {
        return notice(heading,
                      position.in_check()
                          ? phrase("Coach", "It is check, and that comes before any other threat.")
                          : phrase("Coach", "I see no threat to mate or to win material."),
                      Card::Tone::advice);
    }
    remark_ = *threat_.remark;
    Card card = coach_card(heading, remark_, Card::Tone::warning);
    card.buttons.emplace_back(CardButton::dismiss);
    return card;
}

std::optional<std::size_t> Commentary::regretted_ply() const {
    return card_ && std::ranges::count(card_->buttons, PlayButton::take_back) > 0
               ? std::optional(moved_->moves().size() - 1)
               : std::nullopt;
}

} // namespace champion::play
