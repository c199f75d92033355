#include "desktop/services/match_host.h"

#include "core/base/overloaded.h"

namespace champion::services {

MatchHost::MatchHost(profile::GameStore& store, const Engines& engines)
    : ActivityHost(engines), store_(store), roster_(engines.roster) {}

void MatchHost::send(const play::Event& event) {
    play::Effects effects = match_.handle(event, current_instant());
    wake_at(match_.next_wake());
    watch_for_stops();
    for (play::Effect& effect : effects) {
        carry_out(effect);
    }
    emit changed();
    for (const play::Effect& effect : effects) {
        if (const auto* sound = std::get_if<Sound>(&effect)) {
            emit sounded(*sound);
            if (*sound == Sound::game_end || *sound == Sound::victory) {
                emit ended();
            }
        }
    }
}

void MatchHost::begin(play::Record record) {
    send(play::event::Begin{std::move(record), profile::fresh_game_id()});
    emit began();
}

void MatchHost::deliver(const News& news) {
    std::visit([this](const auto& each) { send(each); }, news);
}

void MatchHost::archive(const play::effect::Archive& past, const profile::Warn& warn) {
    autosaver_.post(
        [&store = store_, past, warn] { store.archive(past.game, past.id).or_else(warn); });
}

void MatchHost::make_safe(const std::function<void(const Expected<void>&)>& done) {
    const auto save = [&store = store_, record = match_.live_game().snapshot(current_instant())] {
        const auto saved = store.save(play::to_game(record), record.id);
        return record.id.empty() && !store.has_waiting_games() ? Expected<void>() : saved;
    };
    autosaver_.post(save, done);
}

void MatchHost::ask_coach(play::effect::AskCoach question) {
    if (!coach_ || judge_ != question.engine || coach_->setup() != roster_.setup_of(judge_)) {
        judge_ = question.engine;
        coach_ = roster_.link_to(judge_);
        connect(
            coach_.get(), &EngineLink::answered, this,
            [this](const uci::Answer& answer) { send(play::event::CoachAnswered{answer}); },
            Qt::QueuedConnection);
        connect(
            coach_.get(), &EngineLink::failed, this, [this] { send(play::event::CoachAnswered{}); },
            Qt::QueuedConnection);
    }
    coach_->search(std::move(question.request));
}

void MatchHost::watch_for_stops() {
    const Duration interval = match_.live_game().record().in_force().is_timed() ? 100ms : 500ms;
    if (!match_.live_game().time().is_running()) {
        heartbeat_.reset();
    } else if (!heartbeat_ || heartbeat_->interval() != interval) {
        heartbeat_.emplace(interval);
    }
}

void MatchHost::carry_out(play::Effect& effect) {
    using namespace play::effect;
    std::visit(
        Overloaded{
            [this](Search& search) {
                if (const int nodes = roster_.setup_of(search.engine).nodes;
                    nodes > 0 && !search.engine.empty()) {
                    search.request.limits.nodes = nodes;
                }
                searches().keep_only(match_.seating().engine);
                searches().ask(std::move(search));
            },
            [this](HurrySearch) { searches().hurry(); },
            [this](CancelSearch) { searches().cancel(); },
            [this](AskCoach& question) { ask_coach(std::move(question)); },
            [this](Save& save) {
                autosaver_.post(
                    [&store = store_, save] { return store.save(save.game, save.id); },
                    [this, receipt = save.receipt](const Expected<void>& saved) {
                        send(play::event::Saved{receipt, saved ? std::nullopt
                                                               : std::optional(saved.error())});
                    });
            },
            // The save that follows reports any failure.
            [this](Archive& past) { archive(past, [](const Message&) {}); },
            [this](SeekMate& seek) { seek_mate(seek); },
            [this](Rate game) { QTimer::singleShot(0, this, [this, game] { emit rated(game); }); },
            [this](ClearTyping) { emit typing_used(); },
            [](Sound) {},
        },
        effect);
}

void MatchHost::seek_mate(const play::effect::SeekMate& seek) {
    std::exchange(stop_seeking_, {}).request_stop();
    Worker& seeker = seeker_ ? *seeker_ : seeker_.emplace();
    seeker.post(
        [seek, stop = stop_seeking_.get_token()] {
            return can_mate(seek.position, seek.side, stop);
        },
        [this, ticket = seek.ticket](const MatingChance& chance) {
            send(play::event::MateSought{ticket, chance});
        });
}

} // namespace champion::services
