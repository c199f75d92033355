// Words for a good move. There are none for one that has no point worth telling.
#pragma once

#include "teaching/coach/case.h"

namespace champion::coach {

enum class Merit : std::uint8_t {
    checkmate,
    mating_attack,
    sacrifice,
    only_move,
    tactic,
    threat_met,
    opening
};

inline constexpr Table<Merit, std::string_view, 7> merit_keys{
    "checkmate", "matingAttack", "sacrifice", "onlyMove", "tactic", "threatMet", "opening"};

struct Praise {
    Remark remark;
    std::optional<Merit> merit; ///< Empty for a move that is merely sensible.
};

Praise praise(const Case& studied);

} // namespace champion::coach
