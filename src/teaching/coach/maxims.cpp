#include "teaching/coach/maxims.h"

#include "teaching/coach/maxims/breaches.h"
#include "teaching/coach/safety.h"

namespace champion::coach {

int change_in(Feature feature, const Sequence& line) {
    return holding_of(feature, line.after(0), line.side()).worth -
           holding_of(feature, line.start(), line.side()).worth;
}

bool had_a_choice(const Sequence& line) {
    return !line.victim(0) && !line.start().in_check() &&
           !men_in_danger(line.start()).contains(line.from(0));
}

std::optional<Breach> maxim_broken(const Case& studied, bool is_material_at_stake) {
    using Maxim = MaybeBreach (*)(const Case&, const Sequence&);
    const Sequence played = studied.played_line();
    const Sequence best = studied.best_line();
    const std::vector<Maxim> grave{king_neglected, diagonal_opened, centre_opened, retreat_cut_off,
                                   pawn_grabbed};
    const std::vector<Maxim> all{king_neglected,  diagonal_opened, retreat_cut_off,  centre_opened,
                                 pawn_left,       bad_trade,       capture_outwards, pawns_doubled,
                                 hole_made,       helpful_trade,   pawn_grabbed,     early_queen,
                                 own_man_blocked, moved_twice,     piece_buried,     too_slow,
                                 idle_check,      retreat};
    for (const Maxim maxim : is_material_at_stake ? grave : all) {
        if (auto breach = maxim(studied, played); breach && !maxim(studied, best)) {
            return breach;
        }
    }
    return std::nullopt;
}

} // namespace champion::coach
