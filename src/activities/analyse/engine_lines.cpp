#include "activities/analyse/engine_lines.h"

#include "teaching/coach/judge.h"

namespace champion::analyse {

void EngineLines::follow(const Line& game, Variant variant, const std::string& judge) {
    uci::Request request = coach::search_by(judge, game, variant, coach::Effort::close);
    if (are_shown_) {
        request.limits = {.move_time = 20s, .nodes = 30'000'000};
    }
    if (search_ && search_->engine == judge && search_->request.game.keys() == game.keys() &&
        search_->request.limits == request.limits) {
        return;
    }
    request.settings["MultiPV"] = std::to_string(are_shown_ ? most : 1);
    request.settings["Hash"] = "32";
    request.new_game = false;
    request.ticket = context_.next_ticket();
    search_ = {.engine = judge, .request = std::move(request)};
    found_.clear();
    context_.effects.emplace_back(*search_);
}

bool EngineLines::stop() {
    found_.clear();
    return std::exchange(search_, std::nullopt).has_value();
}

void EngineLines::hear(const uci::Thought& thought) {
    const auto rank = static_cast<std::size_t>(thought.info.rank);
    if (search_ && thought.ticket == search_->request.ticket && !thought.info.variation.empty() &&
        rank >= 1 && rank <= std::min(found_.size() + 1, most)) {
        found_.resize(std::max(found_.size(), rank));
        found_[rank - 1] = thought.info;
    }
}

} // namespace champion::analyse
