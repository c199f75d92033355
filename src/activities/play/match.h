// A game being played, as a state machine. It reads no clock and touches no file: it is told what
// happened and when, and says what should be done.
//
// The live node is where play stands, and the viewed node is what the board shows. Looking back
// changes only the second.
#pragma once

#include "activities/board/board_state.h"
#include "activities/play/commentary.h"
#include "activities/play/consultation.h"
#include "activities/play/etiquette.h"
#include "activities/play/hand.h"
#include "activities/play/ruling.h"
#include "chess/game/clock.h"
#include "chess/notation/move_reader.h"

namespace champion::play {

class Match {
public:
    /// An event that is not allowed changes nothing.
    Effects handle(const Event& event, Instant now);

    /// Whether the event can apply now. The menus are enabled by this.
    bool allows(const Event& event) const;

    /// When `event::Wake` is next wanted.
    std::optional<Instant> next_wake() const;

    /// As it would be saved at that moment.
    Record record(Instant now) const;

    const Game& game() const { return record_.game; }
    const Seating& seating() const { return record_.seating; }
    bool has_borrowed_names() const { return record_.has_borrowed_names; }
    const Position& position() const { return line_.position(); }
    NodeId live() const { return record_.live; }
    NodeId viewed() const { return viewed_; }
    Clock clock() const;

    /// As `clock`, except that a game that is only being looked at shows the clocks that it had.
    Clock shown_clock() const;

    const Conditions& announced() const { return record_.conditions; }
    Conditions conditions() const { return record_.in_force(); }

    /// A tournament game is on, so nothing may help the player.
    bool is_strict() const { return conditions().tournament && !is_over(); }

    /// A piece has been put down, and the clock is the next thing.
    bool awaits_clock_press() const {
        return !is_over() && (record_.proceedings.clock_unpressed || hand_.misplaced);
    }
    bool are_clocks_stopped() const { return clocks_stopped_; }
    bool is_time_running() const { return running_since_.has_value(); }

    bool is_over() const { return record_.game.result != Result::unfinished; }

    /// Whether taking up another game would abandon this one.
    bool is_in_progress() const { return !is_over() && !record_.id.empty(); }

    /// Whether a person may move now, for either side.
    bool awaits_user() const;
    bool is_thinking() const { return consultation_.purpose().has_value(); }

    /// Nodes with an id below this are safely saved, and written down if the user keeps
    /// the score. Only those are listed.
    std::size_t listed_nodes() const;

    /// Where a pawn waits to be told what it becomes.
    std::optional<Square> promotion_square() const;

    board::BoardState board_state() const;
    std::optional<Card> card() const;

private:
    // match.cpp: the course of the game.
    void on(const event::Begin& begin);
    void on(event::SwitchSides /*unused*/);
    void on(const event::Reseat& reseat);
    void on(event::Pause /*unused*/);
    void on(event::Resume /*unused*/);
    void on(const event::Saved& saved);
    void play(Move move);
    void stand_at(NodeId node);
    void note_help();
    void announce_end();
    void archive();
    void clear_table();
    void drop_pending();
    bool is_under_way() const { return !paused_ && !clocks_stopped_ && !is_over(); }
    void settle();

    // match_history.cpp: looking back, and going back.
    bool allows_step(event::Step step) const;
    void on(event::Undo /*unused*/);
    void on(event::Redo /*unused*/);
    void on(event::Step step);
    void on(event::LookAt look);
    void on(event::PlayFromHere /*unused*/);
    void on(event::PlayOn /*unused*/);
    void go_back_to(NodeId node);

    // match_input.cpp: the user's moves.
    void on(event::MovePiece piece);
    void on(const event::TypeMove& typed);
    void on(event::Touch touched);
    void on(event::SayJadoube /*unused*/);
    void on(event::Promote promote);
    void on(event::Cancel /*unused*/);
    void on(const event::Prefer& prefer);
    void on(const event::Notify& notify);
    void try_move(Attempt attempt);
    void try_misread_move(const Misreading& misreading);
    void refuse(Attempt attempt);
    void submit(Move move);
    void touch(Square square);
    bool is_touch_move() const { return preferences_.touch_move || conditions().tournament; }
    bool takes_premoves() const;
    void try_premove();

    // match_clocks.cpp
    bool allows_clocks(event::Clocks action) const;
    void on(event::Clocks action);
    void on(event::Wake /*unused*/);
    void press_clock(bool was_stopped);
    std::optional<Instant> low_time_warning() const;
    void pass_time(Instant until);
    void bank_time();
    void run_or_stop_clocks();

    // match_appeals.cpp: offers, claims, questions and what is ruled on them.
    bool allows_appeal(event::Appeal appeal) const;
    void on(event::Appeal appeal);
    void on(event::Resign resign);
    void on(Question question);
    void on(Demonstration::Subject subject);
    void on(const event::MateSought& sought);
    Color speaker() const; // The person who is taken to be making an appeal.
    void start_claim();
    void decline_draw();
    void apply(const Ruling& ruling);
    void decide(Decision decision);

    // match_computer.cpp
    void on(event::ForceMove /*unused*/);
    void on(event::LetComputerMove /*unused*/);
    void on(event::Suggest /*unused*/);
    void on(event::PlaySuggestion /*unused*/);
    void on(const uci::Answer& answer);
    void on(const uci::Fault& fault);
    bool is_computers_turn() const { return seating().is_computer(position().turn()); }
    void consult(Consultation::Purpose purpose);
    void use_due_answer();
    void suggest(const uci::Answer& answer);
    void answer_draw_offer(int outlook);
    void take_turn(Move move, int outlook);

    // match_coach.cpp
    void on(event::AskThreat /*unused*/);
    void on(event::AskBriefing /*unused*/);
    void on(event::ShowMe /*unused*/);
    void on(event::TakeBack /*unused*/);
    void on(const event::CoachAnswered& answered);
    void on(event::WasReviewed /*unused*/);
    coach::Pupil pupil() const;
    Coaching coaching() const;
    void let_coach_follow();

    // match_display.cpp
    void lay_out_turn(board::BoardState& board_state) const;
    std::optional<Card> card_on_the_turn() const;

    Record record_;
    Line line_; // To the live node.
    std::string spare_id_;
    NodeId viewed_ = NodeId::root;
    Preferences preferences_;
    MoveStyle style_;
    bool paused_ = false;
    bool clocks_stopped_ = false;

    std::optional<Instant> running_since_;
    Instant clock_started_;
    std::optional<Instant> reminder_; // To press the clock.

    Hand hand_;
    Consultation consultation_;
    Etiquette etiquette_;
    Commentary commentary_;
    coach::Remark suggestion_reason_;
    std::optional<Move> suggestion_;
    std::optional<event::MovePiece> premove_;
    std::optional<Card> notice_;
    std::optional<Demonstration> demonstration_;

    // Whether the winner of a forfeit could have mated.
    std::uint64_t inquiries_ = 0;
    std::optional<MatingChance> chance_;
    bool is_inquiring_ = false;

    std::uint64_t games_begun_ = 0;
    std::size_t saved_nodes_ = 1;
    std::optional<Message> save_problem_;

    Instant now_; // Of the latest event.

    // Only while an event is being handled.
    Effects effects_;
    bool changed_ = false;
};

} // namespace champion::play
