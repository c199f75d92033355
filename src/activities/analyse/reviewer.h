// The coach's work on the open game: its review, and a briefing on one position. Both share a pool
// of engines, which this keeps busy.
#pragma once

#include "activities/analyse/events.h"
#include "activities/analyse/subject.h"
#include "teaching/coach/briefing.h"

namespace champion::analyse {

class Reviewer {
public:
    /// After so many faults of its engines, the review stops or changes its judge.
    static constexpr int most_faults = 3;

    Reviewer(std::size_t engines, Effects& effects,
             coach::Thoroughness thoroughness = coach::Thoroughness::full)
        : effects_(effects), thoroughness_(thoroughness), busy_(engines) {}

    const coach::Review& review() const { return review_; }
    const std::string& judge() const { return judge_; }
    bool is_reviewing() const { return !is_stopped_ && !review_.is_finished(); }
    bool has_given_up() const { return faults_ == most_faults; }

    bool is_briefing() const { return brief_.has_value(); }

    /// Empty until it is ready.
    std::optional<coach::Briefing> briefing() const {
        return brief_ ? brief_->briefing : std::nullopt;
    }

    /// When it is to begin, if it is being held back.
    std::optional<Instant> due() const { return due_; }

    /// Takes up a game at once. What its record holds is not searched for again.
    void open(const Subject& subject, const std::optional<coach::ReviewRecord>& record);

    /// Begins afresh, but not before `due`, unless it is reviewing that already.
    void take_up(const Subject& subject, std::optional<Instant> due);

    /// The game is reviewed again, even if it came with a record.
    void change_judge(std::string judge);
    void address(const coach::Pupil& pupil);
    void stop() { is_stopped_ = true; }
    void go_on();

    void brief_on(const Line& game);
    void drop_briefing() { brief_.reset(); }

    void hear(const event::Reviewed& reviewed);

    /// After every event. `shown` is the line on the board.
    void keep_going(const Line& shown, Instant now, bool is_paused, bool wants_review);

private:
    struct Brief {
        Line game;
        coach::Inquiry inquiry;
        std::optional<coach::Briefing> briefing;
    };

    void restart();
    void offer_for_training();
    void end_engines();
    std::uint64_t fresh_tickets() { return ++inquiries_ << 32; }

    Effects& effects_;
    coach::Thoroughness thoroughness_; // Of a game that has no record.
    std::optional<Subject> subject_;
    std::optional<Instant> due_;
    coach::Pupil pupil_;
    std::string judge_; // The one that is preferred, unless it has failed.
    coach::Review review_{Line(), Variant::standard};
    std::optional<coach::ReviewRecord> opened_record_; // The one that came with the game.
    std::optional<coach::ReviewRecord> last_record_;   // Of the last review that was finished here.
    bool is_newly_recalled_ = false; // The review needed no search, and nobody has been told of it.
    std::optional<Brief> brief_;
    std::uint64_t inquiries_ = 0;
    std::vector<bool> busy_; // For each engine.
    bool has_engines_ = false;
    bool is_stopped_ = false;
    int faults_ = 0;
};

} // namespace champion::analyse
