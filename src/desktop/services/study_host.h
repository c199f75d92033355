// Runs the Review place in Qt's event loop: its engines, its puzzles, and the file of its memory.
#pragma once

#include "activities/study/puzzle_library.h"
#include "activities/study/study.h"
#include "desktop/services/match_host.h"
#include "desktop/services/task_host.h"

namespace champion::services {

class StudyHost : public TaskHost {
    Q_OBJECT

public:
    StudyHost(const os::UserFolders& folders, MatchHost& games, Worker& writer, Warn warn,
              const std::string& own_engine);
    ~StudyHost() override { cancel_import(); }

    const study::Study& study() const { return study_; }
    void send(const study::Event& event);

    /// How it went is told on the card.
    void import_puzzles(const os::Path& file);
    void cancel_import() { stop_import_.request_stop(); }

    /// From 0 to 100, while there is an import.
    std::optional<int> import_progress() const { return import_progress_; }

private:
    StudyHost(const os::UserFolders& folders, MatchHost& games, Worker& writer, Warn warn,
              const std::string& own_engine, const Expected<study::Practice>& practice);
    void deliver(const News& news) override;
    void carry_out(study::Effect& effect);
    void assign(study::effect::Assign assignment);
    void give_to_engine(study::effect::Assign assignment);
    void fetch(const study::effect::FetchPuzzles& fetch);
    void save();

    os::Path file_;
    MatchHost& games_;
    std::string own_engine_;
    study::Study study_;
    std::map<std::size_t, std::unique_ptr<EngineLink>> crew_;
    std::uint64_t crews_disbanded_ = 0;
    study::PuzzleLibrary library_;
    std::optional<int> import_progress_;
    std::stop_source stop_import_;
    tablebases::TableStore tables_;
    Worker fetcher_;
    Worker importer_;
};

} // namespace champion::services
