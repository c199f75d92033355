// The user's choices, and their file. docs/files.md describes it.
#pragma once

#include "activities/common/board/look.h"
#include "activities/common/board/motion.h"
#include "activities/common/board/viewer.h"
#include "activities/play/events.h"
#include "activities/play/rating.h"
#include "chess/notation/move_writer.h"
#include "core/base/expected.h"

namespace champion::profile {

enum class View : std::uint8_t { flat, solid };
enum class Appearance : std::uint8_t { desktop, light, dark };

enum class Plain : std::uint8_t { automatic, on, off };

using EngineSetups = std::map<std::string, uci::EngineSetup>;

struct Settings {
    static constexpr int format_version = 4;
    static constexpr Duration slowest_pace = 1000ms;
    static constexpr std::size_t most_recent_files = 8;

    View view = View::solid;
    board::Edge rotation = board::Edge::bottom; ///< Where Player 1's side is.
    bool coordinates = true;
    Duration pace = board::Motion::usual_pace;
    bool sound = true;
    MoveStyle move_style{Notation::abbreviated};
    Appearance appearance = Appearance::desktop;
    Preferences preferences{.suggestion_level = 8};
    play::Seating seating;       ///< For the next new game.
    play::Conditions conditions; ///< Likewise, with Player 1's clock in White's place.

    /// The other engines that the user has chosen. A game's file can name no others.
    std::vector<std::string> engines;

    std::vector<std::string> recent_files;
    int window_width = 1280;
    int window_height = 800;
    bool maximised = false;

    board::Look look; ///< Whether it is plain is decided by the next.
    Plain plain = Plain::automatic;
    bool speech = false;
    bool is_welcomed = false; ///< The user has answered the welcome, or has finished a game.
    Coaching coaching_when_on = Coaching::warnings; ///< As it was when last switched off.
    Rating rating;
    std::string judge; ///< The program that the coach goes by. Empty for the strongest at hand.
    std::string book;  ///< The Polyglot book that the user last opened in the explorer.
    EngineSetups engine_setups; ///< By program, for those that the user has set up.

    bool operator==(const Settings&) const = default;
};

/// Where the rotation puts White's side, given the colour that Player 1 holds.
board::Edge white_edge(const Settings& settings, Color seen_by);

std::string to_json(const Settings& settings);

/// A value that is missing or makes no sense takes its default. Text that is no JSON object fails.
Expected<Settings> parse_settings(std::string_view text);

/// `theirs`, with the changes that led from `before` to `ours`.
Settings merged(const Settings& theirs, const Settings& before, const Settings& ours);

} // namespace champion::profile
