// The review of a whole game. Its result does not depend on how many engines share the searches,
// nor on the order of their answers.
//
// Every position gets a quick look. What later positions show is carried back to earlier ones,
// since the game itself often reveals a sacrifice that the search passed over. The verdicts that
// are then in most doubt get a close look, twice over. Last come the searches that the reasons call
// for.
//
// Where a game comes with evaluations, the close looks go to the verdicts that they dispute, and
// the quiet stretches are only skimmed. A skim that hints at an error, or that contradicts the
// evaluations, gives way to the usual looks, so no move is called an error on the word of either.
#pragma once

#include "teaching/coach/appraisal.h"
#include "teaching/coach/review_record.h"

namespace champion::coach {

class Review {
public:
    struct Terms {
        std::string program; ///< The judge's. Empty for our own engine.
        Pupil pupil;
        std::optional<int> rating; ///< Of the players, for their winning chances.
        std::uint64_t first_ticket = 0;
        Evaluations evaluations; ///< They tell where to look.

        /// Only what it lacks is searched for, and the evaluations that guided it take the place of
        /// those above. It is ignored if it is damaged, or of another game.
        std::optional<ReviewRecord> record;

        Thoroughness thoroughness = Thoroughness::full; ///< A record brings its own.
    };

    /// The game is cut short at a pass.
    Review(const Line& game, Variant variant, const Terms& terms);
    Review(const Line& game, Variant variant) : Review(game, variant, Terms()) {}

    /// Empty if there is nothing to ask until more answers have come.
    std::optional<uci::Request> next_search() { return inquiry_.next_search(); }

    /// One that was not asked for is ignored.
    void hear(const uci::Answer& answer);

    /// The searches that are out will not be answered, and are to be asked again.
    void take_back_searches() { inquiry_.take_back_searches(); }

    /// Puts what has been said in other words. It needs no new search.
    void address(const Pupil& pupil);

    bool is_finished() const { return pass_ == Pass::reasons && inquiry_.is_idle(); }

    /// All that the judge has said so far. The review need not be finished.
    ReviewRecord record() const;

    /// From 0 to 1.
    double progress() const;

    const Line& game() const { return game_; }
    std::size_t plies() const { return game_.moves().size(); }
    Color mover(std::size_t ply) const {
        return ply % 2 == 0 ? game_.start().turn() : ~game_.start().turn();
    }
    const Pupil& pupil() const { return pupil_; }
    std::optional<int> rating() const { return rating_; }

    Thoroughness thoroughness() const { return inquiry_.thoroughness(); }

    /// The engine's own name. Empty until it has answered.
    const std::string& judge() const { return inquiry_.judge(); }

    /// Of the position after that many plies, for its side to move, on the usual scale.
    const std::optional<analysis::Info>& opinion(std::size_t ply) const {
        return looks_[ply].opinion;
    }

    /// The same score as the judge itself gives it.
    std::optional<analysis::Score> judges_score(std::size_t ply) const;

    // White's.
    std::optional<double> standing(std::size_t ply) const;
    std::optional<double> chance(std::size_t ply) const;

    /// Of the move that is made in that position.
    const std::optional<Appraisal>& appraisal(std::size_t ply) const {
        return looks_[ply].appraisal;
    }

    /// Over the plies from `first` up to `last`. Empty until every position has been looked at.
    ByColor<std::optional<double>> accuracy(std::size_t first = 0,
                                            std::size_t last = SIZE_MAX) const;

    /// The plies of up to three moves that did most to decide the game, in their order.
    std::vector<std::size_t> turning_points() const;

private:
    enum class Pass : std::uint8_t { quick, first_doubts, last_doubts, reasons };

    struct Look {
        Effort effort = Effort::quick;
        bool seeks_alternative = false; // To a move that was the judge's own, and turned out badly.
        std::optional<analysis::Info> searched;
        std::optional<analysis::Info> alternative;
        std::optional<analysis::Info> opinion; // With what later positions have shown.
        std::optional<Appraisal> appraisal;
        std::optional<Inquiry::Topic> awaited; // By the appraisal.
    };

    void go_on();
    bool collect_opinions();
    void carry_back();
    bool is_skimmed(std::size_t ply) const { return looks_[ply].effort == Effort::skim; }
    bool contradicts_evaluation(std::size_t ply) const;
    bool hints_at_error(std::size_t ply) const;
    bool replace_doubtful_skims();
    double doubt_about(std::size_t ply) const;
    void look_closer(std::size_t budget);
    Case case_at(std::size_t ply) const;
    void appraise_move(std::size_t ply);

    Line game_;
    Pupil pupil_;
    std::optional<int> rating_;
    Evaluations evaluations_; // One for each look.
    Inquiry inquiry_;
    Pass pass_ = Pass::quick;
    std::size_t book_plies_ = 0;
    std::vector<Look> looks_;
};

/// Whether a review of that game would make use of the record.
bool is_record_of(const ReviewRecord& record, const Line& game);

/// Of the game's main line, with the rating in its tags and the evaluations in its comments.
Review review_of(const Game& game, std::string program, std::optional<Color> pupil,
                 std::optional<ReviewRecord> record = std::nullopt,
                 Thoroughness thoroughness = Thoroughness::full);

} // namespace champion::coach
