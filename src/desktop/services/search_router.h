// Those who can be asked about a position: our engine, another, or the endgame tables. One question
// is open at a time, and all answer in the same form.
#pragma once

#include "activities/common/output.h"
#include "desktop/services/engine_roster.h"
#include "desktop/services/worker.h"
#include "engines/tablebases/table_store.h"

namespace champion::services {

class SearchRouter : public QObject {
    Q_OBJECT

public:
    SearchRouter(EngineRoster& roster, os::Path table_folder);
    ~SearchRouter() override { stop_.request_stop(); }

    void ask(output::Search search);
    void hurry();
    void cancel();

    /// Ends every other engine but this one.
    void keep_only(const std::string& engine);

signals:
    // Each comes from the event loop, and so never while a question is being asked.
    void answered(const champion::uci::Answer& answer);
    void thought(const champion::uci::Thought& thought);
    void failed(const champion::uci::Fault& fault);
    void making_table(int done, int total);

private:
    void ask_tables(const uci::Request& request);
    EngineLink& link_to(const std::string& engine);

    EngineRoster& roster_;
    std::map<std::string, std::unique_ptr<EngineLink>> links_;
    EngineLink* asked_ = nullptr;
    tablebases::TableStore tables_;
    std::stop_source stop_;
    std::optional<Worker> table_reader_; // Made when it is first needed.
};

} // namespace champion::services
