// Kinds of move and of attack.

#include "coach/safety.h"
#include "coach/tactics/finders.h"
#include "rules/attacks.h"
#include "rules/distance.h"
#include "rules/legal_moves.h"

namespace champion::coach {
namespace {

bool is_deep_pawn_move(const Sequence& line, std::size_t ply, Rank from_rank) {
    return line.mover(ply) == Role::pawn && line.to(ply).seen_by(line.side()).rank() >= from_rank;
}

Found named_if(bool holds, Motif motif, std::size_t ply) {
    return holds ? Found({motif, ply}) : Found();
}

} // namespace

Found find_clearance(const Sequence& line, std::size_t ply) {
    const std::size_t next = ply + 2;
    if (next >= line.size() || line.victim(next) || !is_slider(line.mover(next)) ||
        line.move(ply).is_promotion() || line.to(ply) == line.from(next) ||
        line.to(ply) == line.to(next) || line.before(next).in_check() ||
        (line.after(next).in_check() && line.mover(ply + 1) == Role::king)) {
        return {};
    }
    const Bitboard way = between(line.from(next), line.to(next)) | line.to(next);
    return named_if(way.contains(line.from(ply)) &&
                        (!line.victim(ply) || is_exposed(line.after(ply), line.to(ply))),
                    Motif::clearance, ply);
}

Found find_promotion(const Sequence& line, std::size_t ply) {
    const Move move = line.move(ply);
    if (!move.is_promotion()) {
        return {};
    }
    const bool is_needless = move.promoted_to() != Role::knight && is_checkmate(line.after(ply));
    return Finding{move.promoted_to() == Role::queen || is_needless ? Motif::promotion
                                                                    : Motif::under_promotion,
                   ply, move.to(), move.to(), ply};
}

Found find_special_move(const Sequence& line, std::size_t ply) {
    const Move move = line.move(ply);
    return named_if(move.is_en_passant() || move.is_castling(),
                    move.is_castling() ? Motif::castling : Motif::en_passant, ply);
}

Found find_attack_on_f7(const Sequence& line, std::size_t ply) {
    const Color side = line.side();
    return named_if(line.victim(ply) && line.to(ply) == "f7"_sq.seen_by(side) &&
                        line.after(ply).king(~side) == "e8"_sq.seen_by(side),
                    Motif::attacking_f7, ply);
}

Found find_advanced_pawn(const Sequence& line, std::size_t ply) {
    return named_if(is_deep_pawn_move(line, ply, Rank::seventh), Motif::advanced_pawn, ply);
}

Found find_exposed_king(const Sequence& line, std::size_t ply) {
    const Color side = line.side();
    const Square king = line.start().king(~side);
    const Bitboard cover = king_attacks(king) & ~Bitboard(king.rank()).shifted(forward(side));
    return named_if(ply > 0 && ply + 2 < line.size() && line.after(ply).in_check() &&
                        king.seen_by(side).rank() >= Rank::sixth &&
                        (cover & line.start().pieces(~side, Role::pawn)).empty(),
                    Motif::exposed_king, ply);
}

Found find_attack_on_a_wing(const Sequence& line, std::size_t ply) {
    const Square king = line.start().king(~line.side()).seen_by(line.side());
    const bool is_kingside = king.file() >= File::g;
    if (ply > 0 || king.rank() != Rank::eighth || (!is_kingside && king.file() > File::c) ||
        line.start().occupied().count() < (is_kingside ? 20 : 18)) {
        return {};
    }
    const Square corner = (is_kingside ? "h8"_sq : "a8"_sq).seen_by(line.side());
    int checks = 0;
    int blows = 0;
    for (std::size_t own = 0; own < line.size(); own += 2) {
        const int distance = king_steps(corner, line.to(own));
        checks += line.after(own).in_check() ? 1 : 0;
        blows += (line.victim(own) && distance <= 3 ? 1 : 0) - (distance >= 5 ? 1 : 0);
    }
    return named_if(checks > 0 && checks + blows >= 2,
                    is_kingside ? Motif::kingside_attack : Motif::queenside_attack, 0);
}

Found find_calm_move(const Sequence& line, std::size_t ply) {
    const Position& position = line.after(ply);
    if (line.victim(ply) || position.in_check() || is_deep_pawn_move(line, ply, Rank::sixth) ||
        (line.reach(ply) & position.pieces(position.turn())).any()) {
        return {};
    }
    if (ply + 2 < line.size()) {
        return named_if(!line.before(ply).in_check() && line.mover(ply) != Role::king,
                        Motif::quiet_move, ply);
    }
    return named_if(ply > 0 && count_legal_moves(line.before(ply)) >= 3, Motif::defensive_move,
                    ply);
}

} // namespace champion::coach
