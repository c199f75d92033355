#include "storage/profile/settings.h"

#include "engines/uci/levels.h"
#include "storage/profile/json_file.h"

namespace champion::profile {
namespace {

/// The names of an enumeration's values, in order.
using Names = std::initializer_list<std::string_view>;

/// Lists every setting once, for both reading and writing.
void each_setting(auto& settings, auto&& field) {
    constexpr std::pair levels(uci::weakest_level, uci::strongest_level);
    const Names coachings{"off", "warnings", "comments"};
    field("view", settings.view, Names{"2d", "3d"});
    field("rotation", settings.rotation, Names{"0", "90", "180", "270"});
    field("coordinates", settings.coordinates);
    field("pace_ms", settings.pace);
    field("sound", settings.sound);
    field("notation", settings.move_style.notation, Names{"coordinate", "standard", "abbreviated"});
    field("classic_marks", settings.move_style.classic_marks);
    field("figurines", settings.move_style.figurines);
    field("appearance", settings.appearance, Names{"desktop", "light", "dark"});
    field("premoves", settings.preferences.premoves);
    field("always_queen", settings.preferences.always_queen);
    field("suggestion_level", settings.preferences.suggestion_level, levels);
    field("touch_move", settings.preferences.touch_move);
    field("coach", settings.preferences.coaching, coachings);
    field("coach_when_on", settings.coaching_when_on, coachings);
    field("colour", settings.seating.first_player, Names{"white", "black"});
    field("player_1", settings.seating.names[0]);
    field("player_2", settings.seating.names[1]);
    field("against_computer", settings.seating.against_computer);
    field("level", settings.seating.level, levels);
    field("matches_user", settings.seating.matches_user);
    field("time_to_think_s", settings.seating.thinking_time);
    field("opponents_rating", settings.seating.rating,
          std::pair(uci::weakest_rating, uci::strongest_rating));
    field("rating", settings.rating.value, std::pair(Rating::lowest, Rating::highest));
    field("rated_games", settings.rating.games, std::pair(0, 1'000'000));
    field("rating_origin", settings.rating.origin, Names{"guess", "imported", "entered"});
    field("engine", settings.seating.engine);
    field("clocks", settings.conditions.clocks);
    field("tournament", settings.conditions.tournament);
    field("own_score_sheet", settings.conditions.own_score_sheet);
    field("quickplay_finish", settings.conditions.quickplay_finish);
    field("engines", settings.engines);
    field("recent_files", settings.recent_files);
    field("window_width", settings.window_width, std::pair(640, 16384));
    field("window_height", settings.window_height, std::pair(480, 16384));
    field("maximised", settings.maximised);
    field("set", settings.look.set);
    field("material", settings.look.material);
    field("board", settings.look.board);
    field("background", settings.look.background);
    field("picture", settings.look.picture);
    field("flat_set", settings.look.flat_set);
    field("flat_board", settings.look.flat_board);
    field("plain", settings.plain, Names{"automatic", "on", "off"});
    field("speech", settings.speech);
    field("welcomed", settings.is_welcomed);
    field("judge", settings.judge);
    field("coach_lines", settings.preferences.wants_lines);
    field("coach_notes", settings.preferences.wants_coach_notes);
    field("analyst", settings.preferences.analyst);
    field("engine_lines", settings.preferences.engine_lines,
          std::pair(1, Preferences::most_engine_lines));
    field("book", settings.book);
    field("engine_setups", settings.engine_setups);
}

using Range = std::pair<int, int>;

Json value_of(const auto& value, Range /*range*/ = {}) {
    return value;
}
Json value_of(const std::optional<int>& value, Range /*range*/) {
    return value ? Json(*value) : Json();
}
Json value_of(const ByColor<TimeControl>& clocks) {
    return play::to_text(clocks);
}
Json value_of(const EngineSetups& setups) {
    Json json = Json::object();
    for (const auto& [program, setup] : setups) {
        json[program] = {{"arguments", setup.arguments},
                         {"folder", setup.folder},
                         {"options", setup.options},
                         {"nodes", setup.nodes}};
    }
    return json;
}
Json value_of(const Duration& value) {
    return value.count();
}
Json value_of(const std::chrono::seconds& value) {
    return value.count();
}

Json value_of(const auto& value, Names names) {
    return names.begin()[std::min(static_cast<std::size_t>(value), names.size() - 1)];
}

void read_value(const Json& json, bool& value) {
    value = json.is_boolean() ? json.get<bool>() : value;
}
void read_value(const Json& json, std::string& value) {
    value = json.is_string() ? json.get<std::string>() : value;
}
void read_value(const Json& json, std::vector<std::string>& values) {
    for (const Json& each : json) {
        if (each.is_string()) {
            values.push_back(each);
        }
    }
}
void read_value(const Json& json, int& value, Range range) {
    value =
        json.is_number() && json >= range.first && json <= range.second ? json.get<int>() : value;
}
void read_value(const Json& json, std::optional<int>& value, Range range) {
    if (json.is_null()) {
        value.reset();
    } else if (json.is_number() && json >= range.first && json <= range.second) {
        value = json.get<int>();
    }
}
void read_value(const Json& json, ByColor<TimeControl>& clocks) {
    clocks = play::parse_clocks(json.is_string() ? json.get<std::string>() : "");
}
void read_value(const Json& json, Duration& value) {
    auto milliseconds = static_cast<int>(value.count());
    read_value(json, milliseconds, {0, Settings::slowest_pace.count()});
    value = Duration(milliseconds);
}
void read_value(const Json& json, std::chrono::seconds& value) {
    auto seconds = static_cast<int>(value.count());
    read_value(json, seconds, {0, play::Seating::longest_thinking_time.count()});
    value = std::chrono::seconds(seconds);
}

void read_value(const Json& json, EngineSetups& setups) {
    for (const auto& [program, fields] : json.items()) {
        if (!fields.is_object()) {
            continue;
        }
        uci::EngineSetup& setup = setups[program];
        read_value(fields.value("arguments", Json()), setup.arguments);
        read_value(fields.value("folder", Json()), setup.folder);
        read_value(fields.value("nodes", Json()), setup.nodes, {0, INT32_MAX});
        const Json options = fields.value("options", Json());
        for (const auto& [name, value] : options.items()) {
            if (value.is_string()) {
                setup.options[name] = value;
            }
        }
    }
}
template <typename Enumeration>
void read_value(const Json& json, Enumeration& value, Names names) {
    const std::string name = json.is_string() ? json.get<std::string>() : "";
    if (const auto* found = std::ranges::find(names, name); found != names.end()) {
        value = static_cast<Enumeration>(found - names.begin());
    }
}

Json json_of(const Settings& settings) {
    Json json{{"version", Settings::format_version}};
    each_setting(settings, [&](const char* key, const auto& value, auto... bounds) {
        json[key] = value_of(value, bounds...);
    });
    return json;
}

/// Up to version 3, ratings were on a scale of engines, and the computer had one only if matched.
void migrate_ratings(Settings& settings, const Json& json) {
    if (settings.rating.games > 0) {
        settings.rating.value = uci::from_engine_scale(settings.rating.value);
    }
    std::optional<int> matched;
    read_value(json.value("matched_rating", Json()), matched,
               {uci::weakest_rating, uci::strongest_rating});
    if (matched) {
        settings.seating = play::against_rating(settings.seating, uci::from_engine_scale(*matched));
        settings.seating.matches_user = true;
    }
}

Settings settings_in(const Json& json) {
    Settings settings;
    each_setting(settings, [&](const char* key, auto& value, auto... bounds) {
        if (const auto found = json.find(key); found != json.end()) {
            read_value(*found, value, bounds...);
        }
    });
    if (const Json version = json.value("version", Json()); version.is_number() && version < 4) {
        migrate_ratings(settings, json);
    }
    return settings;
}

/// Games counted in two windows add up, but a rating that is set afresh outranks them.
Rating merged(Rating theirs, Rating before, Rating ours) {
    const bool is_set_afresh =
        ours != before && (ours.games <= before.games || ours.origin != before.origin);
    if (is_set_afresh) {
        return ours;
    }
    return {std::clamp(theirs.value + ours.value - before.value, Rating::lowest, Rating::highest),
            theirs.games + ours.games - before.games, theirs.origin};
}

void append_missing(std::vector<std::string>& list, const std::vector<std::string>& more) {
    for (const std::string& each : more) {
        if (std::ranges::count(list, each) == 0) {
            list.push_back(each);
        }
    }
}

} // namespace

board::Edge white_edge(const Settings& settings, Color seen_by) {
    return turned(settings.rotation, seen_by == Color::black ? 2 : 0);
}

std::string to_json(const Settings& settings) {
    return text_of(json_of(settings));
}

Expected<Settings> parse_settings(std::string_view text) {
    return parse_json(text).map(settings_in).map_error([](const Message& why) {
        return phrase("Settings", "The settings file is damaged.") + why;
    });
}

Settings merged(const Settings& theirs, const Settings& before, const Settings& ours) {
    Json json = json_of(theirs);
    const Json old_values = json_of(before);
    const Json new_values = json_of(ours);
    for (const auto& [key, value] : new_values.items()) {
        json[key] = value == old_values[key] ? json[key] : value;
    }
    Settings both = settings_in(json);

    const auto opponent = [](const play::Seating& seating) {
        return std::tie(seating.against_computer, seating.level, seating.rating,
                        seating.matches_user, seating.engine);
    };
    if (opponent(ours.seating) != opponent(before.seating)) { // Its parts only make sense together.
        both.seating.against_computer = ours.seating.against_computer;
        both.seating.level = ours.seating.level;
        both.seating.rating = ours.seating.rating;
        both.seating.matches_user = ours.seating.matches_user;
        both.seating.engine = ours.seating.engine;
    }
    both.rating = merged(theirs.rating, before.rating, ours.rating);
    append_missing(both.engines, theirs.engines);
    std::erase_if(both.engines, [&](const std::string& engine) { // The user has removed it here.
        return std::ranges::count(before.engines, engine) >
               std::ranges::count(ours.engines, engine);
    });
    append_missing(both.recent_files, theirs.recent_files);
    both.recent_files.resize(std::min(both.recent_files.size(), Settings::most_recent_files));
    return both;
}

} // namespace champion::profile
