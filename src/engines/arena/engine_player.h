// One running engine in a match.
#pragma once

#include "core/os/child_process.h"
#include "engines/uci/client.h"

namespace champion::arena {

struct Entry {
    std::vector<std::string> command;
    uci::OptionValues settings;
    std::filesystem::path folder; ///< Where it starts, if not here.
};

/// The program with that name or path, to be started in its own folder, where its files are.
Entry entry_for(const std::string& program);

class EnginePlayer {
public:
    struct Reply {
        Expected<uci::Answer, uci::Fault> answer;
        Duration time{};
    };

    explicit EnginePlayer(Entry entry) : entry_(std::move(entry)) {}

    /// Starts the program unless it is running, and checks that it offers the entry's settings.
    Expected<void> wake();

    /// After a fault the program is gone until the next `wake`.
    Reply ask(uci::Request request);

    const std::string& name() const { return name_; }

private:
    /// Sends what is due, and waits for one line or a deadline.
    std::vector<uci::News> exchange();

    Entry entry_;
    std::string name_;
    std::unique_ptr<os::ChildProcess> process_;
    std::optional<uci::Client> client_;
    bool is_restarted_ = false;
};

} // namespace champion::arena
