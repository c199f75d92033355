#include "activities/analyse/engine_lines.h"

#include "engines/tablebases/coverage.h"
#include "teaching/coach/judge.h"

namespace champion::analyse {

void EngineLines::show(bool are_shown) {
    are_shown_ = are_shown;
    wants_threat_ = wants_threat_ && are_shown;
}

void EngineLines::show_threat(bool is_wanted) {
    wants_threat_ = is_wanted;
    are_shown_ = are_shown_ || is_wanted;
}

bool EngineLines::follow(Line game, Variant variant, const std::string& program, int lines) {
    are_threats_ = wants_threat_ && !game.position().in_check();
    if (are_threats_) {
        game.play(Move::pass());
    }
    if (coach::opinion_without_search(game)) {
        return false;
    }
    uci::Request request = coach::search_by(program, game, variant, coach::Effort::close);
    request.limits = are_shown_ ? analysis::Limits{.infinite = true} : request.limits;
    request.new_game = false;
    wanted_ = are_shown_ ? static_cast<std::size_t>(lines) : 1;
    request.settings["MultiPV"] = std::to_string(wanted_);
    for (const char* users_choice : {"Hash", "Threads"}) {
        request.settings.erase(users_choice);
    }
    if (search_ && search_->engine == program && search_->request.game.keys() == game.keys() &&
        search_->request.limits == request.limits &&
        search_->request.settings == request.settings) {
        return true;
    }
    if (search_ && search_->engine != program) {
        engine_.clear();
    }
    request.ticket = context_.next_ticket();
    search_ = {program, std::move(request), are_shown_ && tablebases::is_covered(game.position())};
    found_.clear();
    context_.effects.emplace_back(*search_);
    return true;
}

bool EngineLines::stop() {
    found_.clear();
    engine_.clear();
    are_threats_ = false;
    return std::exchange(search_, std::nullopt).has_value();
}

void EngineLines::hear(const uci::Thought& thought) {
    const auto rank = static_cast<std::size_t>(thought.info.rank);
    if (search_ && thought.ticket == search_->request.ticket && !thought.info.variation.empty() &&
        rank >= 1 && rank <= std::min(found_.size() + 1, wanted_)) {
        found_.resize(std::max(found_.size(), rank));
        found_[rank - 1] = thought.info;
        engine_ = thought.engine;
    }
}

void EngineLines::hear(const uci::Answer& answer) {
    if (are_exact() && answer.ticket == search_->request.ticket) {
        found_ = {coach::opinion_in(answer)};
    }
}

} // namespace champion::analyse
