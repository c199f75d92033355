// Counts how many of the user's blunders become something to practise.
//
//     mistakes-benchmark LIBRARY RATING

#include "storage/library/samples.h"
#include "teaching/schedule/mistake.h"

#include <fmt/format.h>

int main(int argc, char** argv) try {
    using namespace champion;
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    library::Library library(arguments.at(0));
    int blunders = 0;
    int practised = 0;
    int with_a_threat = 0;
    const insights::Sample sample = library::sample_of(library, {}).value();
    for (const insights::PlayedGame& game : sample.games) {
        if (!game.digest) {
            continue;
        }
        const library::StoredGame stored = library::load_game(library, game.id).value();
        const coach::Review review = coach::review_of(stored.game, {}, game.side, stored.review);
        for (std::size_t ply = game.digest->first_ply_of(game.side); ply < review.plies();
             ply += 2) {
            if (review.appraisal(ply)->grade == coach::Grade::blunder) {
                const auto mistake = schedule::mistake_at(review, ply, std::stoi(arguments.at(1)));
                ++blunders;
                practised += mistake ? 1 : 0;
                with_a_threat += mistake && threat_behind(*mistake) ? 1 : 0;
            }
        }
    }
    fmt::print("{} of {} blunders can be practised, and {} of those ask for the threat too\n",
               practised, blunders, with_a_threat);
    return 0;
} catch (const std::exception& error) {
    fmt::print(stderr, "mistakes-benchmark LIBRARY RATING: {}\n", error.what());
    return 1;
}
