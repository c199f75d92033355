#include "coach/steps.h"

#include "coach/case.h"
#include "coach/development.h"
#include "coach/features.h"
#include "coach/grading.h"
#include "coach/motifs/threats.h"
#include "coach/plain_words.h"
#include "coach/safety.h"
#include "coach/spoils.h"
#include "coach/telling.h"
#include "rules/attacks.h"
#include "rules/legal_moves.h"
#include "rules/material.h"
#include "rules/names.h"
#include "rules/pawns.h"

namespace champion::coach {
namespace {

constexpr Bitboard middle = (Bitboard(File::d) | File::e) & (Bitboard(Rank::fourth) | Rank::fifth);

/// Finds the point of one move of a line.
class StepReader {
public:
    StepReader(const Sequence& line, std::size_t ply, const Pupil& pupil)
        : line_(line),
          ply_(ply),
          pupil_(pupil),
          before_(line.before(ply)),
          after_(line.after(ply)),
          to_(line.to(ply)) {}

    Step read(const Oracle& oracle) const {
        std::optional<Step> step;
        for (const auto find :
             {&StepReader::as_gain, &StepReader::as_trade, &StepReader::as_double_blow}) {
            step = step ? step : (this->*find)();
        }
        step = step ? step : as_deep_threat(oracle);
        for (const auto find :
             {&StepReader::as_chase, &StepReader::as_pawn_move, &StepReader::as_posting}) {
            step = step ? step : (this->*find)();
        }
        if (step) {
            return *step;
        }
        return {(line_.mover(ply_) == Role::pawn ? phrase("Steps", "advance a pawn to %2")
                                                 : phrase("Steps", "bring %1 to %2"))
                    .with(man(), to_.name())};
    }

private:
    Color side() const { return line_.side(); }
    Square king() const { return after_.king(~side()); }
    bool has_answer() const { return ply_ + 1 < line_.size(); }
    bool is_taken() const {
        return has_answer() && line_.victim(ply_ + 1) && line_.to(ply_ + 1) == to_;
    }
    Message men(Bitboard squares) const { return men_along(line_, ply_, squares, pupil_); }

    Message man() const {
        return line_.mover(ply_) == Role::pawn
                   ? phrase("Steps", "the %1-pawn").with(letter_of(line_.from(ply_).file()))
                   : the_man(line_.mover(ply_));
    }

    /// The plies up to the end of the captures on the move's own square.
    std::size_t end_of_exchange() const {
        std::size_t plies = ply_ + 1;
        while (plies < line_.size() && line_.victim(plies) && line_.to(plies) == to_) {
            ++plies;
        }
        return plies;
    }

    std::optional<Step> as_gain() const {
        if (line_.move(ply_).is_promotion()) {
            return Step{phrase("Steps", "promote %1").with(man()), Weight::decisive,
                        Motif::passed_pawn};
        }
        const std::size_t end = end_of_exchange();
        const bool wins = line_.victim(ply_) && line_.gain(end) > line_.gain(ply_) &&
                          (end > ply_ + 1 || exchange_gain(before_, line_.move(ply_)) > 0 ||
                           ply_ + 2 < line_.size());
        const bool was_offered = ply_ > 0 && line_.to(ply_ - 1) == to_;
        if (!wins || was_offered || (ply_ == 0 && line_.starts_by_taking_back())) {
            return std::nullopt;
        }
        return Step{phrase("Steps", "take %1").with(men(line_.move(ply_).victim_square())),
                    line_.gain(end) > 0 ? Weight::decisive : Weight::slight, Motif::lost_material,
                    ply_ == 0 ? "hanging-pieces" : "checks-captures-threats"};
    }

    /// What an exchange does to the position, for as long as the line lasts.
    std::optional<Step> with_result(const Message& words) const {
        const Position& end = line_.before(end_of_exchange());
        const Position& later = line_.before(std::min(line_.size(), end_of_exchange() + 3));
        const auto grows = [&](Feature feature, Color owner, int least) {
            const int was = std::abs(holding_of(feature, before_, owner).worth);
            return std::abs(holding_of(feature, end, owner).worth) >= was + least &&
                   std::abs(holding_of(feature, later, owner).worth) >= was + least;
        };
        const auto fresh = [&](Feature feature, Color owner) {
            const Bitboard now = holding_of(feature, end, owner).men;
            const Bitboard added = now & ~holding_of(feature, before_, owner).men;
            return describe(feature, added.any() ? added : now, end);
        };
        for (const Feature feature :
             {Feature::stranded_king, Feature::open_king, Feature::doubled_pawns}) {
            if (grows(feature, ~side(), 30)) {
                return Step{phrase("Steps", "%1, leaving %2 with %3")
                                .with(words, whom(~side(), pupil_), fresh(feature, ~side())),
                            Weight::strong, motif_of(feature), lesson_on(feature)};
            }
        }
        if (grows(Feature::passed_pawn, side(), 50) &&
            passed_pawns(end, side()).count() > passed_pawns(before_, side()).count()) {
            return Step{
                phrase("Steps", "%1, and get %2").with(words, fresh(Feature::passed_pawn, side())),
                Weight::strong, Motif::passed_pawn};
        }
        return std::nullopt;
    }

