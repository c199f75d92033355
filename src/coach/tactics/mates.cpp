// The shapes of mate that have names.

#include "coach/safety.h"
#include "coach/tactics/finders.h"
#include "rules/attacks.h"
#include "rules/distance.h"
#include "rules/legal_moves.h"

namespace champion::coach {
namespace {

/// A mated king, and what keeps it from each square around it.
class Net {
public:
    Net(const Position& position, Square last_moved)
        : position_(position),
          king_(position.king(position.turn())),
          checker_(position.checkers().contains(last_moved) ? last_moved
                                                            : position.checkers().first()),
          blocked_(king_attacks(king_) & position.pieces(position.turn())),
          flights_(king_attacks(king_) & ~blocked_) {}

    Square checker() const { return checker_; }

    bool is_smothered() const { return by(Role::knight) && flights_.empty(); }

    bool is_back_rank() const {
        const Bitboard ahead = king_attacks(king_) & ~Bitboard(king_.rank());
        return king_.seen_by(position_.turn()).rank() == Rank::first &&
               (position_.checkers() & king_.rank()).any() && (ahead & flights_).empty() &&
               covering(ahead).empty();
    }

    bool is_anastasia() const {
        const int inward = king_.file() == File::a ? 1 : -1;
        return on_side() && !in_corner() && checker_.file() == king_.file() &&
               blocked_.contains(king_ + inward) && ours(Role::knight).contains(king_ + 3 * inward);
    }

    bool is_arabian() const {
        const Bitboard far_corner = diagonals_from(king_) & ~king_attacks(king_);
        return in_corner() && touches(Role::rook) &&
               (covering(checker_) & ours(Role::knight) & far_corner).any();
    }

    bool is_hook() const {
        const Bitboard knights = covering(checker_) & ours(Role::knight) & king_attacks(king_);
        return touches(Role::rook) && (covering(knights) & ours(Role::pawn)).any();
    }

    bool is_boden() const { return is_by_two_bishops() && bishops_cross(); }
    bool is_double_bishop() const { return is_by_two_bishops() && !bishops_cross(); }

    bool is_kill_box() const {
        const Bitboard queen = covering(checker_) & ours(Role::queen) & diagonals_from(checker_);
        return touches(Role::rook) && queen.any() && king_steps(queen.first(), checker_) == 2 &&
               king_steps(queen.first(), king_) == 2;
    }

    bool is_vukovic() const {
        const auto beyond =
            Square::at(2 * checker_.column() - king_.column(), 2 * checker_.row() - king_.row());
        return on_edge() && !along_the_edge() && touches(Role::rook) && beyond &&
               ours(Role::knight).contains(*beyond);
    }

    bool is_blind_swine() const {
        return on_edge() && !along_the_edge() && touches(Role::rook) &&
               (ours(Role::rook) & king_attacks(king_) & covering(checker_)).any();
    }

    bool is_triangle() const {
        const Bitboard corners = king_attacks(king_) & diagonals_from(king_);
        return touches(Role::queen) && corners.contains(checker_) &&
               (ours(Role::rook) & corners & covering(checker_)).any();
    }

    bool is_dovetail() const {
        return !on_edge() && touches(Role::queen) && diagonals_from(king_).contains(checker_) &&
               queen_needs_no_help();
    }

    bool is_swallows_tail() const {
        return !on_edge() && touches(Role::queen) && straights_from(king_).contains(checker_) &&
               queen_needs_no_help();
    }

    bool is_epaulette() const {
        const Bitboard shoulders =
            king_attacks(king_) & straights_from(king_) & ~line_through(king_, checker_);
        return by(Role::queen) && straights_from(king_).contains(checker_) &&
               (shoulders & blocked_).several();
    }

    bool is_opera() const {
        return along_the_edge() && touches(Role::rook) &&
               (covering(checker_) & ours(Role::bishop)).any();
    }

    bool is_morphy() const {
        return by(Role::bishop) && on_edge() && blocked_.any() && helpers_are(Role::rook);
    }

    bool is_balestra() const { return by(Role::bishop) && helpers_are(Role::queen); }

    bool is_corner() const {
        return in_corner() && by(Role::knight) && blocked_.any() &&
               (helpers_are(Role::rook) || helpers_are(Role::queen));
    }

