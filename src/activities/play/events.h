// All that can happen to a match.
#pragma once

#include "activities/common/demonstration.h"
#include "activities/common/input.h"
#include "activities/play/buttons.h"
#include "activities/play/record.h"
#include "chess/arbiter/mating.h"
#include "chess/arbiter/questions.h"
#include "chess/notation/move_writer.h"
#include "engines/uci/client.h"

#include <variant>

namespace champion::play {

/// Tells which save has reached the disk.
struct Receipt {
    std::uint64_t game = 0;
    std::size_t nodes = 0;
};

namespace event {

using input::AskBriefing;
using input::Cancel;
using input::LookAt;
using input::MovePiece;
using input::Notify;
using input::Pause;
using input::Prefer;
using input::Promote;
using input::Resume;
using input::Step;
using input::TypeMove;
using input::Wake;

// From the user.

/// Puts the present game away, and takes up this one.
struct Begin {
    Record record;
    std::string spare_id; ///< Becomes the record's, if it has none, when a move is played.
};
/// A piece is picked up or pointed at, and not yet moved or taken.
struct Touch {
    Square square;
    bool is_adjusting = false;
};
struct SayJadoube {};
struct Undo {};
struct Redo {};
struct ForceMove {};
struct LetComputerMove {};
struct Suggest {};
struct PlaySuggestion {};
struct AskThreat {};

/// Plays out the line that the coach's card is about.
struct ShowMe {};

/// Goes back to before the move that the coach has warned of.
struct TakeBack {};
struct SwitchSides {};
struct Reseat {
    Seating seating;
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

// From the rest of the program.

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

/// What a button on the card does. Empty for one that leads out of the match, such as Rematch.
std::optional<Event> event_for(const Button& button);

} // namespace champion::play
