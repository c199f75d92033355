#include "play/consultation.h"

#include "endgames/analysis.h"
#include "rules/legal_moves.h"
#include "uci/levels.h"

namespace champion::play {
namespace {

/// The part of `shortest_thought` that the side to move can afford.
Duration affordable_pause(const uci::Limits& limits, Color side) {
    const Duration left = limits.time[side].value_or(1h);
    return limits.move_time ? Consultation::shortest_thought
                            : std::min({Consultation::shortest_thought,
                                        left / 100 + limits.increment[side] / 3, left / 10});
}

uci::Settings settings_for(int level, bool is_ours) {
    if (is_ours) {
        return {{"Level", std::to_string(level)}, {"OwnTables", "true"}};
    }
    const auto rating = uci::rating_of_level(level);
    uci::Settings settings{{"UCI_LimitStrength", rating ? "true" : "false"}};
    if (rating) {
        settings["UCI_Elo"] = std::to_string(*rating);
    }
    return settings;
}

} // namespace

void Consultation::ask(Question question, Instant now, Effects& effects) {
    purpose_ = question.purpose;
    answer_.reset();
    due_ = now + (question.purpose == Purpose::suggestion
                      ? 0ms
                      : affordable_pause(question.limits, question.game.position().turn()));
    const bool from_tables =
        question.purpose == Purpose::adjudication && endgames::is_covered(question.game.position());
    const bool is_ours = question.engine.empty();
    effects.emplace_back(
        effect::Search{std::move(question.engine),
                       {uci::Ticket{++ticket_}, std::move(question.game), question.variant,
                        std::move(question.limits), settings_for(question.level, is_ours),
                        std::exchange(new_game_, false)},
                       from_tables});
}

void Consultation::hurry(Effects& effects) {
    due_ = {};
    if (!answer_) {
        effects.emplace_back(effect::HurrySearch{});
    }
}

void Consultation::cancel(Effects& effects) {
    if (purpose_ && !answer_) {
        effects.emplace_back(effect::CancelSearch{});
    }
    purpose_.reset();
    answer_.reset();
}

void Consultation::hear(const uci::Answer& answer, const Position& position) {
    if (purpose_ && !answer_ && answer.ticket == uci::Ticket{ticket_} &&
        is_legal(position, answer.move)) {
        answer_ = answer;
        faults_ = 0;
    }
}

bool Consultation::survive_fault() {
    purpose_.reset();
    answer_.reset();
    faults_ = (faults_ + 1) % most_faults;
    return faults_ != 0;
}

std::optional<uci::Answer> Consultation::take_answer(Instant now) {
    if (!answer_ || now < due_) {
        return std::nullopt;
    }
    purpose_.reset();
    return std::exchange(answer_, std::nullopt);
}

} // namespace champion::play
