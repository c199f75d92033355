// The engines that share the searches of a review. The endgame tables answer in their place where
// they can.
#pragma once

#include "activities/analyse/events.h"
#include "desktop/services/activity_host.h"
#include "desktop/services/worker.h"
#include "engines/tablebases/table_store.h"

namespace champion::services {

class ReviewPool : public QObject {
    Q_OBJECT

public:
    explicit ReviewPool(const ActivityHost::Engines& engines)
        : roster_(engines.roster), tables_(engines.table_folder) {}

    /// One engine to a core, up to four. They run at a low priority.
    static std::size_t usual_size();

    /// An engine is started when it is first given work.
    void assign(analyse::effect::Assign assignment);

    /// Nothing more is heard of what has been assigned.
    void end_engines();

signals:
    void reviewed(const champion::analyse::event::Reviewed& outcome);

private:
    void give_to_engine(analyse::effect::Assign assignment);

    EngineRoster& roster_;
    std::map<std::size_t, std::unique_ptr<EngineLink>> engines_;
    std::uint64_t pools_ended_ = 0;
    tablebases::TableStore tables_;
    Worker table_reader_;
};

} // namespace champion::services
