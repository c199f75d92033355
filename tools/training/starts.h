// Where training games begin.
#pragma once

#include "chess/rules/line.h"
#include "core/base/expected.h"
#include "core/base/random.h"

#include <filesystem>
#include <string>
#include <vector>

namespace champion::training {

/// Any move that loses nothing by static exchange. Empty if there is none.
Move harmless_move(const Position& position, Random& random);

class Starts {
public:
    /// Takes a few positions from each game of a PGN file, or all those of an EPD file.
    Expected<void, std::string> add_file(const std::filesystem::path& path, Random& random);

    /// Each file is drawn from as often as the random openings are.
    Line draw(Random& random) const;

private:
    std::vector<std::vector<Position>> files_;
};

} // namespace champion::training
