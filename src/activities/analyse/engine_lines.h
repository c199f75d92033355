// The engine's best lines from the position on the board.
#pragma once

#include "activities/common/tasks/task.h"

namespace champion::analyse {

class EngineLines {
public:
    explicit EngineLines(TaskContext& context) : context_(context) {}

    bool are_shown() const { return are_shown_; }
    void show(bool are_shown);
    bool wants_threat() const { return wants_threat_; }
    void show_threat(bool is_wanted);

    bool is_searching() const { return search_.has_value(); }

    /// The lines are the other side's, and start after a pass. A side in check cannot pass.
    bool are_threats() const { return are_threats_; }

    /// They come from the endgame tables.
    bool are_exact() const { return search_ && search_->from_tables; }

    /// The engine's own name. Empty until it has said something.
    const std::string& engine() const { return engine_; }

    /// While they are not shown there is at most one, for its score.
    std::span<const analysis::Info> found() const { return found_; }

    /// Searches that position, unless it is doing so already. While the lines are shown, the search
    /// has no end. Returns false if the game is over there.
    bool follow(Line game, Variant variant, const std::string& program, int lines);

    /// Returns whether there was a search to stop.
    bool stop();
    void hear(const uci::Thought& thought);
    void hear(const uci::Answer& answer);

private:
    TaskContext& context_;
    bool are_shown_ = false;
    bool wants_threat_ = false;
    bool are_threats_ = false;
    std::optional<output::Search> search_;
    std::size_t wanted_ = 1;
    std::string engine_;
    std::vector<analysis::Info> found_;
};

} // namespace champion::analyse
