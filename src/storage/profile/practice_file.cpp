#include "storage/profile/practice_file.h"

#include "chess/notation/fen.h"
#include "chess/notation/uci_move.h"
#include "core/os/local_time.h"
#include "storage/profile/json_file.h"

#include <fmt/format.h>

#include <cmath>
#include <iomanip>
#include <sstream>

namespace champion::profile {
namespace {

schedule::Day day_of(int year, int month, int day) {
    return std::chrono::year(year) / month / day;
}

std::string date_of(schedule::Day day) {
    const std::chrono::year_month_day date(day);
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

schedule::Day day_in(const Json& json) {
    const auto text = json.get<std::string>();
    std::tm fields{};
    std::istringstream(text) >> std::get_time(&fields, "%Y-%m-%d");
    const schedule::Day day = day_of(fields.tm_year + 1900, fields.tm_mon + 1, fields.tm_mday);
    if (date_of(day) != text) {
        throw UnfitValue(json, phrase("Progress", "a date such as 2026-12-31"));
    }
    return day;
}

Json json_of(const std::vector<Move>& moves) {
    Json words = Json::array();
    for (const Move move : moves) {
        words.push_back(to_uci(move, Variant::chess960));
    }
    return words;
}

Line line_in(const Position& start, const Json& words) {
    Line line(start);
    for (const std::string word : words) {
        const auto move = parse_uci_move(line.position(), word);
        if (!move) {
            throw UnfitValue(word, phrase("Progress", "a legal move"));
        }
        line.play(*move);
    }
    return line;
}

constexpr Table<schedule::Part, const char*, schedule::all_parts.size()> part_keys{
    "mistakes", "openings", "puzzles", "game", "lesson"};

int count_in(const Json& json) {
    return static_cast<int>(std::clamp(json.get<double>(), 0.0, 1e6));
}

Json json_of(const schedule::Repetition& repetition) {
    Json json{{"due", date_of(repetition.due)}, {"times_solved", repetition.times_solved}};
    if (repetition.last_tried) {
        json["last_tried"] = date_of(*repetition.last_tried);
    }
    return json;
}

schedule::Repetition repetition_in(const Json& json) {
    return {day_in(json.at("due")), static_cast<std::size_t>(count_in(json.at("times_solved"))),
            json.contains("last_tried") ? std::optional(day_in(json.at("last_tried")))
                                        : std::nullopt};
}

Json json_of(const schedule::Mistake& mistake) {
    const puzzles::Puzzle& puzzle = mistake.puzzle;
    Json json{{"fen", to_fen(puzzle.game.start())},
              {"before", json_of(puzzle.game.moves())},
              {"solution", json_of(puzzle.solution)},
              {"motifs", coach::keys_of(puzzle.motifs)}};
    json.update(json_of(mistake.repetition));
    if (mistake.played) {
        std::vector<Move> played{mistake.played};
        played.insert(played.end(), mistake.refutation.begin(), mistake.refutation.end());
        json.update({{"played", json_of(played)},
                     {"opponent", mistake.opponent},
                     {"worth", std::round(100 * mistake.worth) / 100}});
    }
    if (puzzle.rating > 0) {
        json["rating"] = puzzle.rating;
    }
    return json;
}

schedule::Mistake mistake_in(const std::string& id, const Json& json) {
    const auto start = position_from_fen(json.at("fen").get<std::string>());
    if (!start || json.at("solution").empty()) {
        throw UnfitValue(json, phrase("Progress", "a position with a solution"));
    }
    puzzles::Puzzle puzzle{id, line_in(*start, json.at("before"))};
    puzzle.solution = line_in(puzzle.game.position(), json.at("solution")).moves();
    puzzle.rating = count_in(json.value("rating", Json(0)));
    for (const std::string key : json.at("motifs")) {
        if (const auto motif = coach::motif_with_key(key)) {
            puzzle.motifs.push_back(*motif);
        }
    }
    schedule::Mistake mistake{.puzzle = puzzle,
                              .repetition = repetition_in(json),
                              .opponent = json.value("opponent", ""),
                              .worth = json.value("worth", 1.0)};
    if (const Line played = line_in(puzzle.game.position(), json.value("played", Json::array()));
        !played.moves().empty()) {
        mistake.played = played.moves().front();
        mistake.refutation.assign(std::next(played.moves().begin()), played.moves().end());
    }
    return mistake;
}

Json json_of(const schedule::Tally& tally) {
    return {{"tried", tally.tried}, {"right", tally.right}};
}

schedule::Tally tally_in(const Json& json) {
    const int tried = count_in(json.at("tried"));
    return {tried, std::min(count_in(json.at("right")), tried)};
}

Json json_of(const schedule::DayRecord& record) {
    Json json = Json::object();
    for (const schedule::Part part : schedule::all_parts) {
        if (record.tallies[part].tried > 0) {
            json[part_keys[part]] = json_of(record.tallies[part]);
        }
    }
    if (!record.puzzle_ratings.empty()) {
        json["puzzle_ratings"] = record.puzzle_ratings;
    }
    if (!record.lesson.empty()) {
        json["lesson_begun"] = record.lesson;
    }
    return json;
}

schedule::DayRecord record_in(const Json& json) {
    schedule::DayRecord record{.lesson = json.value("lesson_begun", "")};
    for (const schedule::Part part : schedule::all_parts) {
        if (json.contains(part_keys[part])) {
            record.tallies[part] = tally_in(json.at(part_keys[part]));
        }
    }
    for (const Json& rating : json.value("puzzle_ratings", Json::array())) {
        record.puzzle_ratings.push_back(
            std::clamp(count_in(rating), Rating::lowest, Rating::highest));
    }
    return record;
}

Json json_of(const schedule::GameReport& report) {
    Json costs = Json::object();
    for (const auto& [motif, cost] : report.costs) {
        costs[std::string(key_of(motif))] = cost;
    }
    return {{"day", date_of(report.day)}, {"accuracy", report.accuracy}, {"costs", costs}};
}

schedule::GameReport report_in(const Json& json) {
    schedule::GameReport report{day_in(json.at("day")),
                                std::clamp(json.at("accuracy").get<double>(), 0.0, 100.0)};
    for (const auto& [key, cost] : json.at("costs").items()) {
        if (const auto motif = coach::motif_with_key(key)) {
            report.costs[*motif] = std::clamp(cost.get<double>(), 0.0, 1e6);
        }
    }
    return report;
}

/// An ordered object looks for each new name among the others, which would take too long.
Json object_of(const auto& entries, const auto& name_of) {
    std::vector<std::pair<std::string, Json>> members;
    members.reserve(entries.size());
    for (const auto& [key, value] : entries) {
        members.emplace_back(name_of(key), json_of(value));
    }
    return Json::object_t(members.begin(), members.end());
}

} // namespace

std::string to_json(const schedule::Practice& practice) {
    return text_of({{"version", schedule::Practice::format_version},
                    {"games", object_of(practice.games, std::identity())},
                    {"mistakes", object_of(practice.mistakes, std::identity())},
                    {"missed_puzzles", object_of(practice.missed_puzzles, std::identity())},
                    {"repetitions", object_of(practice.repetitions, std::identity())},
                    {"puzzle_rating", practice.puzzle_rating.value},
                    {"rated_puzzles", practice.puzzle_rating.games},
                    {"puzzles_seen", practice.puzzles_seen},
                    {"puzzle_themes", object_of(practice.puzzle_themes,
                                                [](coach::Motif motif) { return key_of(motif); })},
                    {"days", object_of(practice.days, date_of)}});
}

Expected<schedule::Practice> parse_practice(std::string_view text) {
    using Name = const std::string&;
    schedule::Practice practice;
    Rating& rating = practice.puzzle_rating;
    const auto each = [](auto read_member) {
        return [read_member](const Json& json) {
            for (const auto& [name, value] : json.items()) {
                read_member(name, value);
            }
        };
    };
    const auto mistakes_into = [&each](auto& mistakes) {
        return each(
            [&mistakes](Name id, const Json& json) { mistakes[id] = mistake_in(id, json); });
    };
    const auto into = [](auto& value) {
        return [&value](const Json& json) { json.get_to(value); };
    };
    const auto theme = [&](Name key, const Json& json) {
        if (const auto motif = coach::motif_with_key(key)) {
            practice.puzzle_themes[*motif] = tally_in(json);
        }
    };
    const auto read = read_parts(
        text,
        {{"games", each([&](Name id, const Json& json) { practice.games[id] = report_in(json); })},
         {"mistakes", mistakes_into(practice.mistakes)},
         {"missed_puzzles", mistakes_into(practice.missed_puzzles)},
         {"repetitions",
          each([&](Name id, const Json& json) { practice.repetitions[id] = repetition_in(json); })},
         {"puzzle_rating", into(rating.value)},
         {"rated_puzzles", into(rating.games)},
         {"puzzles_seen", into(practice.puzzles_seen)},
         {"puzzle_themes", each(theme)},
         {"days", each([&](Name date, const Json& json) {
              practice.days[day_in(date)] = record_in(json);
          })}});
    if (!read) {
        return failure(phrase("Progress", "The file of your reviews and puzzles is damaged.") +
                       read.error());
    }
    rating.value = std::clamp(rating.value, Rating::lowest, Rating::highest);
    rating.games = std::clamp(rating.games, 0, 1'000'000);
    return practice;
}

schedule::Day today() {
    const std::tm now = os::local_time();
    return day_of(now.tm_year + 1900, now.tm_mon + 1, now.tm_mday);
}

Expected<schedule::Practice> read_practice(const os::Path& file) {
    return KeptFile<schedule::Practice>(file, parse_practice, to_json).read();
}

Expected<void> write_practice(const os::Path& file, const schedule::Practice& practice,
                              const Warn& warn) {
    return KeptFile<schedule::Practice>(file, parse_practice, to_json)
        .update(
            [&](schedule::Practice other) { return schedule::united(practice, std::move(other)); },
            warn);
}

} // namespace champion::profile
