#include "teaching/coach/purpose.h"

#include "chess/rules/legal_moves.h"
#include "chess/rules/names.h"
#include "chess/rules/pawns.h"
#include "teaching/coach/development.h"
#include "teaching/coach/safety.h"
#include "teaching/coach/wording.h"

namespace champion::coach {
namespace {

class Purposes {
public:
    Purposes(const Sequence& line, const Pupil& pupil)
        : line_(line), before_(line.start()), after_(line.after(0)), pupil_(pupil) {}

    Remark of_necessity() const {
        if (is_checkmate(after_)) {
            return say(phrase("Coach", "%1 is checkmate."), "checkmate");
        }
        if (count_legal_moves(before_) == 1) {
            return say(phrase("Coach", "%1 is the only legal move."), "");
        }
        if (line_.starts_by_taking_back()) {
            return say(phrase("Coach", "%1 takes back."), "");
        }
        if (const auto mate = threatened_mate(before_); mate && !mate_in_one(after_)) {
            return say(phrase("Coach", "%1 stops the threat of mate on %2."), "what-is-threatened",
                       mate->to().name());
        }
        if (const auto mate = threatened_mate(after_)) {
            return say(phrase("Coach", "%1 threatens mate on %2."), "mate-in-one",
                       mate->to().name());
        }
        return {};
    }

    Remark of_material() const {
        if (line_.victim(0)) {
            const bool is_trade =
                line_.size() > 1 && line_.to(1) == line_.to(0) && line_.gain(2) == 0;
            return is_trade ? say(phrase("Coach", "%1 trades off %2."), "when-to-trade",
                                  men_in_words(before_, line_.move(0).victim_square(), pupil_))
                            : Remark();
        }
        if (before_.in_check()) {
            return say(phrase("Coach", "%1 gets out of check."), "check");
        }
        const Bitboard in_danger = men_in_danger(before_);
        if (in_danger.any() && !after_.in_check() && men_to_be_won(after_).empty()) {
            return say(
                in_danger.contains(line_.from(0)) ? phrase("Coach", "%1 takes %2 out of danger.")
                                                  : phrase("Coach", "%1 looks after %2."),
                "what-is-threatened",
                men_in_words(before_, in_danger.contains(line_.from(0)) ? line_.from(0) : in_danger,
                             pupil_));
        }
        const Bitboard threatened =
            men_in_danger(after_) & line_.reach(0) & ~men_to_be_won(before_);
        if (threatened.any()) {
            return say(phrase("Coach", "%1 attacks %2."), "checks-captures-threats",
                       men_in_words(after_, threatened, pupil_));
        }
        return {};
    }

    Remark of_a_pawn() const {
        const Bitboard centre = "d4"_sq | "e4"_sq | "d5"_sq | "e5"_sq;
        if (line_.mover(0) != Role::pawn) {
            return {};
        }
        if (passed_pawns(before_, line_.side()).contains(line_.from(0))) {
            return say(phrase("Coach", "%1 advances a passed pawn."), "passed-pawns");
        }
        if (centre.contains(line_.to(0)) && !is_endgame(before_)) {
            return say(phrase("Coach", "%1 puts a pawn in the centre."), "the-centre");
        }
        const Bitboard hit = line_.reach(0) & after_.pieces(after_.turn());
        return hit.any() ? say(phrase("Coach", "%1 challenges %2."), "pawn-breaks",
                               men_in_words(after_, hit, pupil_))
                         : Remark();
    }

    Remark of_a_piece() const {
        const Color side = line_.side();
        const Square from = line_.from(0);
        const Square to = line_.to(0);
        const auto off_centre = [](Square square) {
            return std::abs(2 * square.column() - 7) + std::abs(2 * square.row() - 7);
        };
        if (line_.move(0).is_castling()) {
            return say(phrase("Coach", "%1 tucks the king away and brings out a rook."),
                       "king-safety");
        }
        if (sleeping_minors(before_, side).contains(from) && before_.move_number() <= 15) {
            return say(phrase("Coach", "%1 develops %2."), "development", a_man(line_.mover(0)));
        }
        if (line_.mover(0) == Role::king && is_endgame(before_) &&
            off_centre(to) < off_centre(from)) {
            return say(phrase("Coach", "%1 brings the king towards the centre."), "active-king");
        }
        if (line_.mover(0) != Role::rook || before_.pieces(Role::pawn).count() < 6) {
            return {};
        }
        if (to.file() != from.file() && (to.file() & after_.pieces(Role::pawn)).empty()) {
            return say(phrase("Coach", "%1 puts a rook on the open %2-file."), "open-files",
                       letter_of(to.file()));
        }
        return to.seen_by(side).rank() == Rank::seventh && to.rank() != from.rank()
                   ? say(phrase("Coach", "%1 brings a rook to the seventh rank."), "seventh-rank")
                   : Remark();
    }

private:
    /// The move is the sentence's first argument.
    Remark say(Message sentence, const char* lesson, const auto&... more) const {
        return {.text = std::move(sentence).with(first_moves(line_, 1, pupil_), more...),
                .lesson = lesson};
    }

    const Sequence& line_;
    const Position& before_;
    const Position& after_;
    Pupil pupil_;
};

} // namespace

Remark purpose_of(const Sequence& line, const Pupil& pupil) {
    constexpr std::size_t shown = 6;
    const Purposes purposes(line, pupil);
    Remark remark;
    for (const auto purpose : {&Purposes::of_necessity, &Purposes::of_material,
                               &Purposes::of_a_pawn, &Purposes::of_a_piece}) {
        remark = remark.text.empty() ? (purposes.*purpose)() : remark;
    }
    remark.style = pupil.style;
    remark.start = line.start();
    remark.line.assign(line.moves().begin(), line.moves().end());
    remark.line.resize(std::min(shown, line.size()));
    return remark;
}

} // namespace champion::coach
