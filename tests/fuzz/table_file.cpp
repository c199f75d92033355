// Any bytes are either refused or a whole table.

#include "engines/tablebases/table_file.h"

#include "text_target.h"

void champion::fuzz::try_text(std::string_view text) {
    const endgames::Material rook{{Color::white, Role::rook}, {}};
    const auto table =
        endgames::unpacked(rook, "Champion endgame table 1 KRK\n" + std::string(text));
    require(!table || table->size() == rook.table_size());
}
