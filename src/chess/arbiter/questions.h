// Ask the Arbiter: answers on the laws, which never advise (Article 11.9).
#pragma once

#include "chess/arbiter/explanation.h"
#include "chess/rules/line.h"

namespace champion {

enum class Question : std::uint8_t { castling, en_passant, repetition, fifty_moves, claims };

inline constexpr std::array all_questions{Question::castling, Question::en_passant,
                                          Question::repetition, Question::fifty_moves,
                                          Question::claims};

/// "May I castle?" and so on.
Message wording_of(Question question);

/// `asker` need not be the side to move.
Explanation answer(Question question, const Line& game, Color asker);

} // namespace champion
