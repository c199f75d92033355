// Turns a position into the network's relations. All of this folder is inline, so that each vector
// target compiles it with the bit instructions that its processors have.
#pragma once

#include "engines/evaluation/relations/king_attack.h"
#include "engines/evaluation/relations/passed_pawns.h"
#include "engines/evaluation/relations/pieces.h"
#include "engines/evaluation/relations/tactics.h"

namespace champion::engine::survey {

inline void describe(const Outlook& view) {
    int attackers = add_pieces<Role::knight>(view);
    attackers += add_pieces<Role::bishop>(view);
    attackers += add_pieces<Role::rook>(view);
    attackers += add_pieces<Role::queen>(view);
    add_king_zone(view, attackers);
    add_siege(view);
    add_checks(view);
    add_threats(view);
    add_pins(view, view.their_king);
    if (view.their(Role::queen).count() == 1) {
        add_pins(view, view.their(Role::queen).first());
    }
    add_tactics(view);
    add_passed_pawns(view);
    add_material(view);
}

inline Relations find_relations(const Placement& placement) {
    const Survey survey(placement);
    Relations found;
    describe(Outlook(Color::white, survey, found));
    describe(Outlook(Color::black, survey, found));
    return found;
}

} // namespace champion::engine::survey
