#include "play/commentary.h"

#include "coach/advice.h"
#include "coach/review.h"
#include "notation/move_writer.h"
#include "openings/openings.h"

namespace champion::play {

void Commentary::note_move(const Line& game) {
    forget();
    moved_ = game;
    std::erase_if(opinions_,
                  [&](const auto& each) { return each.first != game.keys().rbegin()[1]; });
}

void Commentary::forget() {
    moved_.reset();
    appraisal_.reset();
    threat_ = {};
    has_failed_ = is_hushed_ = false;
}

void Commentary::hush() {
    is_hushed_ = is_hushed_ || card_;
    threat_.is_asked = false;
}

void Commentary::hear(const uci::Answer& answer) {
    if (sought_ && answer.ticket == uci::Ticket{ticket_}) {
        opinions_[*std::exchange(sought_, std::nullopt)] = coach::opinion_in(answer);
    }
}

void Commentary::hear_of_failure() {
    has_failed_ = std::exchange(sought_, std::nullopt).has_value();
}

const uci::Info* Commentary::opinion_of(const Line& game, const Situation& situation,
                                        Effects& effects) {
    constexpr std::uint64_t nodes = 250'000;
    const Key key = game.position().key();
    if (const auto over = coach::opinion_without_search(game)) {
        opinions_[key] = *over;
    }
    if (const auto known = opinions_.find(key); known != opinions_.end()) {
        return &known->second;
    }
    if (!sought_ && !has_failed_) {
        sought_ = key;
        uci::Request request = coach::search_of(game, situation.variant, nodes);
        request.ticket = uci::Ticket{++ticket_};
        effects.emplace_back(effect::AskCoach{std::move(request)});
    }
    return nullptr;
}

void Commentary::follow(const Situation& situation, Effects& effects) {
    const bool volunteers = situation.coaching != Coaching::off;
    if (volunteers && moved_ && !appraisal_) {
        judge_move(situation, effects);
    }
    if (situation.is_persons_turn && (volunteers || threat_.is_asked)) {
        seek_threat(situation, effects);
    }
    card_.reset();
    if (threat_.is_asked) {
        card_ = card_on_threat(situation);
    } else if (volunteers && !is_hushed_) {
        card_ = card_on_move(situation);
    }
}

void Commentary::judge_move(const Situation& situation, Effects& effects) {
    const Line before = moved_->first(moved_->moves().size() - 1);
    const uci::Info* best = opinion_of(before, situation, effects);
    const uci::Info* reply = opinion_of(*moved_, situation, effects);
    if (best != nullptr && reply != nullptr && !best->variation.empty()) {
        const coach::Case studied{
            before, moved_->moves().back(), *best,
            *reply, situation.pupil,        openings::opening_at(moved_->position()) != nullptr};
        appraisal_ = appraise(studied);
    }
}

void Commentary::seek_threat(const Situation& situation, Effects& effects) {
    const Position& position = situation.game.position();
    if (threat_.position == position.key()) {
        return;
    }
    const uci::Info* opinion = opinion_of(situation.game, situation, effects);
    const uci::Info* if_passed =
        position.in_check() ? opinion : opinion_of(Line(position.after_pass()), situation, effects);
    if (opinion != nullptr && if_passed != nullptr) {
        threat_.position = position.key();
        threat_.remark = position.in_check() || if_passed->variation.empty()
                             ? std::nullopt
                             : coach::threat_in(position, *opinion, *if_passed, situation.pupil);
    }
}

std::optional<Card> Commentary::card_on_move(const Situation& situation) {
    const bool is_blunder = appraisal_ && appraisal_->grade == coach::Grade::blunder;
    std::optional<Card> threat =
        threat_.remark && situation.is_persons_turn ? card_on_threat(situation) : std::nullopt;
    if (!appraisal_ || (!is_blunder && situation.coaching != Coaching::comments)) {
        return threat;
    }
    const bool is_bad = appraisal_->grade >= coach::Grade::inaccuracy;
    const Position before = moved_->position_after(moved_->moves().size() - 1);
    const Message heading =
        phrase("Coach", "%1 · %2")
            .with(numbered_move(before, appraisal_->move), name_of(appraisal_->grade));
    if (threat && !is_bad) {
        threat->text =
            phrase("Coach", "%1: %2.")
                .with(numbered_move(before, appraisal_->move), name_of(appraisal_->grade)) +
            threat->text;
        return threat;
    }
    // Someone who may take the move back should be left to find a better one.
    remark_ =
        appraisal_->grade >= coach::Grade::mistake ? appraisal_->reproach : appraisal_->remark;
    Card card = coach_card(heading, remark_, is_bad ? Card::Tone::warning : Card::Tone::advice);
    if (situation.game.moves().size() > moved_->moves().size()) {
        card.drawing = {};
        if (!is_bad && remark_.is_only_a_forecast) { // The game may have gone otherwise by now.
            card.text = phrase("Coach", "I see nothing wrong with it.");
            card.offers.clear();
        }
    }
    if (is_bad) {
        card.offers.insert(card.offers.begin(), Offer::take_back);
        card.offers.push_back(Offer::dismiss);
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
    card.offers.push_back(Offer::dismiss);
    return card;
}

std::optional<std::size_t> Commentary::regretted_ply() const {
    return card_ && std::ranges::count(card_->offers, Offer::take_back) > 0
               ? std::optional(moved_->moves().size() - 1)
               : std::nullopt;
}

} // namespace champion::play
