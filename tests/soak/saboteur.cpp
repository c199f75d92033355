#include "saboteur.h"

#include "core/os/files.h"
#include "support/folders.h"

#include <fmt/format.h>

#include <QProcess>
#include <csignal>

namespace champion::test {
namespace {

/// An engine that says hello as it should, and answers `go` with these commands.
std::string answering_with(std::string_view commands) {
    return fmt::format("while read -r word _; do case $word in uci) echo uciok ;; "
                       "isready) echo readyok ;; go) {} ;; esac; done",
                       commands);
}

} // namespace

Saboteur::Saboteur(std::filesystem::path folder, std::uint64_t seed)
    : folder_(std::move(folder)), random_(seed) {
    put_back_the_real_engine();
}

void Saboteur::put_back_the_real_engine() const {
    replace_with(fmt::format("exec '{}'", program("champion-engine").string()));
}

std::string_view Saboteur::strike(const QObject& keeper) {
    switch (random_.below(8)) {
    case 0: return signal_an_engine(keeper, SIGKILL) ? "engine killed" : "no engine";
    case 1: return signal_an_engine(keeper, SIGSTOP) ? "engine stopped" : "no engine";
    case 2:
        replace_with(random_.pick(std::array{
            answering_with("head -c 200000 " + program("champion-engine").string()),
            answering_with(
                "echo info depth -1 multipv 99999999999 score mate 0 pv z9; echo bestmove"),
            std::string("exec yes 'info bestmove uciok'"), std::string("exit 3")}));
        signal_an_engine(keeper, SIGKILL);
        return "engine talks nonsense";
    case 3:
        replace_with(answering_with(fmt::format(
            "echo info depth 9 score cp 30 pv e2e4 e2e4 h8h1; echo bestmove {}",
            random_.pick(std::array{"a1a1", "e1e8", "e7e5", "g1f3", "0000", "(none)", "a7a8k"}))));
        signal_an_engine(keeper, SIGKILL);
        return "engine plays illegal moves";
    default:
        put_back_the_real_engine();
        signal_an_engine(keeper, SIGCONT);
        return "engine mended";
    }
}

void Saboteur::replace_with(const std::string& script) const {
    ASSERT_TRUE(os::replace_file(engine(), "#!/bin/sh\n" + script + '\n'));
    std::filesystem::permissions(engine(), std::filesystem::perms::owner_all);
}

bool Saboteur::signal_an_engine(const QObject& keeper, int signal) {
    std::vector<pid_t> engines;
    for (const QProcess* child : keeper.findChildren<QProcess*>()) {
        if (child->processId() > 0) {
            engines.push_back(static_cast<pid_t>(child->processId()));
        }
    }
    return !engines.empty() && kill(random_.pick(engines), signal) == 0;
}

} // namespace champion::test