    std::optional<Step> as_trade() const {
        if (!line_.victim(ply_) && !(is_taken() && line_.mover(ply_) != Role::pawn)) {
            return std::nullopt;
        }
        const std::size_t end = end_of_exchange();
        const Position& last = line_.before(end);
        if (ply_ == 0 && line_.starts_by_taking_back()) {
            return Step{phrase("Steps", "take back with %1").with(man())};
        }
        const Message victim =
            line_.victim(ply_) ? men(line_.move(ply_).victim_square()) : men(line_.from(ply_ + 1));
        if (line_.gain(end) < line_.gain(ply_)) {
            return Step{phrase("Steps", "give up %1 on %2").with(man(), to_.name()), Weight::useful,
                        Motif::sacrifice};
        }
        if (end == ply_ + 1) {
            return Step{phrase("Steps", "take %1").with(victim), Weight::slight};
        }
        const bool are_queens =
            before_.pieces(Role::queen).several() && last.pieces(Role::queen).empty();
        const Message words = are_queens ? phrase("Steps", "trade queens")
                                         : phrase("Steps", "trade off %1").with(victim);
        if (auto step = with_result(words)) {
            return step;
        }
        if (pieces_on(last) == 0 && pieces_on(before_) > 0) {
            return Step{phrase("Steps", "trade into a pawn ending"), Weight::strong,
                        Motif::bad_trade};
        }
        if (pieces_on(last) < pieces_on(before_) && lead_of(before_.placement(), side()) >= 2) {
            return Step{phrase("Steps", "%1 while ahead in material").with(words), Weight::strong,
                        Motif::bad_trade};
        }
        const auto has_pair = [&](const Position& position, Color owner) {
            return position.pieces(owner, Role::bishop).several();
        };
        if (has_pair(before_, ~side()) && !has_pair(last, ~side()) &&
            line_.mover(ply_) == Role::knight) {
            return Step{phrase("Steps", "trade a knight for %1").with(victim), Weight::useful,
                        Motif::bad_trade, "bishop-or-knight"};
        }
        return Step{words, pieces_on(last) < pieces_on(before_) ? Weight::useful : Weight::slight,
                    Motif::bad_trade};
    }

    std::optional<Step> as_double_blow() const {
        if (makes_mate_threat(line_, ply_)) {
            return Step{
                phrase("Steps", "threaten mate on %1").with(threatened_mate(after_)->to().name()),
                Weight::strong, Motif::initiative};
        }
        if (is_taken()) {
            return std::nullopt;
        }
        if (const Bitboard targets = new_threats_by(line_, ply_, to_);
            targets.several() && (targets & ~after_.pieces(Role::pawn)).any()) {
            return Step{phrase("Steps", "fork %1 with %2").with(men(targets), man()),
                        Weight::strong, Motif::fork,
                        line_.mover(ply_) == Role::knight ? "" : lesson_on(Motif::double_attack)};
        }
        if (const auto pin = pin_by(after_, to_); pin && !pin_by(before_, line_.from(ply_))) {
            return Step{phrase("Steps", "pin %1 to %2").with(men(pin->pinned), men(pin->shielded)),
                        Weight::strong, Motif::pin};
        }
        return std::nullopt;
    }

