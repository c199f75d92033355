// Any game that is read, even in part, can be written, and what is written is read as that game.

#include "chess/pgn/reader.h"
#include "chess/pgn/writer.h"
#include "text_target.h"

void champion::fuzz::try_text(std::string_view text) {
    for (const pgn::Reading& reading : pgn::read_all(std::string(text))) {
        const std::string written = pgn::write_game(reading.game);
        if (reading.fault) {
            require(!pgn::describe_fault(reading, "file").english().empty());
            continue;
        }
        const auto again = pgn::read_all(written);
        require(again.size() == 1 && !again[0].fault);
        const GameTree& before = reading.game.tree;
        const GameTree& after = again[0].game.tree;
        require(after.size() == before.size() && again[0].game.result == reading.game.result);
        require(after.position_at(after.end_of_line()) == before.position_at(before.end_of_line()));
    }
}
