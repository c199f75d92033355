// The running of the clocks. What they show is worked out from the record, and this adds the time
// that is passing now.
#pragma once

#include "activities/play/timekeeping.h"

namespace champion::play {

class Timekeeper {
public:
    Instant now() const { return now_; } ///< Of the latest event.
    void advance_to(Instant now) { now_ = now; }

    bool is_running() const { return running_since_.has_value(); }
    Clock clock(const Record& record) const;

    /// The thinking time that is not yet in the record.
    Duration unbanked(Instant at) const { return at - running_since_.value_or(at); }

    void run();

    /// Stops, and adds the time to the record.
    void bank(Record& record);

    /// Stops, and forgets the time and any reminder.
    void reset() { running_since_ = reminder_ = std::nullopt; }

    /// A second press so soon after the first is a slip of the finger.
    bool has_just_been_pressed() const { return now_ < pressed_ + 1s; }
    void note_press() { pressed_ = now_; }

    /// When a player who has moved is to be told to press the clock.
    std::optional<Instant> reminder() const { return reminder_; }
    void start_reminder() { reminder_ = now_ + 5s; }
    void drop_reminder() { reminder_.reset(); }

    /// A person is warned once, at a tenth of their time, but between ten and thirty seconds.
    std::optional<Instant> low_time_warning(const Record& record) const;

private:
    Instant now_;
    std::optional<Instant> running_since_;
    Instant pressed_;
    std::optional<Instant> reminder_;
};

} // namespace champion::play
