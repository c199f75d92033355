// The long jobs that random input seldom gets to the end of: downloads, imports, reviews in bulk,
// deletions and changes of profile. They are started behind the monkey's back, while it goes on.
#pragma once

#include "../storage/online/mock_server.h"
#include "core/base/random.h"
#include "desktop/services/services.h"

namespace champion::test {

class Errands {
public:
    /// `files` has the files to import.
    Errands(std::filesystem::path files, std::uint64_t seed);

    /// It stands in for both sites, and knows only the user "anna".
    std::string server() const { return sites_.url(); }

    /// Starts one, and returns the name of its kind. The kinds take turns.
    std::string_view run(services::Services& services);

    /// How many games were in a collection of downloads, at the most, when an errand looked.
    std::size_t most_downloaded() const { return most_downloaded_; }

private:
    using Games = services::LibraryHost::Games;

    void download(services::Services& services);
    void import_a_file(services::Services& services);
    void review(services::Services& services);
    void delete_games(services::Services& services);
    void change_profile(services::Services& services);

    void with_some_games(services::Services& services, std::function<void(Games)> use);

    std::filesystem::path files_;
    Random random_;
    MockServer sites_;
    std::size_t turn_ = 0;
    std::size_t most_downloaded_ = 0;
};

} // namespace champion::test
