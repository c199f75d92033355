#include "errands.h"

namespace champion::test {

Errands::Errands(std::filesystem::path files, std::uint64_t seed)
    : files_(std::move(files)), random_(seed) {
    sites_.on("/pub/player/anna/games/archives", answer(chesscom_archives("anna", {"2024/01"})));
}

std::string_view Errands::run(services::Services& services) {
    struct Kind {
        std::string_view name;
        void (Errands::*start)(services::Services&);
    };
    static constexpr auto kinds = std::to_array<Kind>({{"download", &Errands::download},
                                                       {"import", &Errands::import_a_file},
                                                       {"bulk review", &Errands::review},
                                                       {"download", &Errands::download},
                                                       {"deletion", &Errands::delete_games},
                                                       {"profile", &Errands::change_profile}});
    for (const catalogue::Collection& each : services.library.overview().collections) {
        if (each.name.ends_with("(anna)")) {
            most_downloaded_ = std::max(most_downloaded_, each.games);
        }
    }
    const Kind& kind = kinds.at(turn_++ % kinds.size());
    (this->*kind.start)(services);
    return kind.name;
}

/// One of the sites, or both, may break off, refuse or talk nonsense.
void Errands::download(services::Services& services) {
    const auto perhaps_faulty = [this](const std::string& body) {
        return random_.chance(0.6) ? answer(body)
                                   : random_.pick(std::array{cut_after(body.substr(0, 300)),
                                                             answer("", 500), answer("<html>")});
    };
    const int first = 1 + static_cast<int>(random_.below(60));
    sites_.requests(); // Or else they would pile up, and look like a leak.
    sites_.on("/api/games/user/anna",
              perhaps_faulty(lichess_game(first) + lichess_game(first + 1)));
    sites_.on("/pub/player/anna/games/2024/01",
              perhaps_faulty(json_list("games", {chesscom_game(first), chesscom_game(first + 1)})));
    services.library_jobs.download(
        {{catalogue::Platform::lichess, "anna"}, {catalogue::Platform::chesscom, "anna"}});
}

void Errands::import_a_file(services::Services& services) {
    const char* name = random_.pick(std::array{"one.pgn", "many.pgn", "faulty.pgn"});
    services.library_jobs.import_games(
        {{.kind = services::GameSource::Kind::file, .path = files_ / name}});
}

void Errands::review(services::Services& services) {
    with_some_games(services,
                    [&](Games games) { services.bulk_reviewer().start(std::move(games), ""); });
}

void Errands::delete_games(services::Services& services) {
    with_some_games(services, [&](Games games) {
        services.library.delete_games(std::nullopt, std::move(games));
    });
}

void Errands::change_profile(services::Services& services) {
    services::ProfileKeeper& profiles = services.profiles;
    std::vector<profile::ProfileId> others;
    for (const auto& [id, name] : profiles.list().names) {
        if (id != profiles.current()) {
            others.push_back(id);
        }
    }
    if (others.size() < 2) {
        profiles.add("Zoë <b>", services.settings.get());
    } else {
        profiles.switch_to(random_.pick(others));
    }
}

void Errands::with_some_games(services::Services& services, std::function<void(Games)> use) {
    services.library.link().ask(
        [](library::Library& library) { return library::find_games(library, {}); },
        [this, use = std::move(use)](const Expected<Games>& games) {
            if (games && !games->empty()) {
                use({random_.pick(*games), games->back()});
            }
        });
}

} // namespace champion::test
