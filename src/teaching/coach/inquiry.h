// The coach's questions to its judge, and the answers so far. It owns no engine: it hands out
// searches, which any number of engines may do at once.
//
// Reasoning that needs an opinion simply asks for it. If that is not known yet, it does without,
// and is run again when the answer has come.
#pragma once

#include "teaching/coach/record_format.h"

#include <deque>
#include <functional>

namespace champion::coach {

struct Query {
    Line game;
    std::vector<Move> among; ///< The only moves to be considered. If there are none, all are.
    Effort effort = Effort::glance;
};

/// Gives an opinion with its score on the usual scale, or null if there is none yet.
using Oracle = std::function<const analysis::Info*(const Query&)>;

/// The same oracle, which also sets `is_waiting` if it lacks an answer. Both must outlive it.
inline Oracle watched(const Oracle& oracle, bool& is_waiting) {
    return [&](const Query& query) {
        const analysis::Info* opinion = oracle(query);
        is_waiting = is_waiting || opinion == nullptr;
        return opinion;
    };
}

class Inquiry {
public:
    using Topic = std::uint64_t; ///< Equal queries have the same one.

    /// Tickets count up from `first_ticket`.
    Inquiry(std::string program, Variant variant, std::uint64_t first_ticket = 0);

    static Topic topic_of(const Query& query);

    Thoroughness thoroughness() const { return thoroughness_; }
    void set_thoroughness(Thoroughness thoroughness) { thoroughness_ = thoroughness; }

    /// Takes over the answers to an earlier inquiry, which then need no search. The judge keeps
    /// that name, whoever answers the rest.
    void recall(std::string judge, RecordedOpinions opinions);

    /// Every answer so far, and those that were recalled.
    const RecordedOpinions& recorded() const { return recorded_; }

    /// Null until it has been answered. Asking puts it among the searches to be done.
    const analysis::Info* opinion(const Query& query);

    /// It asks nothing more after the first query that it cannot answer, whose topic it leaves in
    /// `awaited`. What is reasoned without that answer may not be needed at all.
    Oracle oracle(std::optional<Topic>& awaited);

    /// Empty if there is nothing to ask until more answers have come.
    std::optional<uci::Request> next_search();

    /// Empty for one that was not asked for.
    std::optional<Topic> hear(const uci::Answer& answer);

    /// The searches that are out will not be answered, and are to be asked again.
    void take_back_searches();

    /// Drops the queries that have not been handed out.
    void drop_waiting() { waiting_.clear(); }

    bool is_idle() const { return waiting_.empty() && asked_.empty(); }
    bool is_searching() const { return !asked_.empty(); }

    /// The engine's own name. Empty until it has answered.
    const std::string& judge() const { return judge_; }

private:
    bool is_pending(Topic topic) const;

    std::string program_;
    Variant variant_;
    Thoroughness thoroughness_ = Thoroughness::full;
    std::string judge_;
    bool is_judge_recalled_ = false;
    std::uint64_t next_ticket_;
    std::deque<std::pair<Topic, Query>> waiting_;
    std::map<uci::Ticket, std::pair<Topic, Query>> asked_;
    std::map<Topic, analysis::Info> opinions_;
    RecordedOpinions recorded_;
};

} // namespace champion::coach
