// The puzzles that the user has imported. There may be millions, so they are kept in small packed
// files, each of one band of ratings, and only a few of those are read at a time.
#pragma once

#include "core/os/files.h"
#include "teaching/puzzles/puzzle.h"

#include <functional>
#include <stop_token>

namespace champion::profile {

struct Import {
    std::int64_t puzzles = 0;
    std::int64_t faults = 0;
    Message first_fault;
};

class PuzzleLibrary {
public:
    explicit PuzzleLibrary(os::Path folder) : folder_(std::move(folder)) {}

    /// Replaces what was imported before, but only if it succeeds. `report` is told what share of
    /// the file has been read.
    Expected<Import> import(const os::Path& file, const std::function<void(double)>& report = {},
                            const std::stop_token& stop = {}) const;

    /// Some that fit the wish, our own among them. A damaged file is kept aside, and `warn` is
    /// told.
    std::vector<puzzles::Puzzle> candidates(const puzzles::PuzzleRequest& wish, Random& random,
                                            const std::function<void(const Message&)>& warn) const;

private:
    os::Path folder_;
};

} // namespace champion::profile
