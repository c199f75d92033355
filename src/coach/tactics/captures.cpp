// Motifs in what is taken, and in what order.

#include "coach/safety.h"
#include "coach/tactics/finders.h"
#include "rules/attacks.h"
#include "rules/legal_moves.h"

namespace champion::coach {

Found find_hanging_piece(const Sequence& line, std::size_t ply) {
    if (ply > 0 || !line.victim(0) || line.victim(0).role() == Role::pawn ||
        !is_loose(line.start(), line.to(0)) || line.starts_by_taking_back() ||
        (line.size() >= 3 && line.gain(3) < line.gain(1))) {
        return {};
    }
    return Finding{Motif::hanging_piece, 0, line.to(0), line.to(0), 0};
}

Found find_intermezzo(const Sequence& line, std::size_t ply) {
    const std::size_t blow = ply + 2;
    if (blow >= line.size() || !line.victim(blow) || line.to(ply) == line.to(blow) ||
        line.to(ply + 1) == line.to(blow) || !is_legal(line.before(ply), line.move(blow)) ||
        line.after(ply)
            .placement()
            .attackers(line.to(blow), ~line.side())
            .contains(line.from(ply + 1))) {
        return {};
    }
    const bool is_forcing = line.victim(ply) || line.after(ply).in_check();
    const bool takes_back = ply > 0 ? line.victim(ply - 1) && line.to(ply - 1) == line.to(blow)
                                    : line.last_took_on(line.to(blow));
    return is_forcing && takes_back
               ? Found({Motif::intermezzo, ply, line.to(ply), line.to(blow), blow})
               : Found();
}

Found find_x_ray(const Sequence& line, std::size_t ply) {
    const std::size_t blow = ply + 2;
    const Square spot = line.to(ply);
    if (blow >= line.size() || line.to(ply + 1) != spot || line.to(blow) != spot ||
        !between(line.from(blow), spot).contains(line.from(ply + 1)) ||
        line.mover(ply + 1) == Role::king) {
        return {};
    }
    return Finding{Motif::x_ray, ply, line.from(blow), line.from(ply + 1), blow};
}

Found find_sacrifice(const Sequence& line, std::size_t ply) {
    const std::size_t next = ply + 2;
    if (next >= line.size() || line.gain(next + 1) > -2) {
        return {};
    }
    for (std::size_t reply = 1; reply < line.size(); reply += 2) {
        if (line.move(reply).is_promotion()) {
            return {};
        }
    }
    const bool is_taken = line.to(ply + 1) == line.to(ply) && line.gain(next) < line.gain(ply);
    return Finding{Motif::sacrifice, ply, line.to(ply), line.to(ply),
                   is_taken ? std::optional(next) : std::nullopt};
}

} // namespace champion::coach
