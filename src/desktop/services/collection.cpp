#include "desktop/services/collection.h"

#include "chess/notation/move_writer.h"
#include "chess/openings/openings.h"
#include "core/base/text.h"
#include "core/base/time.h"
#include "desktop/text/qt_strings.h"

namespace champion::services {
namespace {

/// Its name and code, by the tags or else by its moves. If it has none, its first moves.
std::string opening_of(const Game& game) {
    std::string name(game.tags.known("ECO"));
    name.append(" ").append(game.tags.known("Opening"));
    if (!game.tags.known("Opening").empty()) {
        return std::string(trimmed(name));
    }
    constexpr std::size_t deepest_name = 30;
    NodeId last = NodeId::root;
    while (game.tree.ply(last) < deepest_name && game.tree.continuation(last)) {
        last = *game.tree.continuation(last);
    }
    if (const openings::Opening* opening = openings::opening_of(game.tree.line_to(last))) {
        return opening->eco + ' ' + opening->name;
    }
    Position position = game.tree.start();
    for (auto node = game.tree.continuation(NodeId::root); node && game.tree.ply(*node) <= 4;
         node = game.tree.continuation(*node)) {
        name.append(write_move(position, game.tree.move(*node))).append(" ");
        position = position.after_move_or_pass(game.tree.move(*node));
    }
    return std::string(trimmed(name));
}

GameSummary summary_of(const pgn::Reading& reading, std::size_t file) {
    const Game& game = reading.game;
    const auto tag = [&](std::string_view name) { return std::string(game.tags.known(name)); };
    const auto fault = reading.fault ? phrase("Collection", "%1 (line %2)")
                                           .with(reading.fault->message, reading.fault->place.line)
                                     : Message();
    return {tag("White"),
            tag("Black"),
            tag("Date"),
            tag("Event"),
            opening_of(game),
            game.result,
            static_cast<std::uint32_t>(game.tree.ply(game.tree.end_of_line()) + 1) / 2,
            reading.fault ? translated(fault).toStdString() : "",
            static_cast<std::uint32_t>(file),
            reading.number};
}

} // namespace

Collection::Collection(GameSource source) : source_(std::move(source)) {
    worker_.post([this] {
        list_files();
        load();
        worker_.call_back([this] {
            loading_ = false;
            emit finished();
        });
    });
}

Collection::~Collection() {
    give_up();
}

void Collection::give_up() {
    stopping_ = true;
    closing_ = true;
}

void Collection::stop_loading() {
    stopping_ = true;
}

bool Collection::is_alone_in_its_file(std::size_t index) const {
    return std::ranges::count(games_, games_[index].file, &GameSummary::file) == 1;
}

void Collection::fetch(std::size_t index) {
    last_fetched_ = index;
    stop_loading();
    const auto get = [this, index, file = games_[index].file, number = games_[index].number] {
        // The first is kept for a pipe, which cannot be read again. A file may change after that.
        const std::optional<FetchedGame> first = std::exchange(first_, std::nullopt);
        return index == 0 && first ? *first : find(file, number);
    };
    worker_.post(get, [this](const FetchedGame& game) {
        if (!closing_) {
            emit fetched(game);
        }
    });
}

FetchedGame Collection::find(std::size_t file, std::int64_t number) const {
    auto reader = open(file, std::make_shared<double>());
    pgn::GamesSeen seen;
    while (auto reading = reader ? reader->next() : std::nullopt) {
        if (reading->number == number) {
            const pgn::Identity identity = seen.identify(reading->game);
            return {std::move(*reading), files_[file], identity};
        }
        if (!reading->fault) {
            seen.add(reading->game);
        }
    }
    const pgn::Fault gone{{}, phrase("Collection", "The game is no longer there.")};
    return {{.fault = gone}, files_[file]};
}

void Collection::list_files() {
    if (source_.kind != GameSource::Kind::folder) {
        files_ = {source_.path};
        return;
    }
    std::error_code none_yet;
    for (const auto& entry : std::filesystem::directory_iterator(source_.path, none_yet)) {
        if (entry.path().extension() == ".pgn") {
            files_.push_back(entry.path());
        }
    }
    std::ranges::sort(files_, std::greater()); // Their names begin with the date.
}

void Collection::load() {
    std::vector<GameSummary> batch;
    Message doubt;
    Instant due = current_instant() + 30ms;
    const auto within_file = std::make_shared<double>();
    const auto report = [this](const Message& problem) {
        worker_.call_back([this, problem] { problem_ = problem; });
    };
    for (std::size_t file = 0; file < files_.size() && !stopping_; ++file) {
        auto reader = open(file, within_file);
        if (!reader) {
            report(reader.error());
            continue;
        }
        for (auto reading = reader->next(); reading && !stopping_; reading = reader->next()) {
            const os::Path& path = files_[file];
            if (reading->number == 0) {
                report(path.empty() ? reading->fault->message
                                    : pgn::describe_fault(*reading, path.filename().string()));
                continue;
            }
            batch.push_back(summary_of(*reading, file));
            if (!first_) {
                const pgn::Identity identity = pgn::GamesSeen().identify(reading->game);
                first_ = {std::move(*reading), path, identity};
            }
            if (current_instant() >= due) {
                const double done = static_cast<double>(file) + *within_file;
                hand_over(std::exchange(batch, {}), done / static_cast<double>(files_.size()),
                          pgn::doubt_about_encoding(reader->format()));
                due = current_instant() + 120ms;
            }
        }
        doubt = pgn::doubt_about_encoding(reader->format());
    }
    hand_over(std::move(batch), 1, doubt);
}

Expected<pgn::Reader> Collection::open(std::size_t file,
                                       const std::shared_ptr<double>& progress) const {
    if (source_.kind == GameSource::Kind::text) {
        return pgn::Reader(source_of_text(source_.text));
    }
    *progress = 0;
    return os::InputFile::open(files_[file]).map([&](os::InputFile opened) {
        const auto size = static_cast<double>(std::max<std::uint64_t>(opened.size(), 1));
        const auto input = std::make_shared<os::InputFile>(std::move(opened));
        return pgn::Reader(
            [this, input, size, progress](std::span<char> buffer) {
                auto count = closing_ ? std::size_t{0} : input->read(buffer);
                *progress =
                    std::min(*progress + static_cast<double>(count.value_or(0)) / size, 1.0);
                return count;
            },
            source_.encoding);
    });
}

void Collection::hand_over(std::vector<GameSummary> batch, double progress, const Message& doubt) {
    worker_.call_back([this, batch = std::move(batch), progress, doubt]() mutable {
        std::ranges::move(batch, std::back_inserter(games_));
        progress_ = progress;
        doubt_ = source_.kind == GameSource::Kind::file ? doubt : Message();
        emit grew();
    });
}

} // namespace champion::services
