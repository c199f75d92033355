// How the user wants one engine to be run.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace champion::uci {

using OptionValues = std::map<std::string, std::string>;

struct EngineSetup {
    std::vector<std::string> arguments;
    std::string folder;   ///< Where it starts. Empty for the folder that it is in.
    OptionValues options; ///< Those that differ from its defaults.
    int nodes = 0;        ///< The most that it may search for a move in a game. Zero for no limit.

    bool operator==(const EngineSetup&) const = default;
};

/// Until the user says otherwise. GNU Chess speaks UCI only if it is told to.
inline EngineSetup usual_setup(std::string_view program) {
    return program.ends_with("gnuchess") ? EngineSetup{.arguments = {"--uci"}} : EngineSetup();
}

} // namespace champion::uci