    std::optional<Step> as_deep_threat(const Oracle& oracle) const {
        const uci::Info* next = is_taken() ? nullptr : if_passed(oracle, after_);
        if (next == nullptr) {
            return std::nullopt;
        }
        const Sequence threat = line_after_pass(after_, *next);
        if (moves_to_mate(next->score).value_or(100) <= 4) {
            return Step{phrase("Steps", "threaten a mating attack with %1").with(man()),
                        Weight::strong, Motif::initiative};
        }
        const Spoils spoils = lasting_spoils(threat);
        const Sequence told = threat.first(spoils.plies);
        const Found how = spoils.gain >= 2 && spoils.plies <= 5
                              ? most_telling(told, find_motifs(told))
                              : std::nullopt;
        const bool is_by_the_mover = threat.from(0) == to_ || !is_legal(before_, threat.move(0));
        if (!how || how->ply > 0 || how->motif == Motif::hanging_piece || !is_by_the_mover) {
            return std::nullopt;
        }
        const Message targets = men_along(told, 0, how->targets & after_.occupied(), pupil_);
        return Step{(how->motif == Motif::fork
                         ? phrase("Steps", "bring %1 to %2, threatening to fork %4")
                         : phrase("Steps", "bring %1 to %2, threatening to win %3"))
                        .with(man(), to_.name(), spoils_in_words(told.start(), told.end(), side()),
                              targets),
                    Weight::strong, how->motif, lesson_on(*how, told)};
    }

    /// A check or an attack that makes an enemy piece give way.
    std::optional<Step> as_chase() const {
        if (!has_answer() || is_taken()) {
            return std::nullopt;
        }
        const Square leaver = line_.from(ply_ + 1);
        if (after_.in_check()) {
            const bool could_castle = (after_.castling_rooks() & after_.pieces(~side())).any();
            return leaver == king()
                       ? Step{(could_castle
                                   ? phrase("Steps", "stop %1 from castling with a check on %2")
                                   : phrase("Steps", "drive %1 away with a check on %2"))
                                  .with(men(king()), to_.name()),
                              is_endgame(after_) ? Weight::useful : Weight::strong,
                              could_castle ? Motif::king_in_centre : Motif::initiative}
                       : Step{phrase("Steps", "give check on %1").with(to_.name()), Weight::slight,
                              Motif::initiative};
        }
        const Bitboard threatened =
            men_in_danger(after_) & ~men_to_be_won(before_) & ~after_.pieces(Role::pawn);
        if (const Bitboard hit = threatened & line_.reach(ply_); hit.any()) {
            const bool flees = hit.contains(leaver);
            return Step{
                (flees ? phrase("Steps", "chase %1 with %2") : phrase("Steps", "attack %1 with %2"))
                    .with(men(hit), man()),
                flees ? Weight::strong : Weight::useful, Motif::initiative};
        }
        for (const Square target : threatened) {
            if ((after_.placement().attackers(target, side()) &
                 ~before_.placement().attackers(target, side()))
                    .any()) {
                return Step{phrase("Steps", "uncover an attack on %1").with(men(target)),
                            Weight::strong, Motif::discovered_attack};
            }
        }
        return std::nullopt;
    }

    std::optional<Step> as_pawn_move() const {
        if (line_.mover(ply_) != Role::pawn) {
            return std::nullopt;
        }
        const int row = to_.seen_by(side()).row();
        const Bitboard hit = line_.reach(ply_) & after_.pieces(~side(), Role::pawn);
        const bool is_on_wing = king().file() <= File::c || king().file() >= File::g;
        const bool storms = is_on_wing && !is_endgame(after_) && row >= 3 &&
                            std::abs(king().column() - to_.column()) <= 2 &&
                            !middle.contains(to_) && (to_.column() < 4) == (king().column() < 4);
        if (passed_pawns(after_, side()).contains(to_) && (row >= 4 || is_endgame(after_))) {
            return Step{phrase("Steps", "push the passed pawn to %1").with(to_.name()),
                        Weight::strong, Motif::passed_pawn};
        }
        if (storms) {
            const bool is_race = std::abs(after_.king(side()).column() - king().column()) >= 4;
            return Step{phrase("Steps", "send %1 forward against %2").with(man(), men(king())),
                        is_race ? Weight::strong : Weight::useful,
                        king().file() <= File::c ? Motif::queenside_attack
                                                 : Motif::kingside_attack};
        }
        if (hit.any()) {
            const bool is_central = ((hit | to_) & middle).any();
            return Step{(is_central ? phrase("Steps", "strike in the centre at %1 with %2")
                                    : phrase("Steps", "break with %2 against %1"))
                            .with(men(hit), man()),
                        is_central && !is_endgame(after_) ? Weight::strong : Weight::useful,
                        Motif::pawn_break};
        }
        if (middle.contains(to_) && !is_endgame(after_)) {
            return Step{phrase("Steps", "take space in the centre with %1").with(man()),
                        Weight::useful, Motif::centre};
        }
        return std::nullopt;
    }

