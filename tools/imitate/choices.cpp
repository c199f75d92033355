#include "choices.h"

#include "chess/pgn/reader.h"
#include "core/base/text.h"
#include "core/os/files.h"

namespace champion::imitation {

void for_each_choice(const std::string& file, const std::function<void(const Choice&)>& use) {
    auto text = os::read_file(file, std::size_t{1} << 30);
    if (!text) {
        throw std::runtime_error(text.error().english());
    }
    int number = 0;
    for (const pgn::Reading& reading : pgn::read_all(std::move(*text))) {
        const Game& game = reading.game;
        const bool is_kept_aside = ++number % 5 == 0;
        const bool is_bullet =
            lower_case(game.tags.get("Event")).find("bullet") != std::string::npos;
        const Line whole = game.tree.line_to(game.tree.end_of_line());
        Line line(whole.start());
        for (const Move move : whole.moves()) {
            const bool is_white = line.position().turn() == Color::white;
            const auto rating =
                parse_number<int>(game.tags.get(is_white ? "WhiteElo" : "BlackElo"));
            if (rating && !reading.fault && move != Move::pass()) {
                use({line, move, *rating, is_bullet, is_kept_aside});
            }
            line.play(move);
        }
    }
}

} // namespace champion::imitation
