// Whatever a comment holds, changing one part of it leaves the others as they were.

#include "chess/game/comment.h"

#include "text_target.h"

void champion::fuzz::try_text(std::string_view text) {
    const std::vector<Arrow> drawings = drawings_in(text);
    require(drawings_in(with_words(text, "Words")) == drawings);
    require(words_in(with_words(text, "Words")) == "Words");
    require(drawings_in(with_drawings(text, drawings)).size() == drawings.size());

    const std::string typed = with_words({}, text);
    require(words_in(typed) == typed && drawings_in(typed).empty());
}
