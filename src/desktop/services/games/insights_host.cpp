#include "desktop/services/games/insights_host.h"

#include "storage/library/samples.h"
#include "storage/profile/training_material.h"

namespace champion::services {
namespace {

using insights::Advice;

constexpr std::size_t mistakes_before_puzzles = 5;

/// One from each game. Those that were won all the same come last.
train::event::PlayAgain replays_behind(const Advice& advice, const insights::Sample& sample) {
    std::vector<insights::Moment> moments = advice.moments;
    std::ranges::stable_partition(
        moments, [&](insights::Moment each) { return !sample.games[each.game].is_won(); });
    train::event::PlayAgain again;
    std::optional<std::size_t> last_taken;
    for (const insights::Moment moment : moments) {
        if (auto replay = last_taken != moment.game
                              ? schedule::replay_from(sample.games[moment.game], moment.ply)
                              : std::nullopt) {
            again.replays.push_back(std::move(*replay));
            last_taken = moment.game;
        }
    }
    return again;
}

train::event::OpenRepertoire line_to_fix(const insights::OpeningSlip& slip, MoveStyle style) {
    const Position& position = slip.line.position();
    return {position.turn(), slip.line,
            phrase("Repertoire", "You keep playing %1 here, and %2 is better. Play it and add it, "
                                 "and it will be drilled.")
                .with(numbered_move(position, slip.move, style),
                      numbered_move(position, slip.better, style))};
}

} // namespace

InsightsHost::InsightsHost(GamesHost& games, QObject* parent) : QObject(parent), games_(games) {
    rest_.setSingleShot(true);
    connect(&rest_, &QTimer::timeout, this, [this] {
        if (is_stale_) {
            emit changed();
        }
    });
    connect(&games, &GamesHost::refreshed, this, [this] {
        is_stale_ = true;
        emit changed();
    });
}

void InsightsHost::ask(const Question& question) {
    LibraryLink* link = games_.link_to(question.search.shelf);
    if (link == nullptr || (question_ == question && (!is_stale_ || rest_.isActive()))) {
        return;
    }
    question_ = question;
    is_stale_ = false;
    rest_.start(2s);
    link->ask(
        [query = games_.query_for(question.search), question](library::Library& library) {
            return library::sample_of(library, query, question.last)
                .map([&](insights::Sample sample) {
                    sample.usual_rating =
                        sample.player.empty() ? question.rating : sample.usual_rating;
                    insights::Report report = insights::report_on(sample, question.style);
                    return std::make_shared<const Answer>(std::move(sample), std::move(report));
                });
        },
        [this](const Expected<std::shared_ptr<const Answer>>& answer) {
            answer_ = answer.value_or(std::make_shared<const Answer>());
            ++edition_;
            emit changed();
        },
        questions_.begin());
}

LibraryHost::Games InsightsHost::unreviewed() const {
    LibraryHost::Games games;
    for (const insights::PlayedGame& game : answer_->sample.games) {
        if (!game.digest) {
            games.push_back(game.id);
        }
    }
    return games;
}

std::shared_ptr<const games::Selection>
InsightsHost::games_at(Message name, std::span<const insights::Moment> moments) const {
    games::Selection selection{std::move(name)};
    for (const insights::Moment moment : moments) {
        selection.opens_after.emplace(answer_->sample.games[moment.game].id, moment.ply + 1);
    }
    return std::make_shared<const games::Selection>(std::move(selection));
}

void InsightsHost::find_training(const Advice& advice) {
    LibraryLink* link = games_.link_to(question_->search.shelf);
    if (advice.remedy == Advice::Remedy::fix_line) {
        emit training_found(line_to_fix(*advice.slip, question_->style));
    } else if (advice.remedy == Advice::Remedy::play_again) {
        emit training_found(replays_behind(advice, answer_->sample));
    } else if (link != nullptr) {
        link->ask(
            [answer = answer_, advice, rating = question_->rating](library::Library& library) {
                return profile::mistakes_behind(library, answer->sample, advice, rating);
            },
            [this, advice](const Expected<std::vector<schedule::Mistake>>& mistakes) {
                train::event::Focus focus{mistakes.value_or(std::vector<schedule::Mistake>())};
                if (advice.tactic) {
                    focus.mistakes.resize(std::min(focus.mistakes.size(), mistakes_before_puzzles));
                    focus.theme.motif = facts_of(*advice.tactic).motif;
                } else if (advice.remedy == Advice::Remedy::mistakes) {
                    focus.theme.source = train::PuzzleTheme::Source::own_mistakes;
                }
                emit training_found(focus);
            },
            trainings_.begin());
    }
}

} // namespace champion::services
