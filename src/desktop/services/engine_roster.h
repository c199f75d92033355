// The engines on this machine: how each is to be run, and what each has said of itself.
#pragma once

#include "desktop/services/engine_link.h"
#include "desktop/services/notices.h"
#include "desktop/services/settings_store.h"

namespace champion::services {

/// Our own engine's name in the settings. An empty program means the same.
inline constexpr const char* own_engine_name = "champion-engine";

class EngineRoster : public QObject {
    Q_OBJECT

public:
    /// `own` is the program that is run as our own engine.
    EngineRoster(std::string own, const SettingsStore& settings, Notices& notices)
        : own_(std::move(own)), settings_(settings), notices_(notices) {}

    const std::string& own() const { return own_; }

    /// The paths of the other engines: those that the user has added, and those that are installed.
    std::vector<std::string> others() const;
    uci::EngineSetup setup_of(const std::string& program) const;

    /// If it is slow to start, a notice says so and offers to cancel.
    std::unique_ptr<EngineLink> link_to(const std::string& program);

    /// With another setup than the stored one, and no notice.
    std::unique_ptr<EngineLink> try_out(const std::string& program, const uci::EngineSetup& setup);

    /// Null until the engine has been asked, which this does. `greeted` then follows.
    const uci::Greeting* greeting_of(const std::string& program);

signals:
    void greeted();
    void loading_cancelled(const std::string& program);

private:
    std::string own_;
    const SettingsStore& settings_;
    Notices& notices_;
    int links_made_ = 0;
    std::map<std::string, uci::Greeting> greetings_;
    std::map<std::string, std::unique_ptr<EngineLink>>
        asked_; // Null once it has answered or failed.
};

/// The well-known UCI engines that are installed here, as paths.
std::vector<std::string> installed_engines();

} // namespace champion::services
