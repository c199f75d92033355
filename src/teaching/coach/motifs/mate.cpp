#include "teaching/coach/motifs/finders.h"
#include "teaching/coach/motifs/mating_patterns.h"
#include "teaching/coach/motifs/payoff.h"

namespace champion::coach {

// A line that ends in mate is a mate in as many moves as the winner plays in it.
std::vector<Finding> find_mate(const Sequence& line) {
    if (!ends_in_mate(line)) {
        return {};
    }
    constexpr std::array by_length{Motif::mate_in_1, Motif::mate_in_2, Motif::mate_in_3,
                                   Motif::mate_in_4, Motif::mate_in_5};
    const std::size_t last = line.size() - 1;
    const Motif length = by_length[std::min(last / 2, by_length.size() - 1)];
    std::vector findings{about_the_move(Motif::mate, line, last, last),
                         about_the_move(length, line, last, last)};
    if (const auto pattern = mating_pattern_of(line.end())) {
        findings.push_back(about_the_move(*pattern, line, last, last));
    }
    return findings;
}

} // namespace champion::coach
