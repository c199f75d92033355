// Works out Insights in the background, and again as reviews come in.
#pragma once

#include "activities/games/search.h"
#include "activities/train/events.h"
#include "desktop/services/games/games_host.h"
#include "teaching/insights/report.h"

namespace champion::services {

class InsightsHost : public QObject {
    Q_OBJECT

public:
    struct Question {
        games::Search search;
        std::size_t last = SIZE_MAX;
        int rating = 0; ///< The user's.
        MoveStyle style;

        bool operator==(const Question&) const = default;
    };

    struct Answer {
        insights::Sample sample;
        insights::Report report;
    };

    InsightsHost(GamesHost& games, QObject* parent);

    /// It does nothing if that is what it was last asked, and the games have not changed.
    void ask(const Question& question);

    /// Null until there has been one.
    const Answer* answer() const { return answer_.get(); }

    /// It changes with each answer.
    std::uint64_t edition() const { return edition_; }

    /// Those of the answer's games that have no review, the newest first.
    LibraryHost::Games unreviewed() const;

    /// For Games to list. Each opens at its first moment.
    std::shared_ptr<const games::Selection>
    games_at(Message name, std::span<const insights::Moment> moments) const;

    /// `training_found` follows.
    void find_training(const insights::Advice& advice);

signals:
    /// There is a new answer, or else the question should be asked again.
    void changed();
    void training_found(const champion::train::Event& event);

private:
    GamesHost& games_;
    std::optional<Question> question_;
    bool is_stale_ = false;
    std::shared_ptr<const Answer> answer_;
    std::uint64_t edition_ = 0;
    QTimer rest_; // While reviews pour in, the page changes only now and then.
    Latest questions_;
    Latest trainings_;
};

} // namespace champion::services
