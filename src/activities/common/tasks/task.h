// Something that the pupil does on the board: an exercise, a trainer, or trying moves on a diagram.
#pragma once

#include "activities/common/board/board_state.h"
#include "activities/common/input.h"
#include "activities/common/output.h"
#include "core/base/random.h"
#include "teaching/lessons/progress.h"

namespace champion {

/// What a task may use and change while it handles an event.
struct TaskContext {
    Instant now;
    output::Effects effects;
    lessons::Progress progress;
    Random random{1};
    uci::Ticket ticket{};

    uci::Ticket next_ticket() {
        return ticket = uci::Ticket{static_cast<std::uint64_t>(ticket) + 1};
    }
};

class Task {
public:
    explicit Task(TaskContext& world) : world_(world) {}
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;
    virtual ~Task() = default;

    const Line& line() const { return line_; }
    Color seen_by() const { return seen_by_; }
    const std::optional<Card>& card() const { return card_; }
    std::optional<Instant> next_wake() const { return due_; }
    bool is_asking() const { return is_asking_; }

    /// What the pupil is to do, in a few words, where the panel has a heading for that.
    virtual Message title() const { return {}; }

    /// What “Show me” is to play. It is not null while the card offers that.
    virtual const coach::Remark* remark() const { return nullptr; }

    /// The moves that are worth analysing afterwards, and how many of them only lead up to the
    /// task.
    virtual Line whole_line() const { return line_; }
    virtual std::optional<std::size_t> first_ply() const { return std::nullopt; }

    virtual board::BoardState board_state() const;
    virtual bool awaits_move() const {
        return !is_finished_ && !is_asking_ && !due_ && line_.position().turn() == mover();
    }

    /// A legal move in the position of `line`, while one is awaited.
    virtual void take_move(Move move) = 0;

    /// Whether the task has a use of its own for a moved piece, typed text or a tapped square.
    virtual bool take_gesture(Square /*from*/, Square /*to*/) { return false; }
    virtual bool take_text(std::string_view /*text*/) { return false; }
    virtual void take_tap(Square /*square*/) {}
    virtual void take_button(const Button& /*button*/) {}

    void hear(const uci::Answer& answer);
    void hear_of_failure();
    void wake();

protected:
    /// The side that the pupil moves for.
    virtual Color mover() const { return seen_by_; }

    /// Lets a task that builds on another change what that one says.
    virtual Card worded(Card card) const { return card; }

    virtual void on_answer(const analysis::Info& /*info*/) {}
    virtual void on_wake() {}

    TaskContext& world() const { return world_; }
    const Position& position() const { return line_.position(); }

    void stand_at(Line line, Color seen_by, Move last_move = {});
    void play(Move move);
    void take_back_to(std::size_t plies);
    void say(std::optional<Card> card) {
        card_ = card ? std::optional(worded(std::move(*card))) : std::nullopt;
    }
    void finish(Card card);

    /// Of the tables if they cover the position, or else of the engine.
    void ask_about(const Line& game, bool may_use_tables = true);

    /// The move that a person of that rating might make now.
    void ask_for_move_by(int rating);

    /// An answer has the engine's own scale, and the coach's grades need the usual one.
    analysis::Info on_usual_scale(analysis::Info answer) const;

    /// Calls `on_wake` once the pupil has had time to see the board.
    void pause();

private:
    TaskContext& world_;
    Line line_;
    Move last_move_{}; // The one before the line.
    Color seen_by_ = Color::white;
    std::optional<Card> card_;
    std::optional<Instant> due_;
    double scale_ = 1; // Of the engine that answered last.
    bool is_asking_ = false;
    bool is_finished_ = false;
};

/// The first call frames the piece, and the second draws its move.
void add_hint(Card& card, const Position& position, Move move, int step);

} // namespace champion
