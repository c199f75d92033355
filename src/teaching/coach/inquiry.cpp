#include "teaching/coach/inquiry.h"

namespace champion::coach {

Inquiry::Inquiry(std::string program, Variant variant, std::uint64_t first_ticket)
    : program_(std::move(program)), variant_(variant), next_ticket_(first_ticket) {}

// Records are keyed by topics, so this is part of their format.
Inquiry::Topic Inquiry::topic_of(const Query& query) {
    auto topic = static_cast<Topic>(query.effort) + 1;
    const auto mix = [&topic](std::uint64_t more) {
        topic = std::rotl(topic * 0x9e3779b97f4a7c15, 23) ^ more;
    };
    std::ranges::for_each(query.game.keys(), mix);
    std::uint64_t among = 0; // It is a sum, so that the order of the moves does not matter.
    for (const Move move : query.among) {
        among += query.game.position().after(move).key();
    }
    mix(among);
    return topic;
}

void Inquiry::recall(std::string judge, RecordedOpinions opinions) {
    judge_ = std::move(judge);
    is_judge_recalled_ = !judge_.empty();
    recorded_ = std::move(opinions);
}

bool Inquiry::is_pending(Topic topic) const {
    return std::ranges::any_of(waiting_, [&](const auto& each) { return each.first == topic; }) ||
           std::ranges::any_of(asked_,
                               [&](const auto& each) { return each.second.first == topic; });
}

const analysis::Info* Inquiry::opinion(const Query& query) {
    const Topic topic = topic_of(query);
    if (const auto known = opinions_.find(topic); known != opinions_.end()) {
        return &known->second;
    }
    if (is_pending(topic)) {
        return nullptr;
    }
    if (const auto over = opinion_without_search(query.game)) {
        return &(opinions_[topic] = *over);
    }
    if (const auto kept = recorded_.find(record_key(topic)); kept != recorded_.end()) {
        if (const auto recalled = from_recorded(kept->second, query.game.position())) {
            return &(opinions_[topic] = *recalled);
        }
    }
    waiting_.emplace_back(topic, query);
    return nullptr;
}

Oracle Inquiry::oracle(std::optional<Topic>& awaited) {
    awaited.reset();
    return [this, &awaited](const Query& query) {
        const analysis::Info* known = awaited ? nullptr : opinion(query);
        if (known == nullptr && !awaited) {
            awaited = topic_of(query);
        }
        return known;
    };
}

std::optional<uci::Request> Inquiry::next_search() {
    if (waiting_.empty()) {
        return std::nullopt;
    }
    const Query& query = waiting_.front().second;
    uci::Request request = search_by(program_, query.game, variant_, query.effort, thoroughness_);
    request.limits.search_moves = query.among;
    request.ticket = uci::Ticket{next_ticket_++};
    asked_.emplace(request.ticket, std::move(waiting_.front()));
    waiting_.pop_front();
    return request;
}

std::optional<Inquiry::Topic> Inquiry::hear(const uci::Answer& answer) {
    const auto asked = asked_.extract(answer.ticket);
    if (!asked) {
        return std::nullopt;
    }
    const auto& [topic, query] = asked.mapped();
    // A search that is stopped just as it changes its mind has no line for its new move.
    analysis::Info opinion =
        answer.info && !answer.info->variation.empty() ? *answer.info : opinion_in(answer);
    // The first move stays as it is if the engine had no free choice.
    queen_doomed_pawns(opinion.variation, query.game.position(), query.among.empty() ? 0 : 1);
    opinion.score = scaled(opinion.score, scale_of(answer.engine));
    const bool can_claim_draw =
        query.game.occurrences() >= 3 || query.game.position().halfmove_clock() >= 100;
    if (can_claim_draw && query.among.empty() && opinion.score.centipawns() < 0) {
        opinion.score = {};
    }
    recorded_[record_key(topic)] = to_recorded(opinion, query.game.position());
    opinions_[topic] = std::move(opinion);
    judge_ = answer.engine.empty() || is_judge_recalled_ ? judge_ : answer.engine;
    return topic;
}

void Inquiry::take_back_searches() {
    while (!asked_.empty()) {
        waiting_.push_front(std::move(asked_.extract(std::prev(asked_.end())).mapped()));
    }
}

} // namespace champion::coach
