// Any bytes unpack to their end or to an error, and bytes that are not packed come out unchanged.

#include "core/archive/unpacker.h"
#include "text_target.h"

#include <array>

void champion::fuzz::try_text(std::string_view text) {
    archive::Unpacker unpacker(source_of_text(std::string(text)), {".pgn"});
    std::array<char, 4096> block{};
    for (auto file = unpacker.next(); file && *file; file = unpacker.next()) {
        std::string bytes;
        for (auto count = (*file)->bytes(block); count.value_or(0) > 0;
             count = (*file)->bytes(block)) {
            bytes.append(block.data(), *count);
        }
        require(unpacker.is_packed() || bytes == text);
    }
}
