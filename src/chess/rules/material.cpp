#include "chess/rules/material.h"

namespace champion {

int material_of(const Placement& placement, Color color) {
    int total = 0;
    for (const Role role : all_roles) {
        total += worth_in_pawns[role] * placement.pieces(color, role).count();
    }
    return total;
}

} // namespace champion
