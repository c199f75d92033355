#include "activities/common/board/motion.h"

#include <algorithm>
#include <cmath>

namespace champion::board {
namespace {

struct Pairing {
    Square from;
    Square to;
};

/// Of the squares that were left and those that were filled, the nearest two that `fit`.
std::optional<Pairing> nearest_pair(Bitboard left, Bitboard filled, auto fit) {
    std::optional<Pairing> nearest;
    float least = 100;
    for (const Square from : left) {
        for (const Square to : filled) {
            if (const float span = distance(centre_of(from), centre_of(to));
                span < least && fit(from, to)) {
                least = span;
                nearest = {from, to};
            }
        }
    }
    return nearest;
}

Bitboard differences(const Placement& a, const Placement& b) {
    Bitboard squares;
    for (const Square square : a.occupied() | b.occupied()) {
        squares |= a.at(square) != b.at(square) ? square : Bitboard();
    }
    return squares;
}

} // namespace

float eased_progress(Instant start, Duration length, Instant now) {
    if (now >= start + length) {
        return 1;
    }
    const auto part =
        now <= start ? 0 : static_cast<float>(in_seconds(now - start) / in_seconds(length));
    return part * part * (3 - 2 * part);
}

MovingPiece Motion::Flight::at(Instant now) const {
    const float part = eased_progress(start, length, now);
    return {part < 0.8f ? from.piece : to.piece,
            {std::lerp(from.at.x, to.at.x, part), std::lerp(from.at.y, to.at.y, part)},
            std::lerp(from.lift, to.lift, part) + 4 * arc * part * (1 - part),
            std::lerp(from.opacity, to.opacity, part)};
}

void Motion::change_to(const Placement& next, Instant now) {
    std::erase_if(flights_, [&](const Flight& each) { return each.start + each.length <= now; });
    const Bitboard changed = differences(placement_, next);
    Bitboard left = changed & placement_.occupied();
    Bitboard filled = changed & next.occupied();

    const auto is_same_piece = [&](Square from, Square to) {
        return placement_.at(from) == next.at(to);
    };
    const auto is_promotion = [&](Square from, Square to) { // Or one taken back.
        const Piece before = placement_.at(from);
        const Piece after = next.at(to);
        const Square end = before.role() == Role::pawn ? to : from;
        return before.color() == after.color() && back_ranks.contains(end) &&
               (before.role() == Role::pawn || after.role() == Role::pawn) &&
               distance(centre_of(from), centre_of(to)) < 1.5f;
    };
    std::vector<Flight> fresh;
    const auto pair_up = [&](auto fit) {
        while (const auto pair = nearest_pair(left, filled, fit)) {
            fresh.push_back(glide(take_off(pair->from, now), pair->to, next.at(pair->to), now));
            left ^= pair->from;
            filled ^= pair->to;
        }
    };
    pair_up(is_same_piece);
    pair_up(is_promotion);

    // A captured piece stays until its captor is nearly there.
    const Duration length = fresh.empty() ? pace_ / 2 : fresh.front().length;
    for (const Square square : left) {
        const MovingPiece from = take_off(square, now);
        const Duration wait = fresh.empty() ? 0ms : length / 2;
        flights_.push_back({from, {from.piece, from.at, 0, 0}, {}, 0, now + wait, length - wait});
    }
    for (const Square square : filled) {
        const MovingPiece there{next.at(square), centre_of(square)};
        flights_.push_back({{there.piece, there.at, 0, 0}, there, square, 0, now, length});
    }
    flights_.insert(flights_.end(), fresh.begin(), fresh.end());
    placement_ = next;
}

void Motion::let_go(Square home, const MovingPiece& from, Instant now) {
    flights_.push_back(glide(from, home, from.piece, now));
}

void Motion::catch_piece(Square square) {
    std::erase_if(flights_, [&](const Flight& each) { return each.destination == square; });
}

Instant Motion::end() const {
    Instant last{};
    for (const Flight& flight : flights_) {
        last = std::max(last, flight.start + flight.length);
    }
    return last;
}

void Motion::draw(Scene& scene, Instant now) const {
    scene.resting = placement_;
    for (const Flight& flight : flights_) {
        if (now < flight.start + flight.length) {
            scene.moving.push_back(flight.at(now));
            if (flight.destination) {
                scene.resting.set(*flight.destination, Piece());
            }
        }
    }
}

Motion::Flight Motion::glide(const MovingPiece& from, Square to, Piece lands_as,
                             Instant now) const {
    const float span = distance(from.at, centre_of(to));
    const float hop = from.piece.role() == Role::knight ? 0.55f : 0.115f;
    const double share = std::min(0.3 + 0.45 * std::sqrt(span), 1.4);
    return {from, {lands_as, centre_of(to)},
            to,   from.lift > 0 || span < 0.5f ? 0 : hop,
            now,  from_seconds(in_seconds(pace_) * share)};
}

MovingPiece Motion::take_off(Square square, Instant now) {
    const auto flight = std::ranges::find(flights_, std::optional(square), &Flight::destination);
    MovingPiece seen =
        flight != flights_.end() ? flight->at(now) : MovingPiece{{}, centre_of(square)};
    seen.piece = placement_.at(square);
    catch_piece(square);
    return seen;
}

} // namespace champion::board
