#include "activities/play/forfeit_inquiry.h"

namespace champion::play {

void ForfeitInquiry::open_if_needed(Effects& effects) {
    if (const auto decision = game_.record().decision();
        decision && decision->is_forfeit() && !std::exchange(is_open_, true)) {
        effects.emplace_back(effect::SeekMate{++ticket_, game_.position(), ~decision->party});
    }
}

void ForfeitInquiry::on(const event::MateSought& sought) {
    if (sought.ticket != ticket_ || !is_open_) {
        return;
    }
    chance_ = sought.chance;
    if (chance_->is_ruled_out() && game_.record().game.result != Result::draw) {
        game_.amend([](Record& record) {
            record.game.result = record.proceedings.decision->result = Result::draw;
        });
        game_.archive();
    }
}

void ForfeitInquiry::close() {
    is_open_ = false;
    chance_.reset();
}

} // namespace champion::play
