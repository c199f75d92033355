#include "desktop/ui/play/new_game.h"

#include "chess/notation/fen.h"
#include "core/base/random.h"
#include "desktop/ui/play/new_game_dialog.h"
#include "desktop/ui/play/opponent_dialog.h"

namespace champion::ui {
namespace {

void remember_seating(const Desk& desk, const play::Seating& seating) {
    desk.services.settings.change([&](platform::Settings& settings) {
        settings.seating = seating;
        if (!seating.engine.empty() && std::ranges::count(settings.engines, seating.engine) == 0) {
            settings.engines.push_back(seating.engine);
        }
    });
}

/// `seating` with the user's own names in place of those that came with an opened file.
play::Seating without_borrowed_names(const Desk& desk, play::Seating seating) {
    const play::Seating& usual = desk.settings().seating;
    const auto& borrowed = desk.match().seating().names;
    const bool same_opponent = seating.against_computer == usual.against_computer;
    const std::array own{usual.names[0], same_opponent ? usual.names[1] : ""};
    for (std::size_t player = 0; player < own.size(); ++player) {
        std::string& name = seating.names[player];
        if (desk.match().has_borrowed_names() &&
            (name.empty() || std::ranges::count(borrowed, name) > 0)) {
            name = own[player];
        }
    }
    return seating;
}

void start_game(const Desk& desk, const Position& start, Variant variant,
                const play::Seating& seating, const play::Conditions& conditions) {
    desk.services.host.begin(
        play::new_record(start, variant, seating, platform::todays_date(), conditions));
}

/// At time odds, each player keeps their own time whatever their colour.
play::Conditions with_clocks_swapped(play::Conditions conditions, bool swapped) {
    if (swapped) {
        std::swap(conditions.clocks[Color::white], conditions.clocks[Color::black]);
    }
    return conditions;
}

Position random_chess960(Random& random) {
    const Placement placement = Placement::chess960(static_cast<int>(random.below(960)));
    return *Position::from(
        {.placement = placement, .castling_rooks = placement.pieces(Role::rook)});
}

void offer_game(const Desk& desk, const std::optional<Position>& start) {
    play::Seating usual = desk.settings().seating;
    usual.first_player = start ? start->turn() : usual.first_player;
    auto* dialog = new NewGameDialog(usual, desk.settings(), !start, desk.match().is_in_progress(),
                                     &desk.window);
    QObject::connect(dialog, &QDialog::accepted, dialog, [&desk, dialog, start] {
        Random random = Random::unpredictable();
        play::Seating seating = dialog->seating();
        remember_seating(desk, seating);
        seating.first_player =
            dialog->wants_random_colour() ? random.pick(both_colors) : seating.first_player;
        desk.services.settings.change([&](platform::Settings& settings) {
            settings.conditions = dialog->conditions();
            settings.preferences.coaching = dialog->coaching();
        });
        const play::Conditions conditions =
            with_clocks_swapped(dialog->conditions(), seating.first_player == Color::black);
        if (dialog->wants_chess960()) {
            start_game(desk, random_chess960(random), Variant::chess960, seating, conditions);
        } else {
            const Position position = start.value_or(Position());
            start_game(desk, position, variant_needed_by(position), seating, conditions);
        }
    });
    dialog->open();
}

} // namespace

play::Record usual_game(const platform::Settings& settings) {
    play::Seating seating = settings.seating;
    if (seating.rating) {
        seating = play::against_rating(seating, settings.rating.fair_opponent());
    }
    return play::new_record(
        Position(), Variant::standard, seating, platform::todays_date(),
        with_clocks_swapped(settings.conditions, seating.first_player == Color::black));
}

void offer_new_game(const Desk& desk) {
    offer_game(desk, std::nullopt);
}

void offer_game_from(const Desk& desk, const Position& start) {
    offer_game(desk, start);
}

void start_rematch(const Desk& desk) {
    const Game& game = desk.match().game();
    play::Seating seating = without_borrowed_names(desk, desk.match().seating());
    // From a position that was set up, the point is to try the same side again.
    const bool was_set_up = game.variant == Variant::standard && game.tree.start() != Position();
    seating.first_player = was_set_up ? seating.first_player : ~seating.first_player;
    if (seating.rating) {
        seating = play::against_rating(seating, desk.settings().rating.fair_opponent());
    }
    start_game(desk, game.tree.start(), game.variant, seating,
               with_clocks_swapped(desk.match().announced(), !was_set_up));
}

void offer_other_opponent(const Desk& desk) {
    auto* dialog =
        new OpponentDialog(desk.match().seating(), desk.match().has_borrowed_names(),
                           desk.settings().rating, desk.settings().engines, &desk.window);
    QObject::connect(dialog, &QDialog::accepted, dialog, [&desk, dialog] {
        remember_seating(desk, without_borrowed_names(desk, dialog->seating()));
        desk.services.host.send(play::event::Reseat{dialog->seating()});
    });
    dialog->open();
}

} // namespace champion::ui