    std::optional<Step> as_posting() const {
        const Role role = line_.mover(ply_);
        const auto gains = [&](Feature feature, Color owner) {
            return std::abs(holding_of(feature, after_, owner).worth) >
                   std::abs(holding_of(feature, before_, owner).worth);
        };
        const auto step = [&](Message words, Weight weight, Feature feature) {
            return Step{
                std::move(words).with(man(), to_.name(), letter_of(to_.file()), men(king())),
                weight, motif_of(feature), lesson_on(feature)};
        };
        if (line_.move(ply_).is_castling()) {
            return Step{phrase("Steps", "castle into safety"), Weight::useful,
                        Motif::king_in_centre};
        }
        if (role == Role::pawn) {
            return std::nullopt;
        }
        if (gains(Feature::barred_castling, ~side())) {
            return step(phrase("Steps", "stop %4 from castling with %1"), Weight::strong,
                        Feature::barred_castling);
        }
        if (gains(Feature::outpost, side())) {
            return step(phrase("Steps", "plant %1 on %2, where no pawn can chase it"),
                        Weight::strong, Feature::outpost);
        }
        if (gains(Feature::seventh_rank, side())) {
            return step(phrase("Steps", "invade on %2 with %1"), Weight::strong,
                        Feature::seventh_rank);
        }
        if (gains(Feature::rook_behind_pawn, side())) {
            return step(phrase("Steps", "put %1 behind the passed pawn"), Weight::strong,
                        Feature::rook_behind_pawn);
        }
        if (gains(Feature::open_file, side())) {
            return step(phrase("Steps", "take the open %3-file with %1"), Weight::useful,
                        Feature::open_file);
        }
        if (role == Role::king) {
            const bool advances =
                gains(Feature::active_king, side()) ||
                (is_endgame(after_) &&
                 to_.seen_by(side()).row() > line_.from(ply_).seen_by(side()).row());
            return advances ? std::optional(step(phrase("Steps", "bring %1 into play on %2"),
                                                 Weight::useful, Feature::active_king))
                            : std::nullopt;
        }
        if (holding_of(Feature::undeveloped, before_, side()).men.contains(line_.from(ply_))) {
            return step(phrase("Steps", "develop %1 to %2"), Weight::useful, Feature::undeveloped);
        }
        return as_pressure();
    }

    std::optional<Step> as_pressure() const {
        const Bitboard fresh = line_.reach(ply_) & ~attacks_from(before_, line_.from(ply_));
        if (const Bitboard pawns = men_in_danger(after_) & ~men_to_be_won(before_) & fresh;
            pawns.any()) {
            return Step{phrase("Steps", "attack %1 with %2").with(men(pawns), man()),
                        Weight::useful};
        }
        const bool is_near =
            std::abs(to_.column() - king().column()) <= 3 && to_.seen_by(side()).row() >= 3;
        if (!is_endgame(after_) && is_near && (fresh & king_attacks(king())).any()) {
            return Step{
                phrase("Steps", "bring %1 to %2, close to %3").with(man(), to_.name(), men(king())),
                Weight::useful};
        }
        if (freedom_of(after_, to_) >= freedom_of(before_, line_.from(ply_)) + 3) {
            return Step{phrase("Steps", "give %1 more scope on %2").with(man(), to_.name()),
                        Weight::slight, Motif::piece_activity, "worst-piece"};
        }
        return std::nullopt;
    }

    const Sequence& line_;
    std::size_t ply_;
    const Pupil& pupil_;
    const Position& before_;
    const Position& after_;
    Square to_;
};

} // namespace

std::vector<Step> steps_of(const Sequence& line, std::size_t plies, const Pupil& pupil,
                           const Oracle& oracle) {
    std::vector<Step> steps;
    for (std::size_t ply = 0; ply < std::min(line.size(), plies); ply += 2) {
        const bool takes_back = ply > 0 ? line.victim(ply - 1) && line.to(ply - 1) == line.to(ply)
                                        : line.starts_by_taking_back();
        Step step = StepReader(line, ply, pupil).read(ply == 0 ? oracle : Oracle());
        const bool is_forced = takes_back || line.before(ply).in_check();
        if (ply == 0 || !is_forced) {
            step.ply = ply;
            steps.push_back(std::move(step));
        }
    }
    return steps;
}

Message in_order(const std::vector<Step>& steps) {
    Message words = steps.front().words;
    for (std::size_t next = 1; next < steps.size(); ++next) {
        words = (next + 1 == steps.size() ? phrase("Steps", "%1, and then %2")
                                          : phrase("Steps", "%1, then %2"))
                    .with(words, steps[next].words);
    }
    return words;
}

} // namespace champion::coach
