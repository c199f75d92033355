#include "desktop/services/search_router.h"

#include "engines/tablebases/analysis.h"

namespace champion::services {

SearchRouter::SearchRouter(EngineRoster& roster, os::Path table_folder)
    : roster_(roster), tables_(std::move(table_folder)) {}

void SearchRouter::ask(output::Search search) {
    cancel();
    if (search.from_tables) {
        ask_tables(search.request);
    } else {
        asked_ = &link_to(search.engine);
        asked_->search(std::move(search.request));
    }
}

void SearchRouter::hurry() {
    if (asked_ != nullptr) {
        asked_->hurry();
    }
}

void SearchRouter::cancel() {
    std::exchange(stop_, {}).request_stop();
    if (asked_ != nullptr) {
        asked_->cancel();
    }
}

void SearchRouter::keep_only(const std::string& engine) {
    std::erase_if(links_, [&](const auto& each) {
        const bool goes = !each.first.empty() && each.first != engine;
        asked_ = goes && asked_ == each.second.get() ? nullptr : asked_;
        return goes;
    });
}

void SearchRouter::ask_tables(const uci::Request& request) {
    Worker& reader = table_reader_ ? *table_reader_ : table_reader_.emplace();
    const std::stop_token stop = stop_.get_token();
    const auto report = [this, &reader, stop](tablebases::MaterialKey /*next*/, int done,
                                              int total) {
        reader.call_back([=, this] {
            if (!stop.stop_requested()) {
                emit making_table(done, total);
            }
        });
    };
    reader.post(
        [this, position = request.game.position(), report, stop] {
            return tables_.prepare(tablebases::material_in(position), {report, stop})
                       ? tablebases::perfect_line(tables_, position)
                       : std::nullopt;
        },
        [this, ticket = request.ticket, stop](const std::optional<analysis::Info>& line) {
            if (stop.stop_requested()) {
                return;
            }
            if (line && !line->variation.empty()) {
                emit answered({ticket, line->variation.front(), line});
            } else {
                emit failed({uci::Fault::Kind::died});
            }
        });
}

EngineLink& SearchRouter::link_to(const std::string& engine) {
    std::unique_ptr<EngineLink>& link = links_[engine];
    if (link && link->setup() == roster_.setup_of(engine)) {
        return *link;
    }
    link = roster_.link_to(engine);
    connect(link.get(), &EngineLink::answered, this, &SearchRouter::answered, Qt::QueuedConnection);
    connect(link.get(), &EngineLink::thought, this, &SearchRouter::thought, Qt::QueuedConnection);
    connect(
        link.get(), &EngineLink::failed, this,
        [this, source = link.get()](const uci::Fault& fault) {
            if (source == asked_) {
                emit failed(fault);
            }
        },
        Qt::QueuedConnection);
    return *link;
}

} // namespace champion::services
