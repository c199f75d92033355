#include "activities/play/seating.h"

#include "engines/uci/levels.h"

#include <fmt/format.h>

namespace champion::play {
namespace {

std::string program_name(const std::string& path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

} // namespace

Seating against_level(const Seating& seating, int level, Color person) {
    if (seating.against_computer) {
        return {seating.first_player, seating.names, true, level};
    }
    return {person, {seating.name_of(person), ""}, true, level};
}

Seating against_rating(Seating seating, int rating) {
    seating.rating = std::clamp(rating, uci::weakest_rating, uci::strongest_rating);
    seating.level = uci::level_up_to(*seating.rating);
    return seating;
}

std::optional<int> Seating::aimed_rating() const {
    return rating ? rating : uci::rating_of_level(level);
}

Message shown_name(const Seating& seating, Color side) {
    if (const std::string& name = seating.name_of(side); !name.empty()) {
        return Message::verbatim(name);
    }
    if (seating.is_computer(side)) {
        return seating.engine.empty() ? phrase("Seating", "Computer")
                                      : Message::verbatim(program_name(seating.engine));
    }
    if (seating.against_computer) {
        return phrase("Seating", "You");
    }
    return phrase("Seating", "Player %1").with(side == seating.first_player ? 1 : 2);
}

std::string recorded_name(const Seating& seating, Color side) {
    if (const std::string& name = seating.name_of(side); !name.empty()) {
        return name;
    }
    if (seating.is_computer(side)) {
        // Another engine may not be able to play at the level that was asked for.
        return seating.engine.empty() ? fmt::format("Computer (level {})", seating.level)
                                      : program_name(seating.engine);
    }
    return side == seating.first_player ? "Player 1" : "Player 2";
}

} // namespace champion::play
