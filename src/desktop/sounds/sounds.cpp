#include "desktop/sounds/sounds.h"

#include "desktop/sounds/mastering.h"
#include "desktop/sounds/strike.h"

namespace champion::sounds {
namespace {

// The notes of the chimes, in hertz.
constexpr double note_g4 = 392.00;
constexpr double note_c5 = 523.25;
constexpr double note_e5 = 659.26;
constexpr double note_g5 = 783.99;

Body tuned(Body body, double pitch) {
    for (Mode& mode : body) {
        mode.hertz *= pitch;
    }
    return body;
}

/// A felted piece is set down. The low modes are the board's, and the high ones the piece's own.
/// Wood damps a mode within some ten cycles, which is why it knocks where metal would ring.
Strike knock(double at, double force, double pitch = 1) {
    const Body piece_on_board{
        {187, 0.022, 0.35},   {296, 0.020, 0.60},   {431, 0.016, 0.90},   {563, 0.014, 1.00},
        {742, 0.011, 0.85},   {958, 0.009, 0.75},   {1213, 0.008, 0.70},  {1587, 0.006, 0.60},
        {2090, 0.0045, 0.55}, {2760, 0.0035, 0.50}, {3610, 0.0025, 0.40},
    };
    return {tuned(piece_on_board, pitch), at, force, 0.0006, 0.04};
}

/// Two bare pieces touch: small and hard, so higher and shorter than a knock.
Strike click(double at, double force) {
    const Body two_pieces{
        {1130, 0.007, 0.60},  {1490, 0.007, 0.90},  {1960, 0.006, 1.00},
        {2570, 0.0045, 0.80}, {3340, 0.0035, 0.50}, {4480, 0.0022, 0.30},
    };
    return {two_pieces, at, force, 0.0003, 0.05};
}

/// A soft mallet on a marimba's bar, whose overtones are cut to about 4 and 10 times its note.
Strike chime(double at, double force, double hertz, double decay) {
    const Body bar{{1, decay, 1}, {3.98, decay / 4, 0.35}, {9.9, decay / 12, 0.12}};
    return {tuned(bar, hertz), at, force, 0.0005, 0.004};
}

std::vector<Strike> strikes_of(Sound sound) {
    switch (sound) {
    case Sound::move: return {knock(0, 1)};
    case Sound::capture: return {click(0, 0.8), knock(0.065, 1, 0.92)};
    case Sound::castling: return {knock(0, 1, 0.95), knock(0.14, 0.9, 1.1)};
    case Sound::check: return {knock(0, 1, 1.05), chime(0.05, 0.9, note_g5, 0.075)};
    case Sound::low_time:
        return {chime(0, 1, note_e5, 0.035), chime(0.15, 0.9, note_e5, 0.035),
                chime(0.3, 1, note_e5, 0.045)};
    case Sound::success: return {chime(0, 0.7, note_e5, 0.05), chime(0.09, 1, note_g5, 0.08)};
    case Sound::victory: // It climbs the chord, and rings on at the top.
        return {chime(0, 0.7, note_g4, 0.08),      chime(0.1, 0.75, note_c5, 0.08),
                chime(0.2, 0.8, note_e5, 0.08),    chime(0.3, 0.85, note_g5, 0.09),
                chime(0.44, 1, 2 * note_c5, 0.17), chime(0.45, 0.5, note_c5, 0.19)};
    case Sound::game_end: break;
    }
    // It comes to rest on the key note, and is neither a fanfare nor a lament: somebody has lost.
    return {chime(0, 0.8, note_g4, 0.12), chime(0.16, 0.8, note_e5, 0.11),
            chime(0.34, 1, note_c5, 0.18), chime(0.35, 0.45, note_c5 / 2, 0.2)};
}

} // namespace

std::vector<std::int16_t> synthesise(Sound sound) {
    return mastered(ring(strikes_of(sound)));
}

} // namespace champion::sounds
