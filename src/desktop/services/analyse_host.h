// Runs Analyse in Qt's event loop, with the engines of its review.
#pragma once

#include "activities/analyse/analysis_board.h"
#include "desktop/services/activity_host.h"

namespace champion::services {

class AnalyseHost : public ActivityHost {
    Q_OBJECT

public:
    /// Where what it makes is kept.
    struct Keepers {
        std::function<void(Game)> notes;
        std::function<void(const analyse::effect::KeepReview&)> review;
    };

    AnalyseHost(const Engines& engines, Keepers keepers);

    const analyse::AnalysisBoard& board() const { return board_; }
    void send(const analyse::Event& event);

signals:
    void typing_left(const QString& text);

private:
    void deliver(const News& news) override;
    void assign(analyse::effect::Assign assignment);
    void give_to_engine(analyse::effect::Assign assignment);

    EngineRoster& roster_;
    Keepers keepers_;
    analyse::AnalysisBoard board_;
    std::map<std::size_t, std::unique_ptr<EngineLink>> pool_;
    std::uint64_t pools_ended_ = 0;
    tablebases::TableStore tables_;
    QTimer thoughts_; // An engine has them far faster than they can be read.
    Worker table_reader_;
};

} // namespace champion::services
