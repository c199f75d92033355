// The engine's best lines from the position on the board.
#pragma once

#include "activities/common/tasks/task.h"

namespace champion::analyse {

class EngineLines {
public:
    static constexpr std::size_t most = 3;

    explicit EngineLines(TaskContext& context) : context_(context) {}

    bool are_shown() const { return are_shown_; }
    void show(bool are_shown) { are_shown_ = are_shown; }
    bool is_searching() const { return search_.has_value(); }

    /// While they are not shown there is at most one, for its score.
    std::span<const analysis::Info> found() const { return found_; }

    /// Searches that position, unless it is doing so already.
    void follow(const Line& game, Variant variant, const std::string& judge);

    /// Returns whether there was a search to stop.
    bool stop();
    void hear(const uci::Thought& thought);

private:
    TaskContext& context_;
    bool are_shown_ = false;
    std::optional<output::Search> search_;
    std::vector<analysis::Info> found_;
};

} // namespace champion::analyse