    bool is_pillsbury() const {
        return by(Role::rook) && !touches(Role::rook) && on_edge() && helpers_are(Role::bishop);
    }

private:
    Bitboard ours(Role role) const { return position_.pieces(~position_.turn(), role); }
    bool by(Role role) const { return ours(role).contains(checker_); }
    bool touches(Role role) const { return by(role) && king_steps(king_, checker_) == 1; }
    bool on_side() const { return king_.file() == File::a || king_.file() == File::h; }
    bool on_edge() const { return on_side() || back_ranks.contains(king_); }
    bool in_corner() const { return on_side() && back_ranks.contains(king_); }

    bool along_the_edge() const {
        return (on_side() && checker_.file() == king_.file()) ||
               (back_ranks.contains(king_) && checker_.rank() == king_.rank());
    }

    /// The winner's men that attack any of these squares, the king being no obstacle.
    Bitboard covering(Bitboard squares) const {
        Bitboard men;
        for (const Square square : squares) {
            men |= position_.placement().attackers(square, position_.occupied() ^ king_);
        }
        return men & position_.pieces(~position_.turn());
    }

    /// The flight squares that the checking piece leaves to others.
    Bitboard left_over() const {
        return flights_ & ~attacks(position_.at(checker_), checker_, position_.occupied() ^ king_);
    }

    bool helpers_are(Role role) const {
        const Bitboard helpers = covering(left_over());
        return helpers.any() && (helpers & ~ours(role)).empty();
    }

    bool queen_needs_no_help() const { return left_over() == Bitboard(checker_); }

    bool is_by_two_bishops() const {
        const Bitboard hunters = covering(king_attacks(king_) | king_);
        return hunters.several() && (hunters & ~ours(Role::bishop)).empty();
    }

    bool bishops_cross() const {
        const Bitboard bishops = ours(Role::bishop);
        return (bishops.first().file() < king_.file()) != (bishops.last().file() < king_.file());
    }

    const Position& position_;
    Square king_;
    Square checker_;
    Bitboard blocked_;
    Bitboard flights_;
};

constexpr auto shapes = std::to_array<std::pair<Motif, bool (Net::*)() const>>({
    {Motif::smothered_mate, &Net::is_smothered},
    {Motif::back_rank_mate, &Net::is_back_rank},
    {Motif::anastasia_mate, &Net::is_anastasia},
    {Motif::arabian_mate, &Net::is_arabian},
    {Motif::hook_mate, &Net::is_hook},
    {Motif::boden_mate, &Net::is_boden},
    {Motif::double_bishop_mate, &Net::is_double_bishop},
    {Motif::kill_box_mate, &Net::is_kill_box},
    {Motif::vukovic_mate, &Net::is_vukovic},
    {Motif::blind_swine_mate, &Net::is_blind_swine},
    {Motif::triangle_mate, &Net::is_triangle},
    {Motif::dovetail_mate, &Net::is_dovetail},
    {Motif::swallows_tail_mate, &Net::is_swallows_tail},
    {Motif::epaulette_mate, &Net::is_epaulette},
    {Motif::opera_mate, &Net::is_opera},
    {Motif::morphys_mate, &Net::is_morphy},
    {Motif::pillsburys_mate, &Net::is_pillsbury},
    {Motif::balestra_mate, &Net::is_balestra},
    {Motif::corner_mate, &Net::is_corner},
});

} // namespace

std::vector<Finding> find_mates(const Sequence& line) {
    if (line.size() % 2 == 0 || !is_checkmate(line.end())) {
        return {};
    }
    const std::size_t ply = line.size() - 1;
    const Net net(line.end(), line.to(ply));
    const auto found = [&](Motif motif) {
        return Finding{motif, ply, net.checker(), line.end().king(~line.side()), ply};
    };
    const std::size_t later = std::min<std::size_t>(ply / 2, 4);
    std::vector findings{
        found(static_cast<Motif>(static_cast<std::size_t>(Motif::mate_in_1) + later)),
        found(Motif::mate)};
    for (const auto& [shape, fits] : shapes) {
        if ((net.*fits)()) {
            findings.push_back(found(shape));
        }
    }
    return findings;
}

} // namespace champion::coach
