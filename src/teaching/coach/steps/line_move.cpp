#include "teaching/coach/steps/line_move.h"

#include "chess/rules/names.h"
#include "teaching/coach/plain_words.h"
#include "teaching/coach/safety.h"

namespace champion::coach {

bool LineMove::takes_back() const {
    return index == 0 ? line.starts_by_taking_back()
                      : line.victim(index - 1) && line.to(index - 1) == to();
}

bool LineMove::is_traded() const {
    return is_taken() && role() != Role::pawn && !is_worth_more(line.mover(index + 1), role()) &&
           (line.victim(index) || !after().in_check());
}

std::size_t LineMove::end_of_exchange() const {
    std::size_t plies = index + 1;
    while (plies < line.size() && line.to(plies) == to()) {
        ++plies;
    }
    return plies;
}

Message LineMove::man() const {
    return role() == Role::pawn ? phrase("Steps", "the %1-pawn").with(letter_of(from().file()))
                                : the_man(role());
}

Message LineMove::with_man(Message words) const {
    return is_named() ? std::move(words) : phrase("Steps", "%1 with %2").with(words, man());
}

Message LineMove::by_going_there(Message words) const {
    return is_named() ? std::move(words)
                      : phrase("Steps", "move %1 to %2 and %3").with(man(), to().name(), words);
}

Message LineMove::men(Bitboard squares) const {
    return men_along(line, index, squares, narration.pupil);
}

Bitboard LineMove::origins_of(Bitboard squares) const {
    for (std::size_t earlier = index; earlier-- > 0;) {
        if (squares.contains(line.to(earlier))) {
            squares = (squares ^ line.to(earlier)) | line.from(earlier);
        }
    }
    return squares;
}

} // namespace champion::coach
