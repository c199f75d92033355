// Any bytes are either refused or a whole table.

#include "engines/tablebases/table_file.h"

#include "text_target.h"

void champion::fuzz::try_text(std::string_view text) {
    const tablebases::MaterialKey rook{{Color::white, Role::rook}, {}};
    const auto table =
        tablebases::unpacked(rook, "Champion endgame table 1 KRK\n" + std::string(text));
    require(!table || table->size() == rook.table_size());
}
