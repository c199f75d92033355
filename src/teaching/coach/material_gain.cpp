#include "teaching/coach/material_gain.h"

#include "chess/rules/legal_moves.h"
#include "chess/rules/names.h"
#include "teaching/coach/development.h"
#include "teaching/coach/motifs/threats.h"
#include "teaching/coach/safety.h"

namespace champion::coach {
namespace {

/// Whether the men can be counted after that many plies, with no exchange half done.
bool is_settled(const Sequence& line, std::size_t plies) {
    const Position& position = line.before(plies);
    if (plies == line.size()) {
        return men_to_be_won(position).empty();
    }
    if (is_noisy(position, line.move(plies))) {
        return false;
    }
    // A check only puts off the capture that comes after it.
    return plies + 1 == line.size() || !(position.in_check() || line.after(plies).in_check()) ||
           is_settled(line, plies + 1);
}

/// Whether the first mover keeps up the threats. If not, what comes later is one future of many.
bool is_forced(const Sequence& line, std::size_t plies) {
    for (std::size_t ply = 2; ply < plies; ply += 2) {
        const bool runs =
            line.mover(ply) == Role::pawn && line.to(ply).seen_by(line.side()).row() >= 4;
        if (!is_forcing(line, ply) && !runs && !line.before(ply).in_check()) {
            return false;
        }
    }
    return true;
}

/// With the best capture that is left where the line stops.
int gain_in_the_end(const Sequence& line) {
    int most = 0;
    for (const Square square : men_to_be_won(line.end())) {
        most = std::max(most, gain_on(line.end(), square));
    }
    return line.gain(line.size()) + (line.size() % 2 == 0 ? most : -most);
}

/// A line that is all checks and captures never settles. A piece is won all the same if, from some
/// capture on, none of the defender's answers makes up for it.
std::optional<MaterialGain> gain_in_a_melee(const Sequence& line, int head_start) {
    for (std::size_t ply = 2; ply <= 4 && ply + 3 < line.size(); ply += 2) {
        int least = gain_in_the_end(line.first(std::min(line.size(), ply + 8)));
        for (std::size_t plies = ply + 3; plies <= std::min(line.size(), ply + 8); plies += 2) {
            least = std::min(least, std::max(line.gain(plies - 1), line.gain(plies)));
        }
        const std::size_t plies = ply + (line.to(ply + 1) == line.to(ply) ? 2 : 1);
        const int gain = head_start + line.gain(plies);
        if (line.victim(ply) && gain >= 2 && head_start + least >= 2 && is_forced(line, plies)) {
            return MaterialGain{plies, gain};
        }
    }
    return std::nullopt;
}

Message so_many(Role role, int count) {
    const ByRole<Message> two{phrase("Spoils", "two pawns"), phrase("Spoils", "two knights"),
                              phrase("Spoils", "two bishops"), phrase("Spoils", "two rooks"),
                              phrase("Spoils", "two queens")};
    const ByRole<Message> more{plural_phrase("Spoils", "%n pawns").of(count),
                               plural_phrase("Spoils", "%n knights").of(count),
                               plural_phrase("Spoils", "%n bishops").of(count),
                               plural_phrase("Spoils", "%n rooks").of(count),
                               plural_phrase("Spoils", "%n queens").of(count)};
    return count == 1 ? a_man(role) : (count == 2 ? two : more)[role];
}

} // namespace

MaterialGain lasting_gain(const Sequence& line, int head_start, Proof proof) {
    constexpr std::size_t horizon = 11;
    constexpr std::size_t trial = 5; // A gain must last for so many more plies.
    std::vector<MaterialGain> counts;
    for (std::size_t plies = 1; plies <= std::min(line.size(), horizon + trial); ++plies) {
        if (is_settled(line, plies)) {
            counts.push_back({plies, head_start + line.gain(plies)});
        }
    }
    const int at_the_end = head_start + gain_in_the_end(line);
    MaterialGain best = counts.empty() ? MaterialGain() : MaterialGain{counts.front().plies, 0};
    for (const MaterialGain& count : counts) {
        const int sign = count.gain > 0 ? 1 : -1;
        const int slack = std::abs(count.gain) / 3 + (std::abs(count.gain) == 2 ? 1 : 0);
        const bool outlasts_the_line =
            count.plies + trial <= line.size() || sign * at_the_end + slack >= sign * count.gain;
        const bool lasts =
            outlasts_the_line && std::ranges::all_of(counts, [&](const MaterialGain& later) {
                return later.plies <= count.plies || later.plies > count.plies + trial ||
                       sign * later.gain + slack >= sign * count.gain;
            });
        // A longer story must have much more to tell.
        const bool tells_more =
            best.gain == 0 ||
            (std::abs(count.gain) >= 2 * std::abs(best.gain) + 1 &&
             pieces_on(line.before(count.plies)) != pieces_on(line.before(best.plies)));
        // Nobody is helped by six moves that win a pawn.
        const std::size_t patience = std::min<std::size_t>(
            horizon, (proof == Proof::loose ? 7 : 3) + 2 * std::abs(count.gain));
        const bool is_unproved = count.plies > 5 && count.plies + 1 >= line.size();
        if (count.plies <= patience && count.gain != 0 && lasts && tells_more && !is_unproved &&
            (count.gain < 0 || proof == Proof::loose || is_forced(line, count.plies))) {
            best = count;
        }
    }
    return best.gain == 0 ? gain_in_a_melee(line, head_start).value_or(best) : best;
}

Message gain_in_words(const Position& before, const Position& after, Color side) {
    const auto surplus = [side](const Position& position, Role role) {
        return position.pieces(side, role).count() - position.pieces(~side, role).count();
    };
    ByRole<int> won{};
    for (const Role role : all_roles) {
        won[role] = surplus(after, role) - surplus(before, role);
    }
    while (won[Role::knight] * won[Role::bishop] < 0) { // One for the other is no gain.
        const int sign = won[Role::knight] > 0 ? 1 : -1;
        won[Role::knight] -= sign;
        won[Role::bishop] += sign;
    }
    std::vector<Message> gains;
    std::vector<Message> costs;
    for (const Role role : {Role::queen, Role::rook, Role::bishop, Role::knight, Role::pawn}) {
        if (won[role] != 0) {
            (won[role] > 0 ? gains : costs).push_back(so_many(role, std::abs(won[role])));
        }
    }
    return costs.empty() ? listed(gains)
                         : phrase("Spoils", "%1 for %2").with(listed(gains), listed(costs));
}

bool has_desperado(const Sequence& line, std::size_t plies) {
    for (std::size_t ply = 1; ply + 1 < std::min(plies, line.size()); ply += 2) {
        const bool takes_back = line.victim(ply) && line.to(ply) == line.to(ply - 1);
        if (!takes_back && !line.before(ply).in_check() && line.to(ply + 1) == line.to(ply) &&
            line.gain(ply + 2) > line.gain(ply)) {
            return true;
        }
    }
    return false;
}

bool has_an_easy_way_out(const Sequence& line, std::size_t plies) {
    for (std::size_t ply = 2; ply < std::min(plies, line.size()); ply += 2) {
        const Piece prize = line.victim(ply);
        if (!prize || prize.role() == Role::pawn || line.to(ply - 1) == line.to(ply)) {
            continue;
        }
        const Position& before = line.before(ply - 1);
        const auto trade = cheapest_capture(before, line.from(ply), line.to(ply));
        const bool was_idle = !before.in_check() && !line.victim(ply - 1) &&
                              !line.reach(ply - 2).contains(line.from(ply - 1));
        if ((trade && exchange_gain(before, *trade) >= 0 && !line.victim(ply - 2)) ||
            (ply > 4 && was_idle)) {
            return true;
        }
    }
    return false;
}

} // namespace champion::coach
