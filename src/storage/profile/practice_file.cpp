#include "storage/profile/practice_file.h"

#include "chess/notation/fen.h"
#include "chess/notation/uci_move.h"
#include "core/os/local_time.h"
#include "storage/profile/json_file.h"

#include <fmt/format.h>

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

Json json_of(const schedule::Mistake& mistake) {
    const puzzles::Puzzle& puzzle = mistake.puzzle;
    return {{"fen", to_fen(puzzle.game.start())},   {"before", json_of(puzzle.game.moves())},
            {"solution", json_of(puzzle.solution)}, {"motifs", coach::keys_of(puzzle.motifs)},
            {"due", date_of(mistake.due)},          {"times_solved", mistake.times_solved}};
}

schedule::Mistake mistake_in(const std::string& id, const Json& json) {
    const auto start = position_from_fen(json.at("fen").get<std::string>());
    if (!start || json.at("solution").empty()) {
        throw UnfitValue(json, phrase("Progress", "a position with a solution"));
    }
    puzzles::Puzzle puzzle{id, line_in(*start, json.at("before"))};
    puzzle.solution = line_in(puzzle.game.position(), json.at("solution")).moves();
    for (const std::string key : json.at("motifs")) {
        if (const auto motif = coach::motif_with_key(key)) {
            puzzle.motifs.push_back(*motif);
        }
    }
    return {puzzle, day_in(json.at("due")), json.at("times_solved")};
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

schedule::Practice united(schedule::Practice practice, schedule::Practice other) {
    practice.games.merge(other.games);
    practice.puzzles_seen.merge(other.puzzles_seen);
    for (const auto& [id, theirs] : other.mistakes) {
        schedule::Mistake& ours = practice.mistakes.emplace(id, theirs).first->second;
        ours = theirs.due > ours.due ? theirs : ours;
    }
    if (other.puzzle_rating.games > practice.puzzle_rating.games) {
        practice.puzzle_rating = other.puzzle_rating;
    }
    return practice;
}

} // namespace

std::string to_json(const schedule::Practice& practice) {
    Json games = Json::object();
    for (const auto& [id, report] : practice.games) {
        games[id] = json_of(report);
    }
    Json mistakes = Json::object();
    for (const auto& [id, mistake] : practice.mistakes) {
        mistakes[id] = json_of(mistake);
    }
    return text_of({{"version", schedule::Practice::format_version},
                    {"games", games},
                    {"mistakes", mistakes},
                    {"puzzle_rating", practice.puzzle_rating.value},
                    {"rated_puzzles", practice.puzzle_rating.games},
                    {"puzzles_seen", practice.puzzles_seen}});
}

Expected<schedule::Practice> parse_practice(std::string_view text) {
    schedule::Practice practice;
    Rating& rating = practice.puzzle_rating;
    const auto games = [&](const Json& json) {
        for (const auto& [id, report] : json.items()) {
            practice.games[id] = report_in(report);
        }
    };
    const auto mistakes = [&](const Json& json) {
        for (const auto& [id, mistake] : json.items()) {
            practice.mistakes[id] = mistake_in(id, mistake);
        }
    };
    const auto into = [](auto& value) {
        return [&value](const Json& json) { json.get_to(value); };
    };
    const auto read = read_parts(text, {{"games", games},
                                        {"mistakes", mistakes},
                                        {"puzzle_rating", into(rating.value)},
                                        {"rated_puzzles", into(rating.games)},
                                        {"puzzles_seen", into(practice.puzzles_seen)}});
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
        .update([&](schedule::Practice other) { return united(practice, std::move(other)); }, warn);
}

} // namespace champion::profile
