#include "storage/library/reviews.h"

#include "chess/catalogue/packed_moves.h"
#include "storage/library/blobs.h"
#include "storage/library/records.h"
#include "storage/library/samples.h"

#include <cmath>

namespace champion::library {
namespace {

catalogue::Accuracy accuracy_in_row(const sqlite::Statement& row) {
    const auto column = [&](int index) {
        const auto percent = row.optional_integer(index);
        return percent ? std::optional(static_cast<int>(std::clamp<std::int64_t>(*percent, 0, 100)))
                       : std::nullopt;
    };
    return {column(0), column(1)};
}

} // namespace

Expected<void> store_review(Library& library, const FinishedReview& review) {
    const auto rounded = [&](Color side) {
        const std::optional<double> accuracy = review.accuracy[side];
        return accuracy ? std::optional(std::lround(*accuracy)) : std::nullopt;
    };
    const std::int64_t line = line_key(catalogue::pack_line(review.line));
    std::optional<GameId> game;
    const auto stored = write_adopting(library, review.game_id, [&](const Transaction& files) {
        if (game = game_with_id(files, review.game_id); game) {
            game = adopt(files, *game);
        }
        files.own().database.run("DELETE FROM digests WHERE line = ?", line);
        files.own().database.run(
            "REPLACE INTO reviews (line, white_accuracy, black_accuracy, judge, coach, opinions) "
            "VALUES (?, ?, ?, ?, ?, ?)",
            line, rounded(Color::white), rounded(Color::black), review.record.judge,
            review.record.coach, sqlite::Blob{compressed(review.record.opinions)});
    });
    return stored && game ? store_digest(library, *game) : stored;
}

Expected<std::optional<coach::ReviewRecord>> find_review(Library& library, const Line& line) {
    return library.read_own([&](const Transaction& files) {
        return review_in(files, line_key(catalogue::pack_line(line)));
    });
}

Expected<std::vector<GameId>> without_review(Library& library, std::span<const GameId> games) {
    return library.read([&](const Transaction& files) {
        const auto reviewed = accuracies_in(files);
        const catalogue::GameSet adopted = adopted_games(files);
        std::vector<GameId> left;
        for (const GameId asked : games) {
            const GameId game = adopted.contains(asked.number()) ? forwarded(files, asked) : asked;
            const catalogue::Volume& volume = files[game.volume()].games.volume();
            if (game.number() < volume.size() && volume.header(game.number()).plies > 0 &&
                !reviewed.contains(game)) {
                left.push_back(game);
            }
        }
        return left;
    });
}

std::optional<coach::ReviewRecord> review_in(const Transaction& files, std::int64_t line) {
    const sqlite::Database& own = files.own().database;
    auto row = own.query("SELECT judge, coach, opinions FROM reviews WHERE line = ?", line);
    if (!row.step()) {
        return std::nullopt;
    }
    return coach::ReviewRecord{std::string(row.text(0)), static_cast<int>(row.integer(1)),
                               decompressed(row.text(2), own)};
}

catalogue::Accuracy accuracy_of(const Transaction& files, GameId game) {
    auto row = files.own().database.query("SELECT white_accuracy, black_accuracy FROM games "
                                          "JOIN reviews USING (line) WHERE number = ?",
                                          game.number());
    return game.volume() == VolumeId::own && row.step() ? accuracy_in_row(row)
                                                        : catalogue::Accuracy();
}

std::map<GameId, catalogue::Accuracy> accuracies_in(const Transaction& files) {
    std::map<GameId, catalogue::Accuracy> all;
    for (auto row = files.own().database.query(
             "SELECT white_accuracy, black_accuracy, number FROM games JOIN reviews USING (line)");
         row.step();) {
        all[{VolumeId::own, static_cast<GameNumber>(row.integer(2))}] = accuracy_in_row(row);
    }
    return all;
}

} // namespace champion::library
