// A game can be put in the place of the first one in any file, or is refused. Then it is there.

#include "chess/pgn/splice.h"

#include "chess/pgn/reader.h"
#include "text_target.h"

void champion::fuzz::try_text(std::string_view text) {
    const pgn::StoredFile file{[text](pgn::Extent part) {
                                   return source_of_text(
                                       std::string(text.substr(part.begin, part.end - part.begin)));
                               },
                               text.size()};
    const pgn::Reading first = pgn::Reader(file.read({0, file.size})).next().value();
    Game game = first.fault ? Game() : first.game;
    game.tags.set("Annotator", "Somebody else");
    const auto splice = pgn::plan_splice(file, game, pgn::GamesSeen().identify(first.game));
    if (!splice) {
        return;
    }
    pgn::Reader reader(pgn::spliced(file, *splice));
    bool is_there = false;
    while (const auto reading = reader.next()) {
        is_there |= pgn::fingerprint_of(reading->game) == splice->identity.fingerprint;
    }
    require(is_there);
}
