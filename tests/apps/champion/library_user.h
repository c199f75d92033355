// A user with XDG folders of their own, who runs `champion library`, and the two other commands
// that read the library.
#pragma once

#include "core/os/child_process.h"
#include "run.h"
#include "support/environment.h"
#include "support/folders.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace champion::cli {

/// Anna Müller plays in rounds 1 to 3. Rounds 1 and 2 reach one position by two orders of moves.
inline constexpr const char* club_games = R"([Round "1"]
[Date "2023.03.01"]
[White "Müller, Anna"]
[Black "Stone, Ben"]
[WhiteElo "1500"]
[BlackElo "1700"]
[ECO "B30"]
[TimeControl "180+2"]
[Result "1-0"]

1. e4 c5 2. Nf3 Nc6 3. Bb5 {The Rossolimo.} (3. d4 $1) 1-0

[Round "2"]
[Date "2024.05.01"]
[White "Livingstone, Carl"]
[Black "Müller, Anna"]
[ECO "B39"]
[Result "1-0"]

1. Nf3 c5 2. e4 Nc6 3. d4 1-0

[Round "3"]
[Date "2022.01.01"]
[White "Stone, Ben"]
[Black "Müller, Anna"]
[ECO "B40"]
[Result "1/2-1/2"]

1. e4 c5 2. Nf3 e6 1/2-1/2

[Round "4"]
[Date "2021.01.01"]
[White "Dahl, Dora"]
[Black "Livingstone, Carl"]
[Result "0-1"]
[FEN "4k2r/8/8/8/8/8/8/R3K3 w Q - 0 1"]

1. O-O-O Rh1 0-1
)";

inline constexpr const char* transposed_fen =
    "r1bqkbnr/pp1ppppp/2n5/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3";

class LibraryUser {
public:
    using Words = Arguments;

    Outcome run(const Words& arguments, std::string_view input = "") const {
        const Environment own(home);
        return run_champion(with_command(arguments), input);
    }

    /// For a test that talks to it as it runs.
    std::unique_ptr<os::ChildProcess> start(const Words& arguments) const {
        const Environment own(home);
        const auto command = command_of(test::program("champion"), with_command(arguments));
        return std::move(os::ChildProcess::start(command).value());
    }

    /// The one object that a successful call writes with --json.
    nlohmann::json json(Words arguments, std::string_view input = "") const {
        arguments.emplace_back("--json");
        const Outcome outcome = run(arguments, input);
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        return nlohmann::json::parse(outcome.output);
    }

    /// The Round tags of the games that `find` gives, in their order.
    std::string rounds(Words filters = {}) const {
        filters.insert(filters.begin(), {"find", "--json"});
        const Outcome outcome = run(filters);
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        std::istringstream lines(outcome.output);
        std::string found;
        for (std::string line; std::getline(lines, line);) {
            found += nlohmann::json::parse(line)["tags"].value("Round", "?");
        }
        return found;
    }

    void import_club_games() const { json({"import", "-", "--collection", "Club"}, club_games); }

    std::string file(std::string_view name, std::string_view contents) const {
        test::write_file(home / name, contents);
        return (home / name).string();
    }

    test::ScratchFolder home;

private:
    struct Environment {
        explicit Environment(const test::ScratchFolder& home)
            : data("XDG_DATA_HOME", (home / "data").string()),
              state("XDG_STATE_HOME", (home / "state").string()),
              config("XDG_CONFIG_HOME", (home / "config").string()),
              cache("XDG_CACHE_HOME", (home / "cache").string()) {}

        test::ScopedVariable data;
        test::ScopedVariable state;
        test::ScopedVariable config;
        test::ScopedVariable cache;
    };

    static Words with_command(Words arguments) {
        if (arguments.empty() ||
            (arguments.front() != "insights" && arguments.front() != "repertoire")) {
            arguments.insert(arguments.begin(), "library");
        }
        return arguments;
    }
};

/// A refusal with that status, which says why.
inline auto refused(int status, const std::string& cause) {
    return testing::AllOf(testing::Field("status", &Outcome::status, status),
                          testing::Field("errors", &Outcome::errors, testing::HasSubstr(cause)));
}

/// It is only for a program that hangs.
inline Instant distant_deadline() {
    return current_instant() + 120s;
}

} // namespace champion::cli
