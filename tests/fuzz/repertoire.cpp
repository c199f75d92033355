// Whatever is read as a repertoire, past any faults, can be written and reads back the same.

#include "teaching/repertoire/repertoire_pgn.h"
#include "text_target.h"

void champion::fuzz::try_text(std::string_view text) {
    const auto read = [](std::string pgn) {
        pgn::Reader reader(source_of_text(std::move(pgn)));
        return repertoire::read_repertoire(reader, Color::black, "fuzz.pgn");
    };
    if (const auto first = read(std::string(text))) {
        const auto again = read(write_repertoire(first->repertoire));
        require(again && again->faults.empty() &&
                again->repertoire.count_positions() == first->repertoire.count_positions());
    }
}
