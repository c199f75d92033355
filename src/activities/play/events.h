// All that can happen to a match.
#pragma once

#include "activities/play/demonstration.h"
#include "activities/play/record.h"
#include "chess/arbiter/mating.h"
#include "chess/arbiter/questions.h"
#include "chess/notation/move_writer.h"
#include "engines/uci/client.h"

#include <variant>

namespace champion::play {

/// How much the coach says unasked.
enum class Coaching : std::uint8_t { off, warnings, comments };

struct Preferences {
    bool premoves = false;
    bool always_queen = false;
    std::optional<int> suggestion_level; ///< Empty for the same as the opponent's.
    bool touch_move = false;
    Coaching coaching = Coaching::off;
    bool wants_lines = false; ///< The coach adds the lines in notation to its words.

    bool operator==(const Preferences&) const = default;
};

/// Tells which save has reached the disk.
struct Receipt {
    std::uint64_t game = 0;
    std::size_t nodes = 0;
};

namespace event {

// From the user.

/// Puts the present game away, and takes up this one.
struct Begin {
    Record record;
    std::string spare_id; ///< Becomes the record's, if it has none, when a move is played.
};
struct MovePiece {
    Square from;
    Square to;
};
/// A piece is picked up or pointed at, and not yet moved or taken.
struct Touch {
    Square square;
    bool is_adjusting = false;
};
struct SayJadoube {};
struct TypeMove {
    std::string text;
};
struct Promote {
    Role role;
};
/// Drops whatever is pending: a promotion, a premove, a suggestion or a notice.
struct Cancel {};
struct Undo {};
struct Redo {};
struct ForceMove {};
struct LetComputerMove {};
struct Suggest {};
struct PlaySuggestion {};
struct AskThreat {};

/// “What is going on here?”
struct AskBriefing {};

/// Plays out the line that the coach's card is about.
struct ShowMe {};

/// Goes back to before the move that the coach has warned of.
struct TakeBack {};
struct SwitchSides {};
struct Reseat {
    Seating seating;
};
struct Prefer {
    Preferences preferences;
    MoveStyle style;
    std::string judge; ///< The program that the coach goes by. Empty for our own engine.
};

enum class Step : std::uint8_t { first, previous, next, last };
constexpr int direction_of(Step step) {
    return step == Step::first || step == Step::previous ? -1 : 1;
}
struct LookAt {
    NodeId node;
};
struct PlayFromHere {};
/// Goes on with a game whose result was declared but not forced.
struct PlayOn {};

enum class Appeal : std::uint8_t {
    offer_draw,
    accept_draw,
    decline_draw,
    claim_draw,
    claim_on_position,
    ask_increment,
    claim_no_win,
    think_of_resigning,
};
struct Resign {
    std::optional<Color> side; ///< Needed only between friends.
};
enum class Clocks : std::uint8_t { press, stop, start };

/// Stops the timers and the computer, while the board is used for something else or on closing.
struct Pause {};
struct Resume {};

// From the rest of the program.

struct Notify {
    Card card;
};
struct Saved {
    Receipt receipt;
    std::optional<Message> problem;
};
/// Empty if its engine failed.
struct CoachAnswered {
    std::optional<uci::Answer> answer;
};

/// The user has seen a review of the game so far.
struct WasReviewed {};
struct MateSought {
    std::uint64_t ticket;
    MatingChance chance;
};
/// The time that `Match::next_wake` named has come.
struct Wake {};

} // namespace event

using Event =
    std::variant<event::Begin, event::MovePiece, event::TypeMove, event::Promote, event::Cancel,
                 event::Undo, event::Redo, event::ForceMove, event::LetComputerMove, event::Suggest,
                 event::PlaySuggestion, event::SwitchSides, event::Reseat, event::Prefer,
                 event::Step, event::LookAt, event::PlayFromHere, event::PlayOn, event::Pause,
                 event::Resume, event::Touch, event::SayJadoube, event::Appeal, event::Resign,
                 event::Clocks, Question, Demonstration::Subject, event::MateSought, event::Notify,
                 event::AskThreat, event::AskBriefing, event::ShowMe, event::TakeBack,
                 event::CoachAnswered, event::WasReviewed, event::Saved, event::Wake, uci::Answer,
                 uci::Fault>;

} // namespace champion::play
