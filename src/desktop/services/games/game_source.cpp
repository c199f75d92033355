#include "desktop/services/games/game_source.h"

#include "activities/games/route.h"
#include "activities/play/record.h"
#include "core/base/text.h"
#include "core/os/files.h"
#include "desktop/text/qt_strings.h"

namespace champion::services {

Message name_of(const GameSource& source) {
    return source.is_file() ? Message::verbatim(source.path.filename().string())
                            : phrase("Files", "Pasted games");
}

std::string translated_name_of(const GameSource& source) {
    return translated(name_of(source)).toStdString();
}

Expected<pgn::Reader> read_games(const GameSource& source, const std::shared_ptr<double>& share,
                                 const std::stop_token& stop) {
    *share = 0;
    if (!source.is_file()) {
        return pgn::Reader(source_of_text(source.text));
    }
    return os::InputFile::open(source.path).map([&](os::InputFile opened) {
        const auto size = static_cast<double>(std::max<std::uint64_t>(opened.size(), 1));
        const auto input = std::make_shared<os::InputFile>(std::move(opened));
        return pgn::Reader(
            [input, size, share, stop](std::span<char> buffer) {
                auto count = stop.stop_requested() ? std::size_t{0} : input->read(buffer);
                *share = std::min(*share + static_cast<double>(count.value_or(0)) / size, 1.0);
                return count;
            },
            source.encoding);
    });
}

std::optional<profile::Origin> FetchedGame::origin() const {
    // To save a faulty game over the original would lose the rest of it.
    if (!source || !source->is_file() || !fault.empty() ||
        lower_case(source->path.extension().string()) != ".pgn") {
        return std::nullopt;
    }
    // A game from a newer version may hold more than we would write in its place.
    return profile::Origin{source->path, source->encoding,
                           play::is_from_newer_version(stored.game) ? std::nullopt
                                                                    : std::optional(identity),
                           stored.game.result != Result::unfinished};
}

GameRef FetchedGame::reference(std::string_view users_name) const {
    const Game& game = stored.game;
    const play::Record record = play::from_game(game);
    const Color usual_side =
        game.tree.size() == 1 ? game.tree.start().turn() : record.seating.first_player;
    GameRef reference{.game = game,
                      .last_played = record.live,
                      .seen_by = stored.users_side.value_or(usual_side),
                      .id = stored.id,
                      .is_users = stored.users_side || record.seating.against_computer,
                      .was_played_here = !stored.id.empty() && play::is_ours(game),
                      .review = stored.review};
    if (after_plies) {
        reference.opens_after = std::min(*after_plies, game.tree.ply(record.live));
    } else if (at) {
        reference.opens_after = games::plies_to(game.tree.line_to(record.live), *at);
    } else if (is_leafing) {
        reference.opens_after = 0;
    }
    choose_viewpoint(reference, users_name);
    return reference;
}

} // namespace champion::services
