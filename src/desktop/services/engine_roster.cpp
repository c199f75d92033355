#include "desktop/services/engine_roster.h"

#include "core/os/places.h"

namespace champion::services {

std::vector<std::string> EngineRoster::others() const {
    std::vector<std::string> programs = settings_.get().engines;
    for (const std::string& path : installed_engines()) {
        if (std::ranges::count(programs, path) == 0) {
            programs.push_back(path);
        }
    }
    return programs;
}

uci::EngineSetup EngineRoster::setup_of(const std::string& program) const {
    const profile::EngineSetups& setups = settings_.get().engine_setups;
    const auto found = setups.find(program.empty() ? own_engine_name : program);
    return found != setups.end() ? found->second : uci::usual_setup(program);
}

std::unique_ptr<EngineLink> EngineRoster::try_out(const std::string& program,
                                                  const uci::EngineSetup& setup) {
    const bool is_ours = program.empty() || program == own_engine_name;
    auto link = std::make_unique<EngineLink>(is_ours ? own_ : program, setup, *this);
    connect(
        link.get(), &EngineLink::greeted, this,
        [this, program](const uci::Greeting& greeting) {
            if (std::exchange(greetings_[program], greeting) != greeting) {
                emit greeted();
            }
        },
        Qt::QueuedConnection);
    return link;
}

std::unique_ptr<EngineLink> EngineRoster::link_to(const std::string& program) {
    std::unique_ptr<EngineLink> link = try_out(program, setup_of(program));
    // Each copy of a program has its own notice, since one may finish while another is stuck.
    const std::string topic = "loading " + std::to_string(++links_made_);
    connect(link.get(), &EngineLink::slow, this, [this, program, topic](bool is_slow) {
        if (!is_slow) {
            notices_.withdraw(topic);
            return;
        }
        const Card card{
            .heading = phrase("Engine", "Engine"),
            .text = phrase("Engine", "%1 is loading…")
                        .with(os::Path(program.empty() ? own_ : program).filename().string()),
            .buttons = {CardButton::cancel}};
        notices_.post({card, topic, [this, program] { emit loading_cancelled(program); }});
    });
    connect(this, &EngineRoster::loading_cancelled, link.get(),
            [program, link = link.get()](const std::string& cancelled) {
                if (cancelled == program) {
                    link->give_up_loading();
                }
            });
    return link;
}

const uci::Greeting* EngineRoster::greeting_of(const std::string& program) {
    if (const auto known = greetings_.find(program); known != greetings_.end()) {
        return &known->second;
    }
    if (!asked_.contains(program)) {
        EngineLink* link = (asked_[program] = try_out(program, setup_of(program))).get();
        const auto let_go = [this, program] { asked_[program].reset(); };
        connect(link, &EngineLink::greeted, this, let_go, Qt::QueuedConnection);
        connect(link, &EngineLink::failed, this, let_go, Qt::QueuedConnection);
        link->start();
    }
    return nullptr;
}

std::vector<std::string> installed_engines() {
    std::vector<std::string> paths;
    for (const char* name : {"stockfish", "ethereal-chess", "toga2", "gnuchess", "glaurung",
                             "fruit", "lc0", "berserk", "koivisto", "komodo", "rubichess"}) {
        if (const auto path = os::find_program(name)) {
            paths.push_back(path->string());
        }
    }
    return paths;
}

} // namespace champion::services
