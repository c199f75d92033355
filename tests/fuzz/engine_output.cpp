// Whatever an engine says, the client passes on only legal moves, and answers a request once.

#include "chess/rules/legal_moves.h"
#include "core/base/text.h"
#include "engines/uci/client.h"
#include "text_target.h"

namespace champion::fuzz {
namespace {

void require_legal(const std::vector<Move>& moves) {
    Position position;
    for (const Move move : moves) {
        require(is_legal(position, move));
        position = position.after(move);
    }
}

} // namespace

void try_text(std::string_view text) {
    const Instant now{};
    uci::Client client(now);
    client.search({.settings = {{"Hash", "1"}}}, now);
    int answers = 0;
    for (const std::string_view line : split(text, '\n')) {
        client.receive(line, now);
        for (const uci::News& news : client.take_news()) {
            if (const auto* thought = std::get_if<uci::Thought>(&news)) {
                require_legal(thought->info.variation);
            } else if (const auto* answer = std::get_if<uci::Answer>(&news)) {
                require_legal({answer->move});
                ++answers;
            }
        }
    }
    require(answers <= 1);
    for (const uci::Option& option : client.greeting().options) {
        const auto value = option.nearest_to("7");
        require(!value || option.nearest_to(*value) == value);
    }
}

} // namespace champion::fuzz
