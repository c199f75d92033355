#include "desktop/services/practice_file.h"

#include "chess/notation/fen.h"
#include "chess/notation/uci_move.h"
#include "desktop/services/json_file.h"

#include <QDate>

namespace champion::services {
namespace {

const QDate epoch(1970, 1, 1);

study::Day day_of(QDate date) {
    return study::Day(std::chrono::days(epoch.daysTo(date)));
}

std::string date_of(study::Day day) {
    return epoch.addDays(day.time_since_epoch().count()).toString(Qt::ISODate).toStdString();
}

study::Day day_in(const Json& json) {
    const QDate date = QDate::fromString(QString::fromStdString(json), Qt::ISODate);
    if (!date.isValid()) {
        throw UnfitValue(json, phrase("Progress", "a date such as 2026-12-31"));
    }
    return day_of(date);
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

Json json_of(const study::Mistake& mistake) {
    const study::Puzzle& puzzle = mistake.puzzle;
    return {{"fen", to_fen(puzzle.game.start())},   {"before", json_of(puzzle.game.moves())},
            {"solution", json_of(puzzle.solution)}, {"motifs", coach::keys_of(puzzle.motifs)},
            {"due", date_of(mistake.due)},          {"times_solved", mistake.times_solved}};
}

study::Mistake mistake_in(const std::string& id, const Json& json) {
    const auto start = position_from_fen(json.at("fen").get<std::string>());
    if (!start || json.at("solution").empty()) {
        throw UnfitValue(json, phrase("Progress", "a position with a solution"));
    }
    study::Puzzle puzzle{id, line_in(*start, json.at("before"))};
    puzzle.solution = line_in(puzzle.game.position(), json.at("solution")).moves();
    for (const std::string key : json.at("motifs")) {
        if (const auto motif = coach::motif_with_key(key)) {
            puzzle.motifs.push_back(*motif);
        }
    }
    return {puzzle, day_in(json.at("due")), json.at("times_solved")};
}

Json json_of(const study::GameReport& report) {
    Json costs = Json::object();
    for (const auto& [motif, cost] : report.costs) {
        costs[std::string(key_of(motif))] = cost;
    }
    return {{"day", date_of(report.day)}, {"accuracy", report.accuracy}, {"costs", costs}};
}

study::GameReport report_in(const Json& json) {
    study::GameReport report{day_in(json.at("day")),
                             std::clamp(json.at("accuracy").get<double>(), 0.0, 100.0)};
    for (const auto& [key, cost] : json.at("costs").items()) {
        if (const auto motif = coach::motif_with_key(key)) {
            report.costs[*motif] = std::clamp(cost.get<double>(), 0.0, 1e6);
        }
    }
    return report;
}

study::Practice united(study::Practice practice, study::Practice other) {
    practice.games.merge(other.games);
    practice.puzzles_seen.merge(other.puzzles_seen);
    for (const auto& [id, theirs] : other.mistakes) {
        study::Mistake& ours = practice.mistakes.emplace(id, theirs).first->second;
        ours = theirs.due > ours.due ? theirs : ours;
    }
    if (other.puzzle_rating.games > practice.puzzle_rating.games) {
        practice.puzzle_rating = other.puzzle_rating;
    }
    return practice;
}

} // namespace

std::string to_json(const study::Practice& practice) {
    Json games = Json::object();
    for (const auto& [id, report] : practice.games) {
        games[id] = json_of(report);
    }
    Json mistakes = Json::object();
    for (const auto& [id, mistake] : practice.mistakes) {
        mistakes[id] = json_of(mistake);
    }
    return text_of({{"version", study::Practice::format_version},
                    {"games", games},
                    {"mistakes", mistakes},
                    {"puzzle_rating", practice.puzzle_rating.value},
                    {"rated_puzzles", practice.puzzle_rating.games},
                    {"puzzles_seen", practice.puzzles_seen}});
}

Expected<study::Practice> parse_practice(std::string_view text) {
    study::Practice practice;
    play::Rating& rating = practice.puzzle_rating;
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
    rating.value = std::clamp(rating.value, play::Rating::lowest, play::Rating::highest);
    rating.games = std::clamp(rating.games, 0, 1'000'000);
    return practice;
}

study::Day today() {
    return day_of(QDate::currentDate());
}

Expected<study::Practice> read_practice(const os::Path& file) {
    return KeptFile<study::Practice>(file, parse_practice, to_json).read();
}

Expected<void> write_practice(const os::Path& file, const study::Practice& practice,
                              const Warn& warn) {
    return KeptFile<study::Practice>(file, parse_practice, to_json)
        .update([&](study::Practice other) { return united(practice, std::move(other)); }, warn);
}

} // namespace champion::services
