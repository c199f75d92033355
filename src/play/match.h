// A game being played, as a state machine. It reads no clock and touches no file: it is told what
// happened and when, and says what should be done.
//
// The live node is where play stands, and the viewed node is what the board shows. Looking back
// changes only the second.
#pragma once

#include "board/tableau.h"
#include "game/clock.h"
#include "play/consultation.h"

namespace champion::play {

class Match {
public:
    /// An event that is not allowed changes nothing.
    Effects handle(const Event& event, Instant now);

    /// Whether the event can apply now. The menus are enabled by this.
    bool allows(const Event& event) const;

    /// When `event::Wake` is next wanted.
    std::optional<Instant> next_wake() const { return consultation_.due(); }

    /// As it would be saved at that moment.
    Record record(Instant now) const;

    const Game& game() const { return record_.game; }
    const Seating& seating() const { return record_.seating; }
    const Position& position() const { return line_.position(); }
    NodeId live() const { return record_.live; }
    NodeId viewed() const { return viewed_; }
    Clock clock() const;

    bool is_over() const { return record_.game.result != Result::unfinished; }

    /// Whether taking up another game would abandon this one.
    bool is_in_progress() const { return !is_over() && !record_.id.empty(); }

    /// Whether a person may move now, for either side.
    bool awaits_user() const;
    bool is_thinking() const { return consultation_.purpose().has_value(); }

    /// Nodes with an id below this are safely saved, and only those are listed.
    std::size_t listed_nodes() const { return listed_nodes_; }

    /// Where a pawn waits to be told what it becomes.
    std::optional<Square> promotion_square() const;

    board::Tableau tableau() const;
    std::optional<Card> card() const;

private:
    // match.cpp: the course of the game.
    void on(const event::Begin& begin);
    void on(event::Undo /*unused*/);
    void on(event::Redo /*unused*/);
    void on(event::SwitchSides /*unused*/);
    void on(const event::Reseat& reseat);
    void on(event::Step step);
    void on(event::LookAt look);
    void on(event::PlayFromHere /*unused*/);
    void on(event::PlayOn /*unused*/);
    void on(event::Pause /*unused*/);
    void on(event::Resume /*unused*/);
    void on(const event::Saved& saved);
    void play(Move move);
    void stand_at(NodeId node);
    void drop_pending();
    void bank_time();
    void settle();

    // match_input.cpp: the user's moves.
    void on(event::MovePiece attempt);
    void on(const event::TypeMove& typed);
    void on(event::Promote promote);
    void on(event::Cancel /*unused*/);
    void on(const event::Prefer& prefer);
    void on(const event::Notify& notify);
    bool takes_premoves() const;
    void try_premove();

    // match_computer.cpp: the computer's moves and suggestions.
    void on(event::ForceMove /*unused*/);
    void on(event::LetComputerMove /*unused*/);
    void on(event::Suggest /*unused*/);
    void on(event::PlaySuggestion /*unused*/);
    void on(const uci::Answer& answer);
    void on(const uci::Fault& fault);
    void on(event::Wake /*unused*/) {}
    bool is_computers_turn() const { return seating().is_computer(position().turn()); }
    void use_due_answer();
    void ask_for_move();

    /// A result that the moves alone do not give, such as a resignation in an opened game.
    struct Declared {
        NodeId node;
        Result result;
    };

    Record record_;
    Line line_; // To the live node.
    NodeId viewed_ = NodeId::root;
    std::optional<Declared> declared_;
    std::string spare_id_;
    Preferences preferences_;
    bool paused_ = false;
    std::optional<Instant> running_since_;

    Consultation consultation_;
    std::optional<Move> suggestion_;
    std::optional<Move> promotion_; // To a queen, until the user chooses.
    std::optional<event::MovePiece> premove_;
    std::optional<Card> notice_;

    std::uint64_t games_begun_ = 0;
    std::size_t listed_nodes_ = 1;
    std::optional<Message> save_problem_;

    // Only while an event is being handled.
    Instant now_;
    Effects effects_;
    bool changed_ = false;
};

} // namespace champion::play
