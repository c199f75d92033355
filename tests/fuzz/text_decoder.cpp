// Any bytes become valid UTF-8, and the same UTF-8 wherever they are cut in two.

#include "core/base/text_decoder.h"

#include "core/base/utf8.h"
#include "text_target.h"

void champion::fuzz::try_text(std::string_view text) {
    const std::string whole = decode_text(text);
    for (std::string_view rest = whole; !rest.empty();) {
        const auto [code, length] = first_character_of(rest);
        require(length > 0 && code != '\r' && code != 0xfeff);
        rest.remove_prefix(length);
    }
    if (text.size() > 1) {
        const std::size_t cut = 1 + static_cast<unsigned char>(text.back()) % (text.size() - 1);
        TextDecoder decoder;
        std::string pieced;
        for (const std::string_view piece :
             {text.substr(0, cut), text.substr(cut), std::string_view()}) {
            decoder.decode(piece, pieced);
        }
        require(pieced == whole);
    }
}
